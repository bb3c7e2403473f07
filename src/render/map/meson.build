render_sources += files(
  'block.c', 'box-index.c', 'brush.c', 'captions.c',
  'chits.c', 'counter-painter.c', 'emblem.c', 'extract.c', 'figure-painter.c',
  'figure.c', 'fingerprint.c', 'folding.c', 'grid.c', 'halo.c', 'jpeg.c',
  'layout.c', 'lettering.c', 'picture.c', 'printed-backdrop.c', 'scale-bar.c',
  'lattice-painter.c', 'mark-look.c', 'mark-painter.c',
  'scene-painter.c', 'stacking.c', 'tile-cache.c',
)
render_sources += files('picture-files.c', 'printed-ground.c')
