// Lays out the page, and draws each chart when the reader comes near it.

const page = JSON.parse(document.getElementById('data').textContent);
const cards = new Map();

function needsWidth({kind, columns, rows}) {
  if (rows.length === 0) return false;
  if (kind === 'table') return columns.length > 4;
  return kind === 'map' || kind === 'heatmap' || (['date', 'time'].includes(columns[0].scale) && rows.length > 60);
}

// Figures go two to a row, in their order. One that has no partner takes the whole row.
function figureGrid(figures) {
  let waiting = null;
  return element(
    'div',
    {class: 'figures'},
    ...figures.map(figure => {
      const card = new FigureCard(figure, page.csvGuard);
      cards.set(card.element, card);
      const paired = waiting !== null && !needsWidth(figure);
      if (paired) waiting.classList.remove('wide');
      else card.element.classList.add('wide');
      waiting = paired || needsWidth(figure) ? null : card.element;
      return card.element;
    }),
  );
}

const sections = page.sections.map(({title, note, figures}, index) =>
  element(
    'section',
    {id: `section-${index + 1}`},
    title && element('h2', {}, title),
    note && element('p', {class: 'note'}, note),
    figureGrid(figures),
  ),
);

const contents =
  sections.length > 1 &&
  cards.size > 4 &&
  element(
    'nav',
    {'aria-label': 'Contents'},
    ...sections.map((section, index) => element('a', {href: `#${section.id}`}, page.sections[index].title)),
  );

document.title = page.title;
document.body.append(
  element(
    'header',
    {},
    element('h1', {}, page.title),
    themeSwitch(() => cards.forEach(card => card.redraw())),
    element('ul', {class: 'facts'}, ...page.facts.map(fact => element('li', {}, fact))),
    contents,
  ),
  element('main', {}, ...sections),
  element(
    'footer',
    {},
    'Made by Wayload and drawn by Apache ECharts. This file holds all its data, and needs no network.',
  ),
);

const nearby = new IntersectionObserver(
  entries => entries.filter(entry => entry.isIntersecting).forEach(entry => cards.get(entry.target).open()),
  {rootMargin: '300px'},
);
cards.forEach(card => nearby.observe(card.element));
addEventListener('beforeprint', () => cards.forEach(card => card.open()));
