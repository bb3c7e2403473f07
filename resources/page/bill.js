/* The running total of an order, from the prices that came with its form. */
/* global say, fill, make, applies, optionValue */
/* exported billLine, billFaults */

/** @returns {{spent: number, funds: number}} */
function tally({ form, values }) {
  const sum = { spent: 0, funds: form.bill.funds };
  const countOf = (value) => (Array.isArray(value) ? value.length : value || 0);

  for (const field of form.fields.filter((each) => applies(each, values))) {
    const chosen = [values[field.name]].flat()
      .flatMap((value) => (field.options || []).filter((option) => optionValue(field, option) === value));
    const times = field.times ? countOf(values[field.times]) : 1;

    if (field.price) sum.spent += field.price * countOf(values[field.name]);
    for (const { price = 0, held = 0, funds = 0 } of chosen) {
      sum.spent += price * Math.max(times - held, 0);
      sum.funds += funds;
    }
  }
  return sum;
}

/** Orders that share their funds are given the most that any of them has, so that none is faulted wrongly. */
function billOf(order, orders) {
  const sums = (order.form.bill.pooled ? orders.filter(({ form }) => form.command === order.form.command) : [order]).map(tally);
  return { spent: sums.reduce((all, { spent }) => all + spent, 0), funds: Math.max(...sums.map(({ funds }) => funds)) };
}

/** @returns {string[]} */
function billFaults(order, orders) {
  const { spent, funds } = order.form.bill ? billOf(order, orders) : {};
  return spent > funds ? [say('overspent', spent - funds)] : [];
}

/** @returns {Element} It is empty for a form with no bill. */
function billLine(order, orders) {
  const { spent, funds } = order.form.bill ? billOf(order, orders) : {};
  return make('output', { class: spent > funds ? 'bill over' : 'bill' },
    order.form.bill && fill(order.form.bill.wording, spent, funds));
}
