/* The list of orders, of which one at a time is open for editing. */
/* global DATA, say, make, button, clone, remember, recall, recordControls, recordFaults, regionNumbered */
/* global optionValue, billLine, billFaults */
/* exported Editor, isSent, faultsOf, spentBy */

/** @typedef {{form: Object, values: Object, touched: boolean}} Order */

const isSent = (order) => order.touched || order.form.owed;

/* A shared field of an order itself names what the order uses up, such as a card. */
const spending = (order) => order.form.fields.filter(({ shared, options, hidden }) => shared && options && !hidden);
const spentBy = (order) => spending(order).flatMap((field) => field.options.filter(
  (option) => [order.values[field.name]].flat().includes(optionValue(field, option))));
const timesSpent = (option, orders) => orders.flatMap(spentBy).filter(({ value }) => value === option.value).length;

function faultsOf(order, orders) {
  const twice = spentBy(order).filter((option) => timesSpent(option, orders) > 1);

  return [...recordFaults(order.form.fields, order.values), ...new Set(twice.map(({ label }) => say('spent', label))),
    ...billFaults(order, orders)];
}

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
    const points = shapes.flatMap((shape) => shape.points);
    const centre = this.origin || (new Set(points.map(String)).size === 1 && points[0]);
    const around = centre ? [-reach, reach].map((offset) => centre.map((metres) => metres + offset)) : [];

    this.map.frameAll([...around, ...[...lit, ...chosen].map(regionNumbered).flatMap(corners), ...points]);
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
    this.panel.querySelector('.bill').replaceWith(billLine(this.current, this.orders));
    this.panel.querySelector('.faults').replaceWith(this.faultList());
    this.panel.querySelector('.open .state').replaceWith(this.badge(this.current));
    this.save();
  }

  finish() {
    this.changed();
    if (faultsOf(this.current, this.orders).length > 0) return;
    this.open(this.toDo[0] || null);
  }

  discard() {
    this.orders.splice(this.orders.indexOf(this.current), 1);
    this.save();
    this.open(null);
  }

  /** It starts with something that the other orders have not used up. */
  add(form) {
    const order = newOrder(form);

    for (const field of spending(order).filter(({ list }) => !list)) {
      const free = field.options.filter((option) => timesSpent(option, this.orders) === 0)
        .map((option) => optionValue(field, option));
      if (free.length > 0 && !free.includes(order.values[field.name])) order.values[field.name] = free[0];
    }
    this.orders.push(order);
    this.save();
    this.open(order);
  }

  badge(order) {
    const faulty = faultsOf(order, this.orders).length > 0;
    const state = order.touched ? (faulty ? 'faulty' : 'ready') : order.form.owed ? 'toDo' : 'standing';
    return make('span', { class: `state ${state}` }, say(state));
  }

  faultList() {
    return make('ul', { class: 'faults', role: 'status' },
      faultsOf(this.current, this.orders).map((fault) => make('li', {}, fault)));
  }

  formBody() {
    const { form, values } = this.current;
    const controls = recordControls(this, form.fields, values);

    return make('div', { class: 'form' }, controls, billLine(this.current, this.orders), this.faultList(),
      make('div', { class: 'actions' }, form.addsUp && button(say('remove'), () => this.discard()),
        button(say('done'), () => this.finish(), { 'class': 'suggested', 'data-key': 'done' })), this.figure);
  }

  card(order) {
    const open = order === this.current;
    const body = open && this.formBody();

    return make('section', { class: open ? 'order open' : 'order' },
      button([make('b', {}, order.form.title), this.badge(order)], () => this.open(open ? null : order),
        { 'class': 'heading', 'aria-expanded': String(open), 'data-key': `order ${this.orders.indexOf(order)}` }),
      body);
  }

  render() {
    const focused = document.activeElement && document.activeElement.dataset.key;
    const scrolled = this.panel.parentNode.scrollTop;
    const wanted = (form) => form.owed && !this.orders.some((order) => order.form === form);
    const adder = (form) => button(`+ ${form.title}`, () => this.add(form),
      { 'class': wanted(form) && 'suggested', 'data-key': form.command });

    /* The controls fill these in as they are built. */
    Object.assign(this, { overlay: { shapes: [], chosen: [], lit: [] }, barred: {}, figure: null });
    const content = make('div', {},
      this.orders.length === 0 && !DATA.forms.some(wanted) && make('p', { class: 'empty' }, say('nothingAsked')),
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
