#include "office/glimpse.h"

#include "office/files.h"
#include "render/map/picture.h"

#define WIDTH 720
#define HEIGHT 400
#define SCALE 0.25

static GBytes *
find_tile (gpointer system, const char *picture, AcTileAddress wanted)
{
  g_autoptr (FILE) tiles = ac_office_sample_tiles (system);
  AcTileAddress address;
  GBytes *jpeg = NULL;
  int side = 0;

  ac_tile_stream_read_header (tiles, &side, &side, NULL);
  while (ac_tile_stream_read_tile (tiles, &address, &jpeg, NULL) && jpeg
         && memcmp (&address, &wanted, sizeof wanted) != 0)
    g_bytes_unref (jpeg);
  return jpeg;
}

cairo_surface_t *
ac_office_sample_glimpse (const AcSystem *system)
{
  g_autoptr (FILE) tiles = ac_office_sample_tiles (system);
  g_autoptr (AcTileCache) cache = ac_tile_cache_new (find_tile, (gpointer) system, NULL);
  AcGround ground = { (char *) system->id, .metres_per_pixel = 1 };

  ac_tile_stream_read_header (tiles, &ground.width_px, &ground.height_px, NULL);

  int left = (int) (ground.width_px * SCALE - WIDTH) / 2;
  int top = (int) (ground.height_px * SCALE - HEIGHT) / 2;
  return ac_picture_render (cache, &ground, SCALE, (AcRect){ left, top, WIDTH, HEIGHT });
}
