/* Orders as text, in the grammar of docs/orders-text.md. Its keywords are the same in every language. */
/* global DATA, applies, remember, recall */
/* exported writeLetter */

const BARE = /^[\p{L}\p{Nd}][\p{L}\p{Nd}.'/&-]*( [\p{L}\p{Nd}.'/&-]+)*$/u;

/**
 * @param {string} text
 * @returns {string} In quotes, unless no mailer could mistake it.
 */
function writeText(text) {
  if (text.length <= 40 && BARE.test(text) && !/^none$|orders/i.test(text)) return text;
  const escaped = text.replace(/[\\">]/g, '\\$&').replace(/\n/g, '\\n')
    .replace(/^ | $| (?= )| (?=orders)/gi, '\\_')
    .replace(/(?! )[\p{Z}\p{Cc}\p{Cf}\u201c-\u201e]/gu, (odd) =>
      (odd.length > 1 ? odd : `\\u${odd.charCodeAt(0).toString(16).padStart(4, '0')}`));
  return `"${escaped}"`;
}

const foldName = (name) => name.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** A name, with its id unless it is plainly the only one. */
function writeReference(id) {
  const name = DATA.names[id];
  if (!name) return id;
  const alone = Object.values(DATA.names).filter((other) => foldName(other) === foldName(name)).length === 1;
  return alone ? writeText(name) : `${writeText(name)} ${id}`;
}

function writeValue(field, value) {
  if (value === null || value === '') return 'none';
  if (field.type === 'bool') return value ? 'yes' : 'no';
  if (field.type === 'text') return writeText(value);
  if (field.type === 'ref') return writeReference(value);
  if (field.type === 'number') return value.toFixed(9).replace(/\.?0+$/, '');
  return String(value);
}

/** @returns {string[]} */
function writeField(field, value, prefix) {
  const name = prefix + field.name.replace(/_/g, ' ');

  if (field.type !== 'record') {
    const items = (field.list ? value : [value]).map((item) => writeValue(field, item));
    return [`${name}: ${items.join(field.type === 'point' ? '; ' : ', ') || 'none'}`];
  }
  if (!field.list) return writeRecord(field.fields, value, `${name}.`);
  return [`${name}:${value.length ? '' : ' none'}`, ...value.flatMap((item) =>
    writeRecord(field.fields, item, '').map((line, index) => (index ? '  ' : '- ') + line))];
}

/** A list of records comes last, since it would claim the lines that follow it. */
function writeRecord(fields, values, prefix) {
  const claims = (field) => field.list && field.type === 'record';
  return [...fields.filter((field) => !claims(field)), ...fields.filter(claims)]
    .flatMap((field) => writeField(field, values[field.name], prefix));
}

/** @param {Order} order */
function writeOrder({ form, values }) {
  const subject = form.subject ? ` for ${writeReference(values[form.subject])}` : '';
  const given = form.fields.filter((field) =>
    field.name !== form.subject && (field.settled || (!field.hidden && applies(field, values))));
  return [`Orders${subject} (${form.command})`, ...writeRecord(given, values, ''), ''];
}

/**
 * The revision goes up whenever the orders differ from the last that were written.
 * @param {Order[]} orders
 * @returns {string}
 */
function writeLetter(orders) {
  const { head } = DATA;
  const body = orders.flatMap(writeOrder).join('\n');
  const last = recall('letter') || { revision: 0 };
  const revision = Math.max(head.revision, last.revision + (last.body === body && last.turn === head.turn ? 0 : 1));

  remember('letter', { revision, body, turn: head.turn });
  return ['ACETATE ORDERS', `Campaign: ${writeText(head.title)}`, `Campaign id: ${head.campaign}`,
    `Player: ${writeText(head.player)}`, `Turn: ${head.turn}`, `Revision: ${revision}`, `Token: ${head.token}`, '', body,
    'END OF ORDERS', ''].join('\n');
}
