// A figure's rows, as a table and as CSV.

const MAX_TABLE_ROWS = 500;

// As text, so that no digit is lost.
const grouped = text => text.replace(/^-?\d+/, whole => whole.replace(/\B(?=(\d{3})+$)/g, ','));

function rowsTable({title, columns, rows}) {
  // A column with no more than four digits may hold years.
  const long = columns.map(({scale}, at) => scale === 'number' && rows.some(row => /^-?\d{5}/.test(row[at])));
  const cell = (text, at) =>
    text === null
      ? element('td', {class: `${columns[at].scale} null`}, '–')
      : element('td', {class: columns[at].scale}, long[at] ? grouped(text) : text);
  const table = element(
    'table',
    {},
    element(
      'thead',
      {},
      element('tr', {}, ...columns.map(({name, scale}) => element('th', {class: scale, scope: 'col'}, name))),
    ),
    element('tbody', {}, ...rows.slice(0, MAX_TABLE_ROWS).map(row => element('tr', {}, ...row.map(cell)))),
  );
  return element(
    'div',
    {class: 'panel'},
    element('div', {class: 'scroller', tabindex: 0, role: 'region', 'aria-label': `Data of ${title}`}, table),
    rows.length > MAX_TABLE_ROWS &&
      element(
        'p',
        {class: 'remarks'},
        `The first ${MAX_TABLE_ROWS} of ${counted(rows.length, 'row')}. The CSV has all.`,
      ),
  );
}

// An apostrophe goes before text that a spreadsheet would run, as in an export. Empty text is quoted, and null is not.
function csvText({columns, rows}, guard) {
  const [formula, number] = [guard.formula, guard.number].map(pattern => new RegExp(`^(?:${pattern})$`));
  const field = (text, isText) => {
    if (text === null) return '';
    const safe = isText && formula.test(text) && !number.test(text) ? `'${text}` : text;
    return /^$|[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  const header = columns.map(({name}) => field(name, true));
  const records = rows.map(row => row.map((text, at) => field(text, columns[at].scale === 'text')));
  return [header, ...records].map(fields => `${fields.join()}\n`).join('');
}

function downloadCsv(figure, guard) {
  const href = URL.createObjectURL(new Blob([csvText(figure, guard)], {type: 'text/csv;charset=utf-8'}));
  element('a', {href, download: `${figure.id.replace(/[^\p{L}\p{N}_-]+/gu, '-') || 'data'}.csv`}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
