/* Counters and names. Counters stand aside for each other, and a name that finds no room waits for a closer zoom. */
/* global make, makeSvg */
/* exported Pins */

const EMBLEM = { width: 50, height: 44, least: 0.62 };
const BLOCK = { width: 80, height: 23, least: 0.6, most: 1.7 };
const STEADY = { width: 52, height: 25, least: 0.85 };
const SLIM = { width: 130, height: 17 };
const ASIDE = [[0, 0], [1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, 1], [1, 1], [-1, -1]];

/** @typedef {{x: number, y: number, width: number, height: number}} Box It lies about x and y, in pixels. */

const overlap = (a, b) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width - 0.5 && 2 * Math.abs(a.y - b.y) < a.height + b.height - 0.5;

class Pins {
  /**
   * @param {Object} scene
   * @param {Element} plane
   */
  constructor(scene, plane) {
    this.width = scene.size[0];
    this.leaders = makeSvg('svg', { class: 'sketch leaders' });
    this.labels = scene.labels.map((label) => ({ ...label, name: Pins.name(label, label.kind, label.text) }));
    this.counters = scene.counters.map((counter) => ({
      ...counter,
      piece: Pins.piece(counter, scene.sprites[counter.sprite]),
      name: Pins.name(counter, counter.growth ? 'block' : 'unit', counter.label, counter.note),
    }));
    plane.append(this.leaders, ...this.labels.map((label) => label.name),
      ...this.counters.map((counter) => counter.piece), ...this.counters.map((counter) => counter.name));
  }

  static piece(counter, sprite) {
    const health = counter.strength >= 70 ? 'sound' : counter.strength >= 40 ? 'worn' : 'spent';
    return make('div', { class: 'counter', style: `opacity:${1 - 0.005 * counter.faded}` },
      make('img', { src: sprite, alt: counter.label || '', draggable: 'false' }),
      counter.strength >= 0 && make('i', { class: health, style: `--strength:${counter.strength}%` }));
  }

  static name(owner, kind, text, note) {
    const style = `--ink:${owner.colour};opacity:${owner.weight ? 1 - owner.faded / 100 : 1}`;
    const classes = `name ${kind}${owner.weight ? ` ${owner.weight}` : ''}`;
    return make('div', { class: classes, style }, text, note && make('small', {}, note));
  }

  /** @param {number} scale Pixels to the metre. */
  layOut(scale) {
    /** @type {Box[]} */
    this.taken = [];
    this.right = this.width * scale;
    for (const pin of [...this.counters, ...this.labels]) {
      if (!pin.size || !pin.size[0]) pin.size = [pin.name.offsetWidth, pin.name.offsetHeight];
    }
    const topFirst = [...this.counters].reverse();
    this.leaders.textContent = '';
    for (const counter of topFirst) this.placeCounter(counter, scale);
    for (const counter of topFirst) {
      const zoom = counter.growth ? Math.max(counter.zoom * 0.85, 0.8) : Math.max(counter.zoom, 0.88);
      this.placeName(counter, counter.box, zoom);
    }
    const spot = (label) => ({ x: label.at[0] * scale, y: label.at[1] * scale, width: 10, height: 10 });
    for (const label of this.labels.filter(({ kind }) => kind === 'pencil')) {
      const box = Pins.clearOf(spot(label), label);
      this.taken.push(box);
      Pins.put(label.name, box, 1);
    }
    for (const label of this.labels.filter(({ kind }) => kind !== 'pencil')) this.placeName(label, spot(label), 1);
  }

  /** Pencil stands beside its line, in the direction that `side` gives in tenths. */
  static clearOf(box, { side = [0, 0], size }) {
    const [x, y] = side.map((tenths, axis) => 0.7 * tenths + Math.min(Math.max(tenths / 5, -1), 1) * size[axis] / 2);
    return { x: box.x + x, y: box.y + y, width: size[0], height: size[1] };
  }

  static put(element, box, zoom) {
    element.style.transform = `translate(${box.x}px,${box.y}px) translate(-50%,-50%) scale(${zoom})`;
  }

  /**
   * @param {Box[]} boxes
   * @returns {Box|undefined} The first that is clear.
   */
  findRoom(boxes) {
    return boxes.find((box) => !this.taken.some((other) => overlap(box, other)));
  }

  placeCounter(counter, scale) {
    const zoom = counter.growth ? Math.min(Math.max(counter.growth * scale, BLOCK.least), BLOCK.most)
      : Math.min(Math.max(scale * this.width / 1100, counter.steady ? STEADY.least : EMBLEM.least), 1);
    const [x, y] = counter.at.map((metres) => metres * scale);
    const shape = counter.slim ? SLIM : counter.steady ? STEADY : counter.growth ? BLOCK : EMBLEM;
    const [width, height] = [shape.width * zoom, shape.height * zoom];
    const places = ASIDE.map(([east, south]) => ({ x: x + east * width, y: y + south * height, width, height }));
    const box = (!counter.growth && this.findRoom(places)) || places[0];

    if (box !== places[0]) {
      this.leaders.append(makeSvg('path', { d: `M${x} ${y}L${box.x} ${box.y}`, stroke: counter.colour }),
        makeSvg('circle', { cx: x, cy: y, r: 2.5, fill: counter.colour }));
    }
    Object.assign(counter, { box, zoom });
    this.taken.push(box);
    Pins.put(counter.piece, box, zoom);
  }

  placeName(pin, beside, zoom) {
    const [width, height] = pin.size.map((length) => length * zoom);
    const sides = pin.growth ? [[0, 1], [0, -1]] : [[0, 1], [1, 0], [-1, 0], [0, -1]];
    const box = !pin.slim && this.findRoom(sides.map(([east, south]) => ({
      x: Math.min(Math.max(beside.x + east * (beside.width + width) / 2, width / 2), this.right - width / 2),
      y: beside.y + south * (beside.height + height) / 2,
      width,
      height,
    })));

    pin.name.style.visibility = box ? '' : 'hidden';
    if (!box) return;
    this.taken.push(box);
    Pins.put(pin.name, box, zoom);
  }

  /** @returns {Object|undefined} The counter at a pixel of the plane. */
  counterAt(x, y) {
    return this.counters.find((counter) => overlap(counter.box, { x, y, width: 4, height: 4 }));
  }
}
