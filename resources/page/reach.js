/* Routes to places whose cheapest way, and its cost, came with the form. */
/* global say, make, applies, spentBy, leastOf, metresApart */
/* exported reachOf, wayWithin, reachShapes, describeCosts */

/** @typedef {{at: Point, from: number, move: number, cost: number, name: string}} Destination */

const CHEAP_COLOUR = '#1c71d8';
const DEAR_COLOUR = '#e66100';

/** @returns {{moves: number, spacing: number, places: Destination[]}|undefined} For the order that is open. */
function reachOf({ current: { form, values }, orders }) {
  const unit = values[form.subject];
  const played = orders.filter((order) => Object.values(order.values).includes(unit)).flatMap(spentBy);
  const reach = form.reaches.find((each) => each.unit === unit && applies(each, values)
    && (each.cards.length === 0 || played.some(({ value }) => each.cards.includes(Number(value)))));

  return reach && {
    ...reach, places: reach.destinations.map(([x, y, from, move, cost, name]) => ({ at: [x, y], from, move, cost, name })),
  };
}

/** @returns {Destination[]} The way to the place at a point. It is empty if that is out of reach. */
function wayWithin({ places, spacing }, point) {
  const end = leastOf(places, ({ at }) => metresApart(at, point));
  const way = [];

  /* A hex's corners are 0.58 of the spacing from its middle. */
  if (!end || metresApart(end.at, point) > 0.58 * spacing) return way;
  for (let place = end; place; place = places[place.from]) way.unshift(place);
  return way;
}

/** @returns {Shape[]} */
function reachShapes({ places, spacing }) {
  const dots = (colour, wanted) =>
    ({ kind: 'dots', colour, radius: spacing / 6, points: places.filter(wanted).map(({ at }) => at) });
  return [dots(CHEAP_COLOUR, ({ cost }) => cost <= 1), dots(DEAR_COLOUR, ({ cost }) => cost > 1)];
}

/** @returns {Element} Each move of a route with its costs, or a warning that they are not known. */
function describeCosts(reach, points) {
  const way = wayWithin(reach, points[points.length - 1]);
  if (String(way.map(({ at }) => at)) !== String(points)) return make('output', { class: 'costs unpriced' }, say('unpriced'));

  const end = way[way.length - 1];
  const steps = (number) => way.filter(({ move }) => move === number).map(({ name, cost }) => `${name}\u00a0(${cost})`);
  return make('output', { class: 'costs' }, say('reached', end.name, end.move, reach.moves),
    Array.from({ length: end.move }, (_, index) => make('small', {}, say('legs', index + 1, steps(index + 1).join(', ')))));
}
