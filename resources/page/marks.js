/* Overlay marks. Each comes with its look in pixels, and is drawn afresh at each zoom. */
/* global makeSvg */
/* exported drawMark */

const WEAVES = { lines: 'M-1 15L15-1M-1 1L1-1M13 15L15 13', crossed: 'M-1 15L15-1M-1-1L15 15', dots: 'M3 3.5h1M10 10.5h1' };
const MOST_MOTIFS = 3000;
let weaves = 0;

/** A line in pixels, measured along its length. */
class Course {
  constructor(numbers, scale) {
    this.stops = [];
    this.length = 0;
    for (let i = 0; i < numbers.length; i += 2) {
      const at = [numbers[i] * scale, numbers[i + 1] * scale];
      const last = this.stops[this.stops.length - 1] || { at };
      this.length += Math.hypot(at[0] - last.at[0], at[1] - last.at[1]);
      this.stops.push({ at, along: this.length });
    }
  }

  /** @returns {number} The index of the first stop that is further along, or else of the last. */
  past(along) {
    let [low, high] = [1, this.stops.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.stops[middle].along > along) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  point(along) {
    const index = this.past(along);
    const [from, to] = [this.stops[index - 1], this.stops[index]];
    const share = Math.min(Math.max((along - from.along) / (to.along - from.along || 1), 0), 1);
    return from.at.map((start, axis) => start + (to.at[axis] - start) * share);
  }

  /** @returns {function(number, number): number[]} Places a point given as so far ahead and so far to the right. */
  frame(along, behind, ahead) {
    const [at, from, to] = [along, along - behind, along + ahead].map((each) => this.point(each));
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    return (x, y) => [at[0] + x * Math.cos(angle) - y * Math.sin(angle), at[1] + x * Math.sin(angle) + y * Math.cos(angle)];
  }

  path(from, to) {
    const between = this.stops.slice(this.past(from), this.past(to)).map((stop) => stop.at);
    return `M${[this.point(from), ...between, this.point(to)].join('L')}`;
  }
}

function arrowOutline(course, arrow) {
  const [tail, neck, barb, head] = arrow.map((pixels) => pixels * Math.min(1, course.length / (2 * arrow[3])));
  const end = course.length - head;
  const atNeck = course.frame(end, 0, head);
  const edge = (hand) => course.stops.filter(({ along }) => along <= end - neck)
    .map(({ along }) => course.frame(along, neck, neck)(0, hand * (tail + (neck - tail) * along / end)));

  return `M${[...edge(1), atNeck(0, neck), atNeck(0, barb), course.point(course.length), atNeck(0, -barb), atNeck(0, -neck),
    ...edge(-1).reverse()].join('L')}`;
}

/** @returns {string[]} Paths for the line, broken where its motifs ask, and for the motifs. */
function ornamented(course, { motif, spacing: [wanted, gap] }) {
  const count = Math.min(Math.max(Math.round(course.length / wanted), 1), MOST_MOTIFS);
  const period = course.length / count;
  const reach = Math.max(gap, 8) / 2;
  let line = course.path(0, gap ? (period - gap) / 2 : course.length);
  let motifs = '';

  for (let i = 0; i < count; i++) {
    const along = (i + 0.5) * period;
    const place = course.frame(along, reach, reach);

    if (gap) line += course.path(along + gap / 2, Math.min(along + period - gap / 2, course.length));
    for (const { pen, at: [x, y, r] } of motif) {
      motifs += pen === 'O' ? `M${place(x, y)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`
        : pen + place(x, y);
    }
  }
  return [line, motifs];
}

/**
 * @param {Object} mark
 * @param {number} scale Pixels to the metre.
 * @param {Element} group To draw it in.
 */
function drawMark(mark, scale, group) {
  const course = new Course(mark.course, mark.unit * scale);
  const [width, dash, gap] = mark.pen;
  const add = (d, attributes) => group.append(makeSvg('path', { d, ...attributes }));

  if (course.length === 0) return;
  const whole = mark.arrow ? arrowOutline(course, mark.arrow) : course.path(0, course.length);
  const [line, motifs] = mark.motif ? ornamented(course, mark) : [whole];

  if (mark.tint) add(whole, { 'class': 'wax', 'fill-opacity': mark.tint });
  if (mark.weave) {
    const id = `weave-${weaves++}`;
    group.append(makeSvg('pattern', { id, width: 14, height: 14, patternUnits: 'userSpaceOnUse' },
      makeSvg('path', { d: WEAVES[mark.weave], class: 'weave' })));
    add(whole, { fill: `url(#${id})`, stroke: 'none' });
  }
  add(line, mark.arrow && mark.solid ? { class: 'wax' }
    : { 'stroke-width': width, 'stroke-dasharray': dash ? `${dash} ${gap}` : 'none' });
  if (motifs) add(motifs, mark.solid ? { class: 'motifs wax' } : { 'class': 'motifs', 'stroke-width': width });
}
