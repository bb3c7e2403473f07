/* What the page's scripts share. They run as one, in the order that office/page/press.c gives, and hold neither rules
 * nor wording. */
/* exported DATA, fill, say, make, makeSvg, button, clone, remember, recall */

/** @typedef {[number, number]} Point Metres east and south of the map's corner. */

const DATA = JSON.parse(document.getElementById('data').textContent);

const fill = (wording, ...values) => wording.replace(/\{\}/g, () => String(values.shift()));

/**
 * @param {string} name
 * @param {...(string|number)} values One for each {} in the wording.
 * @returns {string}
 */
function say(name, ...values) {
  return fill(DATA.words[name], ...values);
}

/**
 * @param {Element} element
 * @param {Object} attributes Functions become listeners. False, null and undefined are left out.
 * @param {Array} children Strings become text, never markup.
 * @returns {Element}
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const make = (tag, attributes = {}, ...children) => furnish(document.createElement(tag), attributes, children);

const makeSvg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const button = (label, click, attributes = {}) => make('button', { type: 'button', click, ...attributes }, label);

const clone = (value) => JSON.parse(JSON.stringify(value));

/* Some browsers give a local file no storage. Then things are remembered only while the page is open. */
const memory = new Map();
const storageKey = (name) => `acetate/${DATA.head.campaign}/${DATA.head.token}/${name}`;

/**
 * @param {string} name
 * @param {*} value
 */
function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(storageKey(name), text);
    memory.delete(name);
  } catch (error) {
    memory.set(name, text);
  }
}

/**
 * @param {string} name
 * @returns {*} Null if nothing is remembered.
 */
function recall(name) {
  try {
    return JSON.parse(memory.get(name) || localStorage.getItem(storageKey(name)));
  } catch (error) {
    return null;
  }
}
