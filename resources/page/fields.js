/* Controls for a record's fields, and the checking of their types. */
/* global say, make, button, clone, placeControl, routeControl, sequenceControl */
/* exported recordControls, recordFaults, applies, chip, optionValue */

/**
 * One field of one record, as a control sees it.
 * @typedef {Object} Slot
 * @property {Object} field As office/page/forms.c describes it.
 * @property {Object[]} fields All of the record's.
 * @property {Object} values The record.
 * @property {Object[]} others The other records in its list.
 * @property {string} key Unique in the form.
 * @property {Editor} editor
 */

const MOST_CHIPS = 9;

/** @returns {boolean} Whether the field's condition, if it has one, holds. */
function applies(field, values) {
  const [name, wanted] = (field.onlyIf || '').split('=');
  return !name || String(values[name]) === wanted;
}

const optionValue = (field, option) => (field.type === 'int' ? Number(option.value) : option.value);

/**
 * @param {Slot} slot
 * @param {{value: string, label: string, note?: string}} option
 * @param {boolean|undefined} pressed Undefined if it is not a toggle.
 * @param {function(): void} click
 * @param {boolean} [disabled]
 * @returns {Element}
 */
function chip(slot, option, pressed, click, disabled = false) {
  return button([make('span', {}, option.label), option.note && make('small', {}, option.note)], click, {
    'class': 'chip', 'aria-pressed': pressed === undefined ? null : String(pressed), disabled,
    'data-key': `${slot.key}=${option.value}`,
  });
}

/** @param {Slot} slot */
function choose({ field, values, others, editor }, option) {
  const value = optionValue(field, option);
  const without = (list) => list.filter((item) => item !== value);
  const held = values[field.name];

  if (!field.list) values[field.name] = value;
  else if (held.includes(value)) values[field.name] = without(held);
  else if (!field.most || held.length < field.most) {
    held.push(value);
    if (field.shared) for (const other of others) other[field.name] = without(other[field.name]);
  }
  editor.changed();
}

/** @param {Slot} slot */
function offerRegions(slot, options, isChosen) {
  const { editor, key } = slot;
  const placed = options.filter((option) => option.region);

  editor.overlay.chosen.push(...placed.filter(isChosen).map((option) => option.region));
  if (placed.length === 0 || !editor.claimMap(key)) return;
  Object.assign(editor.overlay, {
    prompt: say('tapRegion'),
    lit: placed.map((option) => option.region),
    onRegion: (number) => choose(slot, placed.find((option) => option.region === number)),
  });
}

/** @param {Slot} slot */
function optionsControl(slot) {
  const { field, values, editor, key } = slot;
  const held = values[field.name];
  const mayBeNone = field.type === 'ref' && !field.list && (held === null || !field.required && !field.offered);
  const options = mayBeNone ? [{ value: null, label: say('none') }, ...field.options] : field.options;
  const isChosen = (option) => (field.list ? held : [held]).includes(optionValue(field, option));
  const barred = editor.barred[field.name] || [];
  const full = field.list && field.most > 0 && held.length >= field.most;

  offerRegions(slot, options, isChosen);
  if (!field.list && options.length > MOST_CHIPS) {
    const menu = make('select', {
      'data-key': key, 'aria-label': field.label, 'change': (event) => choose(slot, options[event.target.selectedIndex]),
    }, options.map((option) => make('option', { selected: isChosen(option), disabled: barred.includes(option.value) },
      option.price ? `${option.label} · ${option.note}` : option.label)));

    /* A browser would show the first option as if it had been chosen. */
    menu.selectedIndex = options.findIndex(isChosen);
    return menu;
  }
  return make('div', { class: 'chips' }, options.map((option) =>
    chip(slot, option, isChosen(option), () => {
      if (option.region) editor.picking = { key };
      choose(slot, option);
    }, barred.includes(option.value) || (full && !isChosen(option)))));
}

/** @param {Slot} slot A list that may hold an option many times. */
function countsControl({ field, values, editor, key }) {
  const held = values[field.name];
  const row = (option) => {
    const value = optionValue(field, option);
    const count = held.filter((item) => item === value).length;
    const step = (sign, word, change, disabled) => button(sign, () => {
      change();
      editor.changed();
    }, { 'aria-label': say(word, option.label), 'data-key': `${key}${sign}${option.value}`, disabled });

    return make('div', { class: 'count' }, make('span', {}, option.label, option.note && make('small', {}, option.note)),
      step('−', 'oneFewer', () => held.splice(held.lastIndexOf(value), 1), count === 0),
      make('b', {}, String(count)), step('+', 'oneMore', () => held.push(value), false));
  };
  return make('div', {}, field.options.map(row));
}

/** @param {Slot} slot */
function switchControl({ field, values, others, editor, key }) {
  const change = (event) => {
    values[field.name] = event.target.checked;
    if (field.shared && event.target.checked) for (const other of others) other[field.name] = false;
    editor.changed();
  };
  return make('label', { class: 'field switch' }, make('span', {}, field.label, field.help && make('small', {}, field.help)),
    make('input', { 'type': 'checkbox', 'checked': values[field.name], 'data-key': key, change }));
}

/**
 * @param {Slot} slot
 * @param {Object|Array} holder
 * @param {string|number} index Where the holder keeps the value.
 */
function typedControl({ field, editor, key }, holder, index) {
  const numeric = field.type === 'int' || field.type === 'number';
  const kinds = {
    int: { type: 'number', min: field.min, max: field.max, step: 1 },
    number: { type: 'number', min: field.min, max: field.max, step: 'any' },
    clock: { type: 'time' },
    date: { type: 'date' },
    text: { maxlength: field.max, rows: field.prose && 4 },
  };
  const input = make(field.prose ? 'textarea' : 'input', { ...kinds[field.type], 'data-key': key, 'aria-label': field.label });

  input.value = holder[index] === null ? '' : holder[index];
  input.addEventListener('input', () => {
    holder[index] = field.type === 'text' ? input.value : input.value === '' ? null : numeric ? Number(input.value) : input.value;
    editor.typed();
  });
  return input;
}

/** @param {Slot} slot */
function listControl(slot) {
  const { field, values, editor, key } = slot;
  const items = values[field.name];
  const add = () => {
    items.push(clone(field.initial));
    editor.changed();
  };
  const row = (item, index) => make('div', { class: 'item' },
    field.type === 'record'
      ? recordControls(editor, field.fields, item, `${key}.${index}.`, items.filter((other) => other !== item))
      : typedControl({ ...slot, key: `${key}.${index}` }, items, index),
    button(say('remove'), () => {
      items.splice(index, 1);
      editor.picking = null;
      editor.changed();
    }, { 'class': 'quiet', 'data-key': `${key}.${index}-` }));

  return make('div', { class: 'items' }, items.map(row),
    button(`+ ${say('add')}`, add, { 'data-key': `${key}+`, 'disabled': field.most > 0 && items.length >= field.most }));
}

/** @param {Slot} slot */
function control(slot) {
  const { field, values, editor, key } = slot;

  if (field.sequence) return sequenceControl(slot);
  if (field.repeats) return countsControl(slot);
  if (field.options) return optionsControl(slot);
  if (field.type === 'point') return placeControl(slot);
  if (field.list) return listControl(slot);
  if (field.type !== 'record') return typedControl(slot, values, field.name);
  return make('div', { class: 'item' }, recordControls(editor, field.fields, values[field.name], `${key}.`));
}

/**
 * A list of points and the point after it are plotted together, as a way and its end.
 * @param {Editor} editor
 * @param {Object[]} fields
 * @param {Object} values
 * @param {string} [prefix]
 * @param {Object[]} [others]
 * @returns {Element[]}
 */
function recordControls(editor, fields, values, prefix = '', others = []) {
  const shown = fields.filter((field) => !field.hidden && applies(field, values));
  const isWay = (index) => index >= 0 && index + 1 < shown.length && shown[index].type === 'point' && shown[index].list
    && shown[index + 1].type === 'point' && !shown[index + 1].list;
  const labelled = (label, help, content) => make('div', { 'class': 'field', 'role': 'group', 'aria-label': label },
    make('h4', {}, label), content, help && make('small', {}, help));

  return shown.map((field, index) => {
    const slot = { field, fields, values, others, editor, key: prefix + field.name };
    const helpIsForTyping = field.sequence || (field.offered && !field.list);

    if (isWay(index - 1)) return null;
    if (isWay(index)) return labelled(say('route'), shown[index + 1].help, routeControl(slot, shown[index + 1]));
    if (field.type === 'bool' && !field.list) return switchControl(slot);
    return labelled(field.label, !helpIsForTyping && field.help, control(slot));
  });
}

/** @returns {string[]} What is wrong with one value, or one item of a list. */
function valueFaults(field, value) {
  const inRange = value !== null && value >= field.min && value <= field.max;

  if (field.type === 'record') return recordFaults(field.fields, value);
  if (field.options) {
    const known = field.options.some((option) => optionValue(field, option) === value);
    return known || (value === null && !field.required && !field.offered) ? [] : [say('needed', field.label)];
  }
  if (field.type === 'int' && !(inRange && Number.isInteger(value))) {
    return [say('wholeRange', field.label, field.min, field.max)];
  }
  if (field.type === 'number' && !inRange) return [say('range', field.label, field.min, field.max)];
  if ((field.required || field.type === 'date') && (value === null || !String(value).trim())) return [say('needed', field.label)];
  return [];
}

/** @returns {string[]} */
function listFaults(field, items) {
  const faults = items.flatMap((item) => valueFaults(field, item));

  if (items.length < field.fewest) faults.push(say('tooFew', field.label, field.fewest));
  for (const part of (field.fields || []).filter(({ shared, options }) => shared && options)) {
    const left = part.options.filter((option) => !items.some((item) => item[part.name].includes(option.value)));
    if (left.length > 0) faults.push(say('unshared', left.map((option) => option.label).join(', ')));
  }
  return faults;
}

/** @returns {string[]} What is wrong with a record, in the player's language. */
function recordFaults(fields, values) {
  return fields.filter((field) => !field.hidden && applies(field, values))
    .flatMap((field) => (field.list ? listFaults : valueFaults)(field, values[field.name]));
}
