/* Lines and lit squares on the map, drawn afresh at each zoom so that they keep their weight. */
/* global makeSvg, drawMark */
/* exported drawShape, drawRegion */

/** @typedef {{kind: string, points: Point[], colour: string, radius?: number, faint?: boolean}} Shape */

/**
 * @param {number[][]} points In pixels. There are two or more.
 * @returns {string} A path for the head at the last.
 */
function arrowHead(points) {
  const [x, y] = points[points.length - 1];
  const behind = [...points].reverse().find((point) => Math.hypot(point[0] - x, point[1] - y) > 8) || points[0];
  const angle = Math.atan2(behind[1] - y, behind[0] - x);
  const barb = (turn) => `${x + 14 * Math.cos(angle + turn)} ${y + 14 * Math.sin(angle + turn)}`;
  return `M${barb(0.5)}L${x} ${y}L${barb(-0.5)}`;
}

/**
 * @param {number[][]} points In pixels.
 * @returns {string} A path that rounds each corner.
 */
function freehand(points) {
  const bends = points.slice(1, -1).map(([x, y], index) =>
    `Q${x} ${y} ${(x + points[index + 2][0]) / 2} ${(y + points[index + 2][1]) / 2}`);
  return `M${points[0]}${bends.join('')}L${points[points.length - 1]}`;
}

/**
 * @param {Shape} shape
 * @param {number} scale Pixels to the metre.
 * @returns {Element}
 */
function drawShape(shape, scale) {
  const points = shape.points.map(([x, y]) => [x * scale, y * scale]);
  const group = makeSvg('g', { class: `shape ${shape.kind}${shape.faint ? ' faint' : ''}`, color: shape.colour });
  const ring = (r, name) => makeSvg('circle', { cx: points[0][0], cy: points[0][1], r, class: name });

  if (shape.faded) group.style.opacity = 0.83 * (1 - shape.faded / 100);
  if (shape.kind === 'mark') drawMark(shape, scale, group);
  if (points.length === 0) return group;
  if (shape.kind === 'dot') group.append(ring(4, 'solid'));
  else if (shape.kind === 'target') group.append(ring(12, 'casing'), ring(12), ring(3, 'solid'));
  else if (shape.kind === 'dots') {
    const dots = points.map((point) => `M${point}h0`).join('');
    group.append(makeSvg('path', { 'd': dots, 'stroke-width': 2 * shape.radius * scale }));
  } else if (shape.kind === 'range') group.append(ring(shape.radius * scale));
  else {
    const line = shape.kind === 'pencil' || shape.kind === 'arrow' ? freehand(points) : `M${points.join('L')}`;
    const head = ['arrow', 'route', 'draft'].includes(shape.kind) && points.length > 1 ? arrowHead(points) : '';
    if (shape.kind === 'route' || shape.kind === 'draft') group.append(makeSvg('path', { d: line + head, class: 'casing' }));
    group.append(makeSvg('path', { d: line, class: 'line' }), makeSvg('path', { d: head }));
  }
  return group;
}

/**
 * @param {{number: number, at: Point, size: Point}} region
 * @param {string} look "lit" or "chosen".
 * @param {number} scale
 * @returns {Element}
 */
function drawRegion(region, look, scale) {
  return makeSvg('rect', {
    'class': look,
    'data-region': region.number,
    'x': region.at[0] * scale + 2,
    'y': region.at[1] * scale + 2,
    'width': Math.max(region.size[0] * scale - 4, 1),
    'height': Math.max(region.size[1] * scale - 4, 1),
    'rx': 5,
  });
}
