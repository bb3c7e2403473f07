/* A list whose items depend on those before, read from a table of what may follow what. See umpire/choices.h. */
/* global say, make, button, chip, regionNumbered, regionPicture, DRAFT_COLOUR */
/* exported sequenceControl */

/**
 * @param {Object} table
 * @param {Object} state
 * @param {Object[]} taken The steps so far.
 * @returns {Object[]} Each step that may come next, with its chance and the state that it leads to.
 */
function nextSteps(table, state, taken) {
  return table.steps.flatMap((step, index) => {
    const move = state.moves.find(([number]) => number === step.move);
    const clashes = taken.some((earlier) => earlier.clashes.includes(index));
    return move && !clashes ? [{ ...step, state: table.states[move[1]], chance: move[2] }] : [];
  });
}

/**
 * Follows the table, passing over any item that it does not allow.
 * @param {Object} table
 * @param {string[]} items
 * @returns {{taken: Object[], state: Object}}
 */
function followTable(table, items) {
  const words = (text) => text.split(' ').sort().join(' ');
  const taken = [];
  let state = table.states[table.states.length - 1];

  for (const item of items) {
    const step = nextSteps(table, state, taken).find(({ value }) => words(value) === words(item));
    if (!step) continue;
    taken.push(step);
    state = step.state;
  }
  return { taken, state };
}

/** Bars the choices that the state does not allow, and moves to the nearest that it does. */
function govern({ field, fields, values, editor }, state) {
  const governed = fields.find(({ name }) => name === field.sequence.governs);
  if (!governed) return;

  const all = governed.options.map((option) => option.value);
  const allowed = all.filter((value, index) => state.allows & (1 << index));
  const distance = (value) => Math.abs(all.indexOf(value) - all.indexOf(values[governed.name]));
  editor.barred[governed.name] = all.filter((value) => !allowed.includes(value));
  values[governed.name] = allowed.sort((a, b) => distance(a) - distance(b))[0];
}

/** @returns {Element|null} A closer look at where the steps end. */
function sketchSteps(editor, taken) {
  const stops = taken.filter((step) => step.travels).map((step) => regionNumbered(step.regions[0]));
  const middles = stops.map(({ at, size }) => at.map((metres, axis) => metres + size[axis] / 2));

  editor.overlay.chosen.push(...taken.filter((step) => !step.travels).flatMap((step) => step.regions));
  editor.overlay.shapes.push({ kind: 'draft', points: [editor.origin, ...middles].filter(Boolean), colour: DRAFT_COLOUR });
  return stops.length > 0 ? regionPicture(stops[stops.length - 1]) : null;
}

/** Narrows a group's steps to one, a region at a time. */
function regionChooser(slot, steps, add) {
  const { editor } = slot;
  const { group, regions } = editor.picking;
  const fitting = steps.filter((step) => step.group === group && regions.every((number) => step.regions.includes(number)));
  const lit = [...new Set(fitting.flatMap((step) => step.regions))].filter((number) => !regions.includes(number));
  const onRegion = (number) => {
    const step = fitting.find((one) => one.regions.length === regions.length + 1 && one.regions.includes(number));
    if (step) add(step);
    else {
      regions.push(number);
      editor.render();
    }
  };

  Object.assign(editor.overlay, { prompt: `${group} · ${say(regions.length ? 'tapAnother' : 'tapRegion')}`, lit, onRegion });
  editor.overlay.chosen.push(...regions);
  return make('div', { class: 'chips' }, make('output', {}, [group, ...regions].join(' ')),
    lit.sort((a, b) => a - b)
      .map((number) => chip(slot, { value: number, label: String(number) }, undefined, () => onRegion(number))),
    button('×', () => editor.pick(null), { 'class': 'chip quiet', 'aria-label': say('cancel') }));
}

/** @param {Slot} slot */
function sequenceControl(slot) {
  const { field, values, editor, key } = slot;
  const { taken, state } = followTable(field.sequence, values[field.name]);
  const steps = nextSteps(field.sequence, state, taken);
  const set = (changed) => {
    values[field.name] = changed.map((step) => step.value);
    editor.picking = null;
    editor.changed();
  };
  const add = (step) => set([...taken, step]);
  const groupChip = (group) => {
    const first = steps.find((step) => step.group === group);
    const begin = () => (first.regions.length ? editor.pick({ key, group, regions: [] }) : add(first));
    return chip(slot, { value: group, label: group }, undefined, begin, !first);
  };
  const row = (step) => make('li', {}, make('b', {}, step.label),
    make('output', {}, step.chance, make('small', {}, say('carriedOut'))),
    button('×', () => set(taken.filter((other) => other !== step)),
      { 'class': 'quiet', 'aria-label': `${say('remove')}: ${step.label}` }));
  const groups = steps.length > 0 ? [...new Set(field.sequence.steps.map((step) => step.group))] : [];

  values[field.name] = taken.map((step) => step.value);
  govern(slot, state);
  editor.figure = sketchSteps(editor, taken);
  return [make('ol', { class: 'steps' }, taken.map(row)),
    editor.isPicking(key) ? regionChooser(slot, steps, add) : make('div', { class: 'chips' }, groups.map(groupChip))];
}
