// What the kinds of charts share. Formatters are always functions, since the library reads a string as a template.

const FONT = 'system-ui, sans-serif';

// Padding keeps labels apart only if they have a background.
const SPACED_LABELS = {padding: [0, 5], backgroundColor: 'transparent'};

function baseOption(theme, tooltip) {
  return {
    animation: false,
    useUTC: true,
    textStyle: {fontFamily: FONT},
    tooltip: {
      confine: true,
      transitionDuration: 0,
      backgroundColor: theme.card,
      borderColor: theme.rule,
      textStyle: {color: theme.ink},
      ...tooltip,
    },
  };
}

function axisOption(theme, {axisLabel, ...rest}) {
  return {
    axisLine: {show: rest.type !== 'value', onZero: false, lineStyle: {color: theme.rule}},
    axisTick: {show: false},
    splitLine: {lineStyle: {color: theme.rule}},
    nameTextStyle: {color: theme.muted},
    axisLabel: {color: theme.muted, fontFamily: FONT, hideOverlap: true, ...axisLabel},
    ...rest,
  };
}

const nameBelow = name => ({name: drawable(name), nameLocation: 'middle', nameGap: 28});

// At the chart's edge, since above the axis a long name would leave a narrow chart.
function nameAbove(theme, name) {
  return {
    type: 'text',
    left: 0,
    top: 2,
    silent: true,
    style: {text: drawable(name), fill: theme.muted, font: `12px ${FONT}`},
  };
}

// The library goes by the positions, so that no name of a category means anything to it.
function categoryAxis(labels, maxLength, labelStyle) {
  return {
    type: 'category',
    data: labels.map((name, index) => ({value: String(index), name})),
    axisLabel: {formatter: index => drawable(labels[index], maxLength), ...labelStyle},
  };
}

function slider({theme, window}, placement) {
  return {
    type: 'slider',
    showDetail: false,
    showDataShadow: false,
    brushSelect: false,
    borderColor: theme.rule,
    backgroundColor: 'transparent',
    fillerColor: echarts.color.modifyAlpha(theme.muted, 0.14),
    handleSize: '150%',
    handleStyle: {color: theme.card, borderColor: theme.muted},
    ...placement,
    ...window,
  };
}

// The library's slider takes only the mouse. Its window is in percent, and outlasts a redraw.
function steerSlider(surface, instance, view) {
  const current = () => instance.getOption().dataZoom[0];
  instance.on('datazoom', () => (view.window = {start: current().start, end: current().end}));
  onKeys(surface, (forward, zoom) => {
    const {start, end} = current();
    const size = Math.min(100, (end - start) / zoom);
    const from = Math.max(0, Math.min(100 - size, (start + end - size) / 2 + ((forward[0] + forward[1]) * size) / 4));
    instance.dispatchAction({type: 'dataZoom', start: from, end: from + size});
  });
}

const swatch = colour => painted(element('i', {class: 'swatch'}), colour);

function tip(title, lines) {
  return element(
    'div',
    {class: 'tip'},
    element('strong', {}, title),
    ...lines.map(({colour, name, value}) =>
      element('div', {}, colour && swatch(colour), element('span', {}, name), element('b', {}, value)),
    ),
  );
}

// Buttons of the page rather than the library's legend, so that they wrap and take the keyboard.
function seriesLegend(names, view) {
  return names.map((name, index) => {
    const entry = button(
      swatch(seriesColour(view.theme, index)),
      () => {
        if (!view.hidden.delete(index)) view.hidden.add(index);
        view.redraw();
      },
      {'aria-pressed': !view.hidden.has(index)},
    );
    entry.append(name);
    return entry;
  });
}

function rampLegend(colours, [low, high], unit, name) {
  const bar = painted(element('i'), `linear-gradient(to right, ${colours.join()})`);
  return [element('div', {class: 'ramp'}, briefText(low, unit), bar, briefText(high, unit), element('span', {}, name))];
}

const leftOut = count => count > 0 && `${counted(count, 'row')} cannot be placed; see the data.`;
const addedUp = count => count > 0 && `${counted(count, 'row')} added to others in the same place.`;
