// One figure: its caption, its chart, and its SQL and data.
//
// A kind of chart turns a figure into null, if there is nothing to draw, or into:
//   option(view), legend(view)  what the library draws, and the elements above it
//   remarks, strays             sentences beneath it; the second is about rows that it starts out without
//   height, overlays, zoomable  optional; the last says that it has a slider
// A view is the theme, the size, and what the reader has chosen.

const CHARTS = {line: xyChart, area: xyChart, share: xyChart, bar: xyChart, heatmap: heatmapChart, map: mapChart};

const message = (text, kind = '') => element('p', {class: `message ${kind}`}, text);

class FigureCard {
  #figure;
  #legend = element('div', {class: 'legend'});
  #stage = element('div', {class: 'stage'});
  #remarks = element('p', {class: 'remarks'});
  #redraw = null;
  #opened = false;

  constructor(figure, csvGuard) {
    this.#figure = figure;
    const {id, kind, title, note, problem, rows, sql} = figure;
    const caption = element('figcaption', {}, element('h3', {}, title), note && element('p', {class: 'note'}, note));
    this.element = element('figure', {'data-figure': id, class: kind}, caption, this.#legend, this.#stage);
    if (problem) this.#stage.append(message(problem, 'problem'));
    else if (rows.length === 0) this.#stage.append(message('No rows to show.'));
    else if (kind === 'table') this.#stage.append(rowsTable(figure));
    else
      this.#stage.append(
        element('div', {
          class: 'chart',
          role: 'img',
          'aria-label': `${title}: ${kind} chart of ${counted(rows.length, 'row')}`,
        }),
      );

    this.element.append(
      element(
        'div',
        {class: 'tools'},
        this.#remarks,
        element(
          'div',
          {class: 'buttons'},
          sql && this.#disclosure('SQL', () => sqlPanel(sql)),
          rows.length > 0 && kind !== 'table' && this.#disclosure('Data', () => rowsTable(figure)),
          rows.length > 0 && button('CSV', () => downloadCsv(figure, csvGuard), {title: 'Download all rows'}),
        ),
      ),
    );
  }

  #disclosure(label, build) {
    let panel = null;
    return button(
      label,
      control => {
        if (panel) panel.hidden = !panel.hidden;
        else panel = this.element.appendChild(build());
        control.setAttribute('aria-expanded', !panel.hidden);
      },
      {'aria-expanded': false},
    );
  }

  // Draws the chart, unless that is done.
  open() {
    const surface = this.#stage.querySelector('.chart');
    if (this.#opened || !surface) return;
    this.#opened = true;
    try {
      const chart = CHARTS[this.#figure.kind](this.#figure);
      if (chart) this.#mount(chart, surface);
      else this.#stage.replaceChildren(message('No values to draw.'));
    } catch (error) {
      console.error(error);
      this.#stage.replaceChildren(message(`Cannot draw this chart: ${error.message}`, 'problem'));
    }
  }

  redraw() {
    this.#redraw?.();
  }

  #mount(chart, surface) {
    if (chart.height) surface.style.height = `${chart.height}px`;
    const instance = echarts.init(surface, null, {locale: 'EN'});
    const view = {hidden: new Set(), showAll: false};
    const draw = () => instance.setOption(chart.option(view), {notMerge: true});
    this.#redraw = view.redraw = () => {
      Object.assign(view, {theme: currentTheme(), width: surface.clientWidth, height: surface.clientHeight});
      const focused = [...this.#legend.children].indexOf(document.activeElement);
      this.#legend.replaceChildren(...chart.legend(view));
      this.#legend.children[focused]?.focus();
      draw();
    };
    view.redraw();
    if (chart.zoomable) steerSlider(surface, instance, view);
    new ResizeObserver(() => {
      if (surface.clientWidth === view.width && surface.clientHeight === view.height) return;
      instance.resize();
      view.redraw();
    }).observe(surface);

    this.#stage.append(...(chart.overlays?.(surface, draw) ?? []));
    this.#remarks.append([...chart.remarks, chart.strays].filter(Boolean).join(' '));
    if (!chart.strays) return;
    this.#remarks.append(
      ' ',
      button('Show all', control => {
        Object.assign(view, {showAll: !view.showAll, window: null});
        control.textContent = view.showAll ? 'Zoom back' : 'Show all';
        view.redraw();
      }),
    );
  }
}

function sqlPanel(sql) {
  const code = element('pre', {}, sql);
  const copy = button('Copy', async control => {
    try {
      await navigator.clipboard.writeText(sql);
      control.textContent = 'Copied';
    } catch {
      // Browsers keep the clipboard from pages that come over plain HTTP.
      getSelection().selectAllChildren(code);
      control.textContent = 'Selected: copy it with the keyboard';
    }
    setTimeout(() => (control.textContent = 'Copy'), 2500);
  });
  return element('div', {class: 'panel'}, code, copy);
}
