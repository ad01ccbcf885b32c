// A number for each x and y, as a colour.

// Missing days are filled in as empty cells, up to this many.
const MAX_FILLED_CELLS = 4000;

// Numbers and times are put in order, and the rest is taken as it comes.
function cellScale(figure, column) {
  const {scale} = figure.columns[column];
  const texts = figure.rows.map(row => row[column]);
  const timed = isTimeline(figure, column);
  if (!timed && scale !== 'number') return categories(texts);

  const read = timed ? toMillis : toNumber;
  const focus = timed ? focusOf(figure, column) : {span: [-Infinity, Infinity]};
  const present = [...new Set(texts.map(read))].filter(value => value !== null).sort(ascending);
  const inFocus = present.filter(value => within(focus.span, value));
  // A day without rows needs a cell to be shaded in, even if every other day is one.
  const filled = timed ? evenlyFilled(inFocus, figure.gaps.length > 0 ? DAY : Infinity) : [];
  const values = [...new Set([...present, ...filled])].sort(ascending);
  const positions = new Map(values.map((value, index) => [value, index]));
  const positionsIn = span => extent(values.filter(value => within(span, value)).map(value => positions.get(value)));
  return {
    timed,
    labels: values.map(value => (timed ? timeText(value, scale) : ungrouped(value))),
    place: text => positions.get(read(text)) ?? null,
    text: index => (timed ? timeWithWeekday(values[index], scale) : ungrouped(values[index])),
    strays: focus.strays,
    window: positionsIn(focus.span),
    gaps: timed
      ? figure.gaps
          .map(spanOfDays)
          .map(positionsIn)
          .filter(([first]) => Number.isFinite(first))
      : [],
  };
}

// Every step from the first to the last, if the values keep to one. Months do not.
function evenlyFilled(values, largestStep) {
  const step = Math.min(largestStep, smallestStep(values));
  const count = (values.at(-1) - values[0]) / step + 1;
  const even = count > 1 && count <= MAX_FILLED_CELLS && values.every(value => (value - values[0]) % step === 0);
  return even ? Array.from({length: count}, (_, index) => values[0] + index * step) : [];
}

function heatmapChart(figure) {
  const {columns, rows, unit} = figure;
  const [x, y] = [0, 1].map(column => cellScale(figure, column));
  const placed = rows
    .map(row => [x.place(row[0]), y.place(row[1]), toNumber(row[2])])
    .filter(([a, b]) => a !== null && b !== null);
  const valued = placed.filter(([, , value]) => value !== null);
  const width = x.labels.length;
  const cells = [...sumsByX(valued.map(([a, b, value]) => [b * width + a, value]))].map(([at, sum]) => [
    at % width,
    Math.floor(at / width),
    sum,
  ]);
  if (cells.length === 0) return null;

  const zoomable = width > 100;
  const windowOf = (scale, view) => (!view.showAll && scale.window) || [0, scale.labels.length - 1];
  const range = view =>
    extent(cells.filter(([a, b]) => within(windowOf(x, view), a) && within(windowOf(y, view), b)).map(cell => cell[2]));

  function option(view) {
    const {theme} = view;
    const [min, max] = range(view);
    const axis = (scale, maxLength, rest) => {
      const [first, last] = windowOf(scale, view);
      // A date is wider than its cell, and the first would be cut off.
      const labelStyle = scale === x && x.timed && last - first > 12 ? {showMinLabel: false} : {};
      return axisOption(theme, {...categoryAxis(scale.labels, maxLength, labelStyle), min: first, max: last, ...rest});
    };
    const roomy = view.width / width > 14 && y.labels.length <= 40;
    return {
      ...baseOption(theme, {
        formatter: ({value: [a, b, value], color}) =>
          tip(x.text(a), [
            {name: columns[1].name, value: y.text(b)},
            {colour: color, name: columns[2].name, value: amountText(value, unit)},
          ]),
      }),
      grid: {containLabel: true, left: 6, right: 16, top: 24, bottom: zoomable ? 48 : 24},
      graphic: [nameAbove(theme, columns[1].name)],
      xAxis: axis(x, 20, nameBelow(columns[0].name)),
      yAxis: axis(y, Math.min(40, Math.floor(view.width / 22)), {inverse: columns[1].scale !== 'number'}),
      dataZoom: zoomable ? [slider(view, {xAxisIndex: 0, bottom: 6, height: 12})] : [],
      visualMap: {show: false, seriesIndex: 0, min: min < max ? min : max - 1, max, inRange: {color: theme.ramp}},
      series: [
        {
          type: 'heatmap',
          data: cells,
          progressive: 0,
          itemStyle: roomy ? {borderColor: theme.card, borderWidth: 1} : {},
          emphasis: {itemStyle: {borderColor: theme.ink, borderWidth: 1}},
        },
        gapStripes(theme, x.gaps, 'x'),
        gapStripes(theme, y.gaps, 'y'),
      ],
    };
  }

  return {
    option,
    zoomable,
    height: Math.min(560, Math.max(240, 100 + 17 * y.labels.length)),
    legend: view => rampLegend(view.theme.ramp, range(view), unit, unit || columns[2].name),
    strays: x.strays ?? y.strays,
    remarks: [
      leftOut(rows.length - placed.length),
      addedUp(valued.length - cells.length),
      (x.timed || y.timed) && gapRemark(figure),
    ],
  };
}

// Shades whole columns of cells, or whole rows. The library's own marks end in the middle of a cell.
function gapStripes(theme, gaps = [], axis) {
  const [side, length] = axis === 'x' ? [0, 'width'] : [1, 'height'];
  return {
    type: 'custom',
    silent: true,
    clip: true,
    encode: {[axis]: 0},
    data: gaps.flatMap(([first, last]) => Array.from({length: last - first + 1}, (_, at) => [first + at])),
    renderItem: ({coordSys: grid}, api) => {
      const centre = api.coord([api.value(0), api.value(0)])[side];
      const size = api.size([1, 1])[side];
      return {
        type: 'rect',
        shape: {...grid, [axis]: centre - size / 2, [length]: size},
        style: {fill: gapColour(theme)},
      };
    },
  };
}
