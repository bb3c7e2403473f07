/* The list of orders, of which one at a time is open for editing. */
/* global DATA, say, make, button, clone, remember, recall, recordControls, recordFaults, regionNumbered */
/* exported Editor, isSent, faultsOf */

/** @typedef {{form: Object, values: Object, touched: boolean}} Order */

const isSent = (order) => order.touched || order.form.owed;
const faultsOf = (order) => recordFaults(order.form.fields, order.values);
const newOrder = (form) => ({ form, values: clone(form.values), touched: form.addsUp });

/* Drafts are kept only for the very questions that they answer. */
const QUESTIONS = JSON.stringify([DATA.head, DATA.forms.map((form) => [form.command, form.values,
  form.fields.map((field) => field.options)])]);

class Editor {
  /**
   * @param {MapView} map
   * @param {function(): void} onReview
   */
  constructor(map, onReview) {
    const kept = recall('drafts');

    this.map = map;
    this.onReview = onReview;
    this.panel = document.getElementById('orders');
    /** @type {Order[]} */
    this.orders = kept && kept.questions === QUESTIONS
      ? kept.orders.map((order) => ({ ...order, form: DATA.forms[order.form] }))
      : DATA.forms.filter((form) => !form.addsUp).map(newOrder);
    this.current = null;
    this.picking = null;
    this.countToDo();
  }

  get toDo() {
    return this.orders.filter((order) => order.form.owed && !order.touched);
  }

  /** @returns {Point|undefined} Where the unit that is being ordered stands. */
  get origin() {
    const { form, values } = this.current;
    const counter = form.subject && DATA.map.counters.find(({ id }) => id === values[form.subject]);
    return counter ? counter.at : undefined;
  }

  isPicking(key) {
    return this.picking !== null && this.picking.key === key;
  }

  /** The map serves the field last used, or else the first that wants it. */
  claimMap(key) {
    return this.isPicking(key) || !this.overlay.prompt;
  }

  pick(picking) {
    this.picking = picking;
    this.render();
    if (this.overlay.lit.length > 0) this.frameOverlay();
  }

  /** Shows the unit's surroundings, and all that its form has put on the map. */
  frameOverlay() {
    const { lit, chosen, shapes } = this.overlay;
    const reach = Math.min(...DATA.map.size) / 5;
    const corners = ({ at, size }) => [at, [at[0] + size[0], at[1] + size[1]]];
    const around = this.origin ? [-reach, reach].map((offset) => this.origin.map((metres) => metres + offset)) : [];

    this.map.frameAll([...around, ...[...lit, ...chosen].map(regionNumbered).flatMap(corners),
      ...shapes.flatMap((shape) => shape.points)]);
  }

  /** @param {Order|null} order */
  open(order) {
    this.current = order;
    this.picking = null;
    this.render();
    if (!order) return;
    this.frameOverlay();
    this.panel.querySelector('.open').scrollIntoView({ block: 'start' });
  }

  save() {
    remember('drafts', {
      questions: QUESTIONS, orders: this.orders.map((order) => ({ ...order, form: DATA.forms.indexOf(order.form) })),
    });
    this.countToDo();
  }

  countToDo() {
    document.getElementById('to-orders').dataset.count = this.toDo.length;
  }

  changed() {
    this.current.touched = true;
    this.render();
    this.save();
  }

  /* Rebuilding the form would put a phone's keyboard away. */
  typed() {
    this.current.touched = true;
    this.panel.querySelector('.faults').replaceWith(this.faultList());
    this.panel.querySelector('.open .state').replaceWith(Editor.badge(this.current));
    this.save();
  }

  finish() {
    this.changed();
    if (faultsOf(this.current).length > 0) return;
    this.open(this.toDo[0] || null);
  }

  discard() {
    this.orders.splice(this.orders.indexOf(this.current), 1);
    this.save();
    this.open(null);
  }

  static badge(order) {
    const state = order.touched ? (faultsOf(order).length ? 'faulty' : 'ready') : order.form.owed ? 'toDo' : 'standing';
    return make('span', { class: `state ${state}` }, say(state));
  }

  faultList() {
    return make('ul', { class: 'faults', role: 'status' }, faultsOf(this.current).map((fault) => make('li', {}, fault)));
  }

  formBody() {
    const { form, values } = this.current;
    const controls = recordControls(this, form.fields, values);

    return make('div', { class: 'form' }, controls, this.faultList(), make('div', { class: 'actions' },
      form.addsUp && button(say('remove'), () => this.discard()),
      button(say('done'), () => this.finish(), { 'class': 'suggested', 'data-key': 'done' })), this.figure);
  }

  card(order) {
    const open = order === this.current;
    const body = open && this.formBody();

    return make('section', { class: open ? 'order open' : 'order' },
      button([make('b', {}, order.form.title), Editor.badge(order)], () => this.open(open ? null : order),
        { 'class': 'heading', 'aria-expanded': String(open), 'data-key': `order ${this.orders.indexOf(order)}` }),
      body);
  }

  render() {
    const focused = document.activeElement && document.activeElement.dataset.key;
    const scrolled = this.panel.parentNode.scrollTop;
    const adder = (form) => button(`+ ${form.title}`, () => {
      this.orders.push(newOrder(form));
      this.save();
      this.open(this.orders[this.orders.length - 1]);
    }, { 'data-key': form.command });

    /* The controls fill these in as they are built. */
    Object.assign(this, { overlay: { shapes: [], chosen: [], lit: [] }, barred: {}, figure: null });
    const content = make('div', {},
      this.orders.length === 0 && make('p', { class: 'empty' }, say('nothingAsked')),
      this.orders.map((order) => this.card(order)),
      make('div', { class: 'actions' }, DATA.forms.filter((form) => form.addsUp).map(adder),
        this.orders.length > 0 && button(say('review'), this.onReview, { class: !this.current && 'suggested' })));

    this.panel.textContent = '';
    this.panel.append(content);
    this.panel.parentNode.scrollTop = scrolled;
    this.map.setOverlay(this.overlay);

    const again = [...this.panel.querySelectorAll('[data-key]')].find((element) => element.dataset.key === focused);
    if (again) again.focus({ preventScroll: true });
  }
}
