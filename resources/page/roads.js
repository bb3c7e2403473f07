/* Routes that keep to the roads, for a system that has any. */
/* global DATA */
/* exported metresApart, leastOf, wayLength, aimAtRoad, followRoads */

const metresApart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point[]} way */
const wayLength = (way) => way.slice(1).reduce((sum, point, index) => sum + metresApart(point, way[index]), 0);

/** @returns {*} The first item that measures least. */
function leastOf(items, measure) {
  const sizes = items.map(measure);
  return items[sizes.reduce((best, size, index) => (size < sizes[best] ? index : best), 0)];
}

/** @returns {Point} The point of a straight leg that is nearest to `at`. */
function footOn(from, to, at) {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const part = ((at[0] - from[0]) * east + (at[1] - from[1]) * south) / (east * east + south * south || 1);
  return [east, south].map((span, axis) => Math.round(from[axis] + span * Math.min(Math.max(part, 0), 1)));
}

/** @returns {{way: Point[], leg: number, at: Point}} The nearest point of any road. */
function spotOnRoad(at) {
  const spots = DATA.roads.ways.flatMap((way) => way.slice(1).map((to, leg) => ({ way, leg, at: footOn(way[leg], to, at) })));
  return leastOf(spots, (spot) => metresApart(spot.at, at));
}

/** @returns {Point} What a tap means: a stop that is close by, or else the nearest road. */
function aimAtRoad(at) {
  const { ways, stops, reach } = DATA.roads;
  if (ways.length === 0) return at;
  const stop = leastOf(stops, (point) => metresApart(point, at));
  return stop && metresApart(stop, at) <= reach ? stop : spotOnRoad(at).at;
}

/** @returns {Point[][]} The ways from a spot to each end of its road. */
const waysOut = ({ way, leg, at }) => [[at, ...way.slice(0, leg + 1).reverse()], [at, ...way.slice(leg + 1)]];

/** @returns {Map<string, Point[][]>} The ways that lead on from each end, with those to and from two spots. */
function exitsBetween(from, to) {
  const exits = new Map();
  const ways = [...DATA.roads.ways, ...waysOut(from), ...waysOut(to)];

  if (from.way === to.way) {
    const [first, last] = from.leg <= to.leg ? [from, to] : [to, from];
    ways.push([first.at, ...from.way.slice(first.leg + 1, last.leg + 1), last.at]);
  }
  for (const way of ways.flatMap((each) => [each, [...each].reverse()])) {
    exits.set(String(way[0]), [...exits.get(String(way[0])) || [], way]);
  }
  return exits;
}

/** @returns {Point[]} By Dijkstra's method. It is straight if no road leads there, which the rules will refuse. */
function shortestWay(from, to) {
  const exits = exitsBetween(from, to);
  const reached = new Set();
  let fringe = [{ metres: 0, points: [from.at] }];

  while (fringe.length > 0) {
    const { metres, points } = leastOf(fringe, (trial) => trial.metres);
    const end = String(points[points.length - 1]);

    if (end === String(to.at)) return points;
    reached.add(end);
    const onward = exits.get(end).map((way) => ({ metres: metres + wayLength(way), points: [...points, ...way.slice(1)] }));
    fringe = [...fringe, ...onward].filter((trial) => !reached.has(String(trial.points[trial.points.length - 1])));
  }
  return [from.at, to.at];
}

/**
 * @param {Point[]} waypoints
 * @returns {Point[]} The march through them, with every bend.
 */
function followRoads(waypoints) {
  if (DATA.roads.ways.length === 0 || waypoints.length < 2) return waypoints;
  const spots = waypoints.map(spotOnRoad);
  return [spots[0].at, ...spots.slice(1).flatMap((spot, index) => shortestWay(spots[index], spot).slice(1))];
}
