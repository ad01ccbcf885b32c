// A figure's rows, as a table and as CSV.

const MAX_TABLE_ROWS = 500;

// Long numbers are grouped as text, so that no digit is lost. Those of four digits may be years.
function cellText(text, scale) {
  if (scale !== 'number') return text;
  return text.replace(/^-?\d{5,}/, whole => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

function rowsTable({title, columns, rows}) {
  const cell = (text, {scale}) =>
    element('td', {class: text === null ? `${scale} null` : scale}, text === null ? '–' : cellText(text, scale));
  const table = element('table', {},
    element('thead', {}, element('tr', {}, ...columns.map(({name, scale}) => element('th', {class: scale, scope: 'col'}, name)))),
    element('tbody', {}, ...rows.slice(0, MAX_TABLE_ROWS).map(row => element('tr', {}, ...row.map((text, at) => cell(text, columns[at]))))));
  return element('div', {class: 'panel'},
    element('div', {class: 'scroller', tabindex: 0, role: 'region', 'aria-label': `Data of ${title}`}, table),
    rows.length > MAX_TABLE_ROWS && element('p', {class: 'remarks'}, `The first ${MAX_TABLE_ROWS} of ${counted(rows.length, 'row')}. The CSV has all.`));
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
