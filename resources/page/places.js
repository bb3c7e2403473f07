/* Points and routes, picked on the map. */
/* global DATA, say, make, button, wayLength, aimAtRoad, followRoads */
/* global reachOf, wayWithin, reachShapes, describeCosts */
/* exported placeControl, routeControl, DRAFT_COLOUR */

const DRAFT_COLOUR = '#1c71d8';

/**
 * @param {Point[]} way
 * @returns {string} Its length, if the map has a scale.
 */
function describeWay(way) {
  const metres = wayLength(way);
  const figure = (metres / 1000).toLocaleString(document.documentElement.lang,
    { maximumFractionDigits: metres < 1000 ? 2 : 1 });
  return metres > 0 && DATA.map.rulers.length > 0 ? say('kilometres', figure) : say('marked');
}

/**
 * @param {Slot} slot
 * @param {Point[]} points
 * @param {boolean} many
 * @param {function(Point[]): void} store
 * @returns {Element}
 */
function pointsControl({ editor, key }, points, many, store) {
  const picking = editor.isPicking(key);
  const way = many && editor.origin ? followRoads([editor.origin, ...points]) : points;
  const reach = many && reachOf(editor);
  const set = (changed) => {
    store(changed);
    if (!many) editor.picking = null;
    editor.changed();
  };

  if (reach && picking) editor.overlay.shapes.push(...reachShapes(reach));
  if (points.length > 0) {
    editor.overlay.shapes.push({ kind: 'draft', points: way, colour: DRAFT_COLOUR },
      ...points.map((point, index) =>
        ({ kind: index === points.length - 1 ? 'target' : 'dot', points: [point], colour: DRAFT_COLOUR })));
  }
  if (picking) {
    editor.overlay.prompt = say(reach ? 'tapDot' : many ? 'tapRoute' : 'tapPoint');
    editor.overlay.onPoint = (point) => {
      const kept = editor.picking.extending ? points : [];
      const cheapest = reach ? wayWithin(reach, point).map(({ at }) => at) : [];
      editor.picking.extending = true;
      set(cheapest.length > 0 ? cheapest : [...kept, many ? aimAtRoad(point) : point]);
    };
  }
  return make('div', { class: 'chips' },
    button(say(many ? 'plot' : 'pick'), () => editor.pick(picking ? null : { key }),
      { 'class': 'chip', 'aria-pressed': String(picking), 'data-key': key }),
    many && !reach && !picking && points.length > 0
      && button(say('extend'), () => editor.pick({ key, extending: true }), { class: 'chip' }),
    points.length > 1 && button(say('undoLeg'), () => set(points.slice(0, -1)), { 'class': 'chip', 'data-key': `${key}<` }),
    points.length > 0 && button(say('clear'), () => set([]), { 'class': 'chip', 'data-key': `${key}-` }),
    points.length > 0 && (reach ? describeCosts(reach, points) : make('output', {}, describeWay(way))));
}

/** @param {Slot} slot A point, or a list of them. */
function placeControl(slot) {
  const { field, values } = slot;
  const held = values[field.name];

  return pointsControl(slot, field.list ? held : [held].filter(Boolean), field.list, (points) => {
    values[field.name] = field.list ? points : points[0] || null;
  });
}

/**
 * @param {Slot} slot A list of points.
 * @param {Object} end The field for the point that it leads to.
 */
function routeControl(slot, end) {
  const { field, values } = slot;

  return pointsControl(slot, [...values[field.name], values[end.name]].filter(Boolean), true, (points) => {
    values[field.name] = points.slice(0, -1);
    values[end.name] = points[points.length - 1] || null;
  });
}
