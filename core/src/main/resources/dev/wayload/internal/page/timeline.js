// Axes of dates and times: where they start out, and the days without rows.

// Times of day are not on a calendar, and are drawn as categories.
function isTimeline(figure, column) {
  return (
    ['date', 'time'].includes(figure.columns[column].scale) && figure.rows.some(row => toMillis(row[column]) !== null)
  );
}

const spanOfDays = days => [toMillis(days.first), toMillis(days.last) + DAY - 1];
const within = ([from, until], value) => value >= from && value <= until;

// The span to start out with, and what to tell the reader if that hides rows.
function focusOf(figure, column) {
  const times = figure.rows.map(row => toMillis(row[column])).filter(time => time !== null);
  const span = figure.focus && spanOfDays(figure.focus);
  const outside = span ? times.filter(time => !within(span, time)).length : 0;
  if (outside === 0 || outside === times.length) return {span: [-Infinity, Infinity]};
  const {first, last} = figure.focus;
  return {span, strays: `${counted(outside, 'row')} outside ${first} to ${last}.`};
}

function timeAxis([min, max], scale) {
  const day = '{d} {MMM}';
  const clock = format => (scale === 'date' ? '' : format);
  const short = max - min < 200 * DAY;
  const formatter = {
    year: short ? day : '{yyyy}',
    month: short ? day : '{MMM}',
    day,
    hour: clock('{HH}:{mm}'),
    minute: clock('{HH}:{mm}'),
    second: clock('{HH}:{mm}:{ss}'),
    millisecond: clock('{ss}.{SSS}'),
  };
  return {type: 'time', min, max, minInterval: scale === 'date' ? DAY : 0, axisLabel: {formatter, ...SPACED_LABELS}};
}

// Names the years, which the ticks of a short span do not.
function timeAxisName(name, span) {
  const years = new Set(span.map(time => new Date(time).getUTCFullYear()));
  return `${name} (${[...years].join('–')})`;
}

const gapColour = theme => echarts.color.modifyAlpha(theme.warning, 0.2);

function gapMarks(theme, spans) {
  const colour = gapColour(theme);
  return {
    silent: true,
    // The border keeps one day among years visible.
    itemStyle: {color: colour, borderColor: colour, borderWidth: 1},
    data: spans.map(span => span.map(end => ({xAxis: end}))),
  };
}

function gapRemark({gaps}) {
  const days = gaps.map(spanOfDays).reduce((sum, [from, until]) => sum + (until + 1 - from) / DAY, 0);
  const named = gaps.slice(0, 3).map(({first, last}) => (first === last ? first : `${first} to ${last}`));
  return (
    days > 0 && `Shaded: ${counted(days, 'day')} without rows (${named.join(', ')}${gaps.length > 3 ? ', …' : ''}).`
  );
}
