// Lines, areas, shares and bars.

const MAX_TIP_LINES = 12;
const MAX_BARS_IN_VIEW = {alone: 40, grouped: 30};

// The height comes first, since the library stacks the first number, whichever axis it is on.
const datum = ([x, height, value = height]) => [height, x, value];

function xyChart(figure) {
  const {kind, unit, columns} = figure;
  const x = xScale(figure);
  const {series, xs, remarks} = readSeries(figure, x);
  if (!series.some(({points}) => points.some(([, y]) => y !== null))) return null;

  const timed = x.type === 'time';
  const focus = timed ? focusOf(figure, 0) : {span: [-Infinity, Infinity]};
  const gaps = timed ? figure.gaps.map(spanOfDays) : [];
  const longest = x.labels ? extent(xs.map(at => x.text(at).length))[1] : 0;
  // Upright bars need every name to fit beneath its bar on a phone. Numbers may be skipped instead.
  const sideways = kind === 'bar' && columns[0].scale === 'text' && xs.length * (longest + 1) > 42;
  const barsInView = Math.min(xs.length, MAX_BARS_IN_VIEW[series.length > 1 ? 'grouped' : 'alone']);
  const zoomable = sideways ? xs.length > barsInView : xs.length > (timed ? 60 : 200);
  const whole = series.every(({points}) => points.every(([, y]) => Number.isInteger(y ?? 0)));
  const axisUnit = kind === 'share' ? '%' : unit;
  const quantity = columns[1].scale !== 'number' ? columns[2].name : series.length === 1 ? series[0].name : '';
  // Ticks carry the units % and bytes themselves.
  const measure = unit === '' || unit === '%' || unit === 'bytes' ? quantity : unit;
  const highest = extent(series.flatMap(({points}) => points.map(([, y]) => y ?? 0)))[1];
  const endsAtHundred = kind === 'share' || (unit === '%' && kind !== 'area' && highest > 90 && highest <= 100);

  function barSeries(shown) {
    return shown.map(({points}) => ({
      type: 'bar',
      data: [...sumsByX(points)].map(datum),
      encode: sideways ? {x: 0, y: 1} : {y: 0, x: 1},
      barMaxWidth: 44,
      barMinWidth: 1,
      barGap: '8%',
      barCategoryGap: '26%',
      large: points.length > 2000,
    }));
  }

  function lineSeries(shown, theme) {
    const breaks = x.labels ? xs : gaps.map(([from]) => from);
    const layers = kind === 'line' ? shown.map(({points}) => points) : stackedPoints(shown, xs, kind === 'share');
    return layers.map((points, at) => {
      const data = brokenAt(points, breaks);
      const lone = lonePoints(data);
      const dashes = ['solid', 'dashed', 'dotted'][Math.floor(shown[at].index / theme.series.length) % 3];
      return {
        type: 'line',
        data: data.map(datum),
        encode: {y: 0, x: 1},
        symbol: 'circle',
        showSymbol: lone.size > 0,
        showAllSymbol: true,
        symbolSize: ([, place]) => (lone.size === 0 || lone.has(place) ? 7 : 0),
        // An outline would show a layer of zeros along the top of those below.
        lineStyle: {width: kind !== 'line' ? 0 : data.length > 300 ? 1.3 : 2, type: dashes},
        ...(kind !== 'line' && {stack: 'all', areaStyle: {opacity: 0.88}}),
      };
    });
  }

  function placeAxis(view, span) {
    const {name, scale} = columns[0];
    if (sideways) return {...categoryAxis(x.labels, Math.min(48, Math.floor(view.width / 15))), inverse: true};
    const asNumbers = scale === 'number' && {formatter: index => drawable(x.labels[index]?.replace(/\.0+$/, ''))};
    if (x.labels) return {...categoryAxis(x.labels, 20, asNumbers), ...nameBelow(name), boundaryGap: kind === 'bar'};
    const inView = xs.filter(at => within(span, at));
    const [min, max] = extent(inView);
    const splitNumber = Math.max(3, Math.floor(view.width / 110));
    if (!timed) {
      const axisLabel = {
        formatter: value => tickText(value),
        showMinLabel: Number.isInteger(min),
        showMaxLabel: Number.isInteger(max),
      };
      return {
        type: 'value',
        ...(min < max && {min, max}),
        splitNumber,
        minInterval: xs.every(Number.isInteger) ? 1 : 0,
        splitLine: {show: false},
        axisLabel,
        ...nameBelow(name),
      };
    }
    const margin = min === max ? DAY : kind === 'bar' ? smallestStep(inView) / 2 : 0;
    return {
      ...timeAxis([min - margin, max + margin], scale),
      splitNumber,
      ...nameBelow(timeAxisName(name, [min, max])),
    };
  }

  function tipOf(hits) {
    const valueOf = ({value}) => value.at(-1);
    const valued = hits.filter(hit => valueOf(hit) !== null && hit.value[1] === hits[0].value[1]);
    if (valued.length === 0) return '';
    if (valued.length > MAX_TIP_LINES) valued.sort((a, b) => valueOf(b) - valueOf(a));
    const lines = valued.slice(0, MAX_TIP_LINES).map(hit => {
      const {name} = series[hit.seriesId];
      const amount = amountText(valueOf(hit), name === unit && unit !== 'bytes' ? '' : unit);
      return {colour: hit.color, name, value: kind === 'share' ? `${threeDigits(hit.value[0])}% (${amount})` : amount};
    });
    if (valued.length > lines.length) lines.push({name: `and ${valued.length - lines.length} more`});
    return tip(x.text(hits[0].value[1]), lines);
  }

  function option(view) {
    const {theme} = view;
    const span = view.showAll ? [-Infinity, Infinity] : focus.span;
    const shown = series.map((one, index) => ({...one, index})).filter(({index}) => !view.hidden.has(index));
    const labelled = kind === 'bar' && !timed && (sideways || xs.length * shown.length * 44 < view.width);
    const label = {
      show: labelled,
      position: sideways ? 'right' : 'top',
      color: theme.muted,
      fontSize: 11,
      formatter: ({value}) => briefText(value[0], unit),
    };
    const drawn = (kind === 'bar' ? barSeries(shown) : lineSeries(shown, theme)).map((one, at) => ({
      ...one,
      id: shown[at].index,
      name: shown[at].name,
      color: seriesColour(theme, shown[at].index),
      label,
      emphasis: {disabled: true},
    }));
    // A day's value is drawn at its midnight, so its shade is centred there.
    const shift = columns[0].scale === 'date' ? DAY / 2 : 0;
    if (drawn.length > 0)
      drawn[0].markArea = gapMarks(
        theme,
        gaps.map(gap => gap.map(end => end - shift)),
      );

    const places = axisOption(theme, placeAxis(view, span));
    const amounts = axisOption(theme, {
      type: 'value',
      scale: kind === 'line' && !spansFromZero(shown, span),
      splitNumber: sideways ? Math.min(5, Math.floor(view.width / 140)) : 5,
      minInterval: whole ? 1 : 0,
      axisLabel: {formatter: value => tickText(value, axisUnit), ...(sideways && SPACED_LABELS)},
      ...(endsAtHundred && {max: 100}),
      ...(sideways && nameBelow(measure)),
    });
    const zoom = sideways
      ? {
          yAxisIndex: 0,
          right: 4,
          width: 12,
          start: 0,
          end: (100 * (barsInView - 1)) / (xs.length - 1),
          filterMode: 'none',
        }
      : {xAxisIndex: 0, bottom: 6, height: 12};
    return {
      ...baseOption(theme, {
        trigger: 'axis',
        formatter: tipOf,
        axisPointer: {type: kind === 'bar' && !timed ? 'shadow' : 'line'},
      }),
      grid: sideways
        ? {left: 10 + widestLabel(places), right: 60, top: 22, bottom: 46}
        : {containLabel: true, left: 6, right: 16, top: 32, bottom: zoomable ? 52 : 24},
      graphic: [
        nameAbove(theme, sideways ? columns[0].name : kind === 'share' ? `share of ${measure || 'all'}` : measure),
      ],
      xAxis: sideways ? amounts : places,
      yAxis: sideways ? places : amounts,
      // It also keeps rows outside the focus from stretching the other axis.
      dataZoom: zoomable || focus.strays ? [slider(view, {...zoom, show: zoomable})] : [],
      series: drawn,
    };
  }

  return {
    option,
    zoomable,
    height: sideways && Math.min(1400, Math.max(240, 70 + barsInView * (8 + 14 * series.length))),
    legend: view =>
      series.length > 1 || columns[1].scale !== 'number'
        ? seriesLegend(
            series.map(({name}) => name),
            view,
          )
        : [],
    strays: focus.strays,
    remarks: [
      ...remarks,
      timed && gapRemark(figure),
      kind !== 'line' && addedUp(repeatedPoints(series)),
      sideways && zoomable && `Drag the slider for all ${twoDecimals(xs.length)} bars.`,
    ],
  };
}

// The library measures only some of many labels.
function widestLabel({data, axisLabel}) {
  return extent(data.map(({value}) => echarts.format.getTextRect(axisLabel.formatter(value), `12px ${FONT}`).width))[1];
}

// A line's axis leaves out zero only when that would flatten it.
function spansFromZero(series, span) {
  const [low, high] = extent(
    series.flatMap(({points}) => points.filter(([x, y]) => y !== null && within(span, x)).map(([, y]) => y)),
  );
  return low < high * 0.6;
}
