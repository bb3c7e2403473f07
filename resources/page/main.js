/* The tabs, and handing the orders over. */
/* global DATA, say, make, button, MapView, Editor, isSent, faultsOf, writeLetter */

const map = new MapView((id) => {
  const order = id && editor.orders.find(({ form, values }) => values[form.subject] === id);
  if (order) edit(order);
  return Boolean(order);
});
const editor = new Editor(map, () => showTab('send'));

/** @param {Order} order */
function edit(order) {
  showTab('orders');
  editor.open(order);
}

/**
 * @param {HTMLTextAreaElement} area
 * @returns {Promise<boolean>} The newer way is not open to a local file in every browser.
 */
async function copy(area) {
  area.select();
  try {
    await navigator.clipboard.writeText(area.value);
    return true;
  } catch (error) {
    return document.execCommand('copy');
  }
}

/**
 * @param {Order[]} orders
 * @returns {Element[]}
 */
function handOver(orders) {
  const letter = writeLetter(orders);
  const unseen = editor.toDo.map((order) => order.form.title);
  const outcome = make('p', { role: 'status', class: 'outcome' });
  const area = make('textarea', {
    'id': 'letter', 'readonly': true, 'rows': letter.split('\n').length + 2, 'aria-label': say('letter'),
  }, letter);
  const tell = (name) => {
    outcome.textContent = say(name);
  };

  return [make('p', {}, say('sendHow')),
    unseen.length > 0 && make('p', { class: 'notice' }, say('unseen', unseen.join('; '))),
    make('div', { class: 'actions' },
      button(say('copy'), async () => tell(await copy(area) ? 'copied' : 'copyByHand'), { class: 'suggested' }),
      make('a', {
        class: 'button',
        download: DATA.file,
        href: `data:application/octet-stream,${encodeURIComponent(letter)}`,
        click: () => tell('saved'),
      }, say('save'))),
    outcome, area];
}

function showLetter() {
  const panel = document.getElementById('send');
  const orders = editor.orders.filter(isSent);
  const faulty = orders.filter((order) => faultsOf(order, editor.orders).length > 0);
  const mend = (order) => make('section', { class: 'order' },
    button([make('b', {}, order.form.title), editor.badge(order)], () => edit(order), { class: 'heading' }));

  panel.textContent = '';
  if (orders.length === 0) panel.append(make('p', { class: 'empty' }, say('nothingToSend')));
  else if (faulty.length > 0) panel.append(make('p', {}, say('mendFirst')), ...faulty.map(mend));
  else panel.append(make('div', {}, handOver(orders)));
}

/** @param {string} name */
function showTab(name) {
  document.body.dataset.tab = name;
  for (const tab of document.querySelectorAll('nav button')) tab.setAttribute('aria-current', tab.dataset.tab === name);
  document.querySelector('main').scrollTop = 0;
  if (name === 'orders') editor.open(editor.current || editor.toDo[0] || null);
  else if (name !== 'map') map.setOverlay({ shapes: [], chosen: [], lit: [] });
  if (name === 'send') showLetter();
}

for (const tab of document.querySelectorAll('nav button')) tab.addEventListener('click', () => showTab(tab.dataset.tab));
showTab('report');
