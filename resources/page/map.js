/* The map: panning, zooming and picking. */
/* global DATA, say, make, makeSvg, button, drawShape, drawRegion, Pins */
/* exported MapView, regionNumbered, regionPicture */

/**
 * What a form lays over the map.
 * @typedef {Object} Overlay
 * @property {Shape[]} shapes
 * @property {number[]} chosen Regions.
 * @property {number[]} lit Regions that may be tapped.
 * @property {string} [prompt]
 * @property {function(number): void} [onRegion]
 * @property {function(Point): void} [onPoint]
 */

const TAP_SLOP = 8;
const ZOOM_STEP = 1.6;
const NUMBER_SPACING = 34;

const regionNumbered = (number) => DATA.map.regions.find((region) => region.number === number);

/**
 * @param {Object} region
 * @returns {Element|null} Its closer look, if it has one.
 */
function regionPicture(region) {
  const template = document.getElementById(`region-${region.number}`);
  return template && make('figure', {},
    make('figcaption', {}, make('b', {}, region.title), ' ', make('span', {}, region.caption)),
    template.content.cloneNode(true));
}

class MapView {
  /** @param {function(string): boolean} onCounter Takes an id, and says whether it made anything of it. */
  constructor(onCounter) {
    this.onCounter = onCounter;
    this.frame = document.getElementById('map');
    this.plane = document.getElementById('plane');
    this.sketch = this.plane.appendChild(makeSvg('svg', { class: 'sketch' }));
    this.pins = new Pins(DATA.map, this.plane);
    this.prompt = make('p', { class: 'prompt', role: 'status' });
    this.ruler = make('div', { class: 'ruler' });
    this.numbers = make('div', { class: 'numbers' });
    this.overlay = { shapes: [], chosen: [], lit: [] };
    this.fingers = new Map();
    this.centre = DATA.map.size.map((metres) => metres / 2);
    this.scale = 0;
    this.whole = true;
    this.addControls();
    new ResizeObserver(() => this.paint()).observe(this.frame);
  }

  addControls() {
    const tool = (sign, name, click) => button(sign, click, { 'aria-label': say(name), 'title': say(name) });
    const corners = makeSvg('svg', { viewBox: '0 0 16 16' }, makeSvg('path', { d: 'M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4' }));

    this.frame.append(this.numbers, this.prompt, this.ruler, make('div', { class: 'zoom' },
      tool('+', 'zoomIn', () => this.zoom(ZOOM_STEP)),
      tool('−', 'zoomOut', () => this.zoom(1 / ZOOM_STEP)),
      tool(corners, 'wholeMap', () => this.zoom(0))));
    this.frame.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : 0.002)), [event.clientX, event.clientY]);
    }, { passive: false });
    this.frame.addEventListener('pointerdown', (event) => this.press(event));
    this.frame.addEventListener('pointermove', (event) => this.drag(event));
    this.frame.addEventListener('pointerup', (event) => this.release(event));
    this.frame.addEventListener('pointercancel', (event) => this.fingers.delete(event.pointerId));
  }

  get room() {
    return [this.frame.clientWidth, this.frame.clientHeight];
  }

  get leastScale() {
    return Math.min(...this.room.map((pixels, axis) => pixels / DATA.map.size[axis]));
  }

  /**
   * @param {number[]} pixel In the window.
   * @returns {Point}
   */
  metresAt(pixel) {
    const box = this.frame.getBoundingClientRect();
    const middle = [box.left + box.width / 2, box.top + box.height / 2];
    return this.centre.map((metres, axis) => metres + (pixel[axis] - middle[axis]) / this.scale);
  }

  /**
   * @param {number} factor
   * @param {number[]} [pixel] The place in the window that stays still.
   */
  zoom(factor, pixel) {
    const still = pixel ? this.metresAt(pixel) : this.centre;
    const most = Math.max(2 * this.plane.firstChild.naturalWidth / DATA.map.size[0], 2 * this.leastScale);
    const scale = Math.min(Math.max(this.scale * factor, this.leastScale), most);

    this.centre = this.centre.map((metres, axis) => still[axis] + (metres - still[axis]) * this.scale / scale);
    this.scale = scale;
    this.whole = scale === this.leastScale;
    this.paint();
  }

  /**
   * Brings these points into view, as large as they will go.
   * @param {Point[]} points
   */
  frameAll(points) {
    if (points.length === 0 || !this.frame.clientHeight) return;
    const spans = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
    this.centre = spans.map(([low, high]) => (low + high) / 2);
    this.scale = Math.min(...spans.map(([low, high], axis) => (this.room[axis] - 56) / Math.max(high - low, 1)));
    this.zoom(1);
  }

  press(event) {
    if (event.button || event.target.closest('button')) return;
    this.frame.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
    this.tapAt = this.fingers.size === 1 ? [event.clientX, event.clientY] : null;
  }

  drag(event) {
    const from = this.fingers.get(event.pointerId);
    const to = [event.clientX, event.clientY];
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

    if (!from || (this.tapAt && apart(this.tapAt, to) < TAP_SLOP)) return;
    const other = [...this.fingers.values()].find((finger) => finger !== from);
    this.tapAt = null;
    this.fingers.set(event.pointerId, to);
    this.centre = this.centre.map((metres, axis) => metres - (to[axis] - from[axis]) / this.scale / this.fingers.size);
    if (other) this.zoom(apart(to, other) / Math.max(apart(from, other), 1), to.map((at, axis) => (at + other[axis]) / 2));
    else this.paint();
  }

  release(event) {
    if (this.fingers.delete(event.pointerId) && this.tapAt) this.tap(this.metresAt(this.tapAt).map(Math.round));
  }

  /** @param {Point} point */
  tap(point) {
    const within = (at, size) => point.every((metres, axis) => metres >= at[axis] && metres <= at[axis] + size[axis]);
    const region = DATA.map.regions.find(({ at, size }) => within(at, size));
    const counter = this.pins.counterAt(point[0] * this.scale, point[1] * this.scale);

    if (this.overlay.onPoint) {
      if (within([0, 0], DATA.map.size)) this.overlay.onPoint(point);
    } else if (this.overlay.onRegion) {
      if (region && this.overlay.lit.includes(region.number)) this.overlay.onRegion(region.number);
    } else if (!(counter && this.onCounter(counter.id))) {
      this.showCloser(region);
    }
  }

  showCloser(region) {
    const picture = region && regionPicture(region);

    if (this.closer) this.closer.remove();
    this.closer = picture && this.frame.appendChild(make('div', { class: 'closer' }, picture,
      button('×', () => this.showCloser(null), { 'aria-label': say('close') })));
  }

  /** @param {Overlay} overlay */
  setOverlay(overlay) {
    this.overlay = overlay;
    this.prompt.textContent = overlay.prompt || '';
    this.frame.classList.toggle('picking', Boolean(overlay.prompt));
    this.showCloser(null);
    this.drawSketch();
  }

  drawSketch() {
    const { lit, chosen, shapes } = this.overlay;

    this.sketch.textContent = '';
    this.sketch.append(...lit.map((number) => drawRegion(regionNumbered(number), 'lit', this.scale)),
      ...chosen.map((number) => drawRegion(regionNumbered(number), 'chosen', this.scale)),
      ...[...DATA.map.shapes, ...shapes].map((shape) => drawShape(shape, this.scale)));
  }

  /**
   * Along the top and left edges of whatever part of the map is in view.
   * @param {number[]} corner The map's, in the frame.
   */
  numberGrid(corner) {
    this.numbers.textContent = '';
    [DATA.map.eastings, DATA.map.northings].forEach((lines, axis) => {
      const apart = lines.length > 1 ? Math.abs(lines[1].at - lines[0].at) * this.scale : Infinity;
      const every = [1, 2, 5, 10].find((count) => count * apart >= NUMBER_SPACING) || 20;
      const end = Math.min(corner[axis] + DATA.map.size[axis] * this.scale, this.room[axis]);

      for (const line of lines.filter(({ count }) => count % every === 0)) {
        const at = corner.map((edge) => Math.max(edge, 0) + 11);
        const along = corner[axis] + line.at * this.scale;

        if (along < at[axis] + 14 || along > end - 9) continue;
        at[axis] = along;
        this.numbers.append(make('span', { style: `left:${at[0]}px;top:${at[1]}px` }, line.text));
      }
    });
  }

  paint() {
    const room = this.room;
    if (!room[0] || !room[1]) return;
    this.scale = this.whole ? this.leastScale : Math.max(this.scale, this.leastScale);
    this.centre = this.centre.map((metres, axis) => {
      const size = DATA.map.size[axis];
      const margin = Math.min((room[axis] / 2 - (this.whole ? 0 : 40)) / this.scale, size / 2);
      return Math.min(Math.max(metres, margin), size - margin);
    });

    const [x, y] = this.centre.map((metres, axis) => room[axis] / 2 - metres * this.scale);
    this.plane.style.transform = `translate(${x}px,${y}px)`;
    this.numberGrid([x, y]);
    if (this.scale === this.paintedScale) return;
    this.paintedScale = this.scale;
    this.plane.style.width = `${DATA.map.size[0] * this.scale}px`;
    this.plane.style.height = `${DATA.map.size[1] * this.scale}px`;
    this.pins.layOut(this.scale);
    this.drawSketch();

    const ruler = DATA.map.rulers.find(({ metres }) => metres * this.scale > 44);
    this.ruler.textContent = ruler ? ruler.text : '';
    this.ruler.style.width = ruler ? `${ruler.metres * this.scale}px` : '';
  }
}
