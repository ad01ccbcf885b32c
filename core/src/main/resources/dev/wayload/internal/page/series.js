// Turns rows into series of points [x, y], where x is a number, a time in milliseconds or a category's position.

// More would only stall the browser: nobody could tell them apart.
const MAX_SERIES = 60;

// Gives each text its position, in order of appearance.
function categories(texts) {
  const labels = [...new Set(texts)];
  const positions = new Map(labels.map((label, index) => [label, index]));
  return {type: 'category', labels, place: text => positions.get(text), text: index => labels[index] ?? MISSING};
}

function xScale(figure) {
  const {name, scale} = figure.columns[0];
  if (isTimeline(figure, 0)) return {type: 'time', place: toMillis, text: time => timeWithWeekday(time, scale)};
  if (scale === 'number' && figure.kind !== 'bar')
    return {type: 'value', place: toNumber, text: x => `${name} ${ungrouped(x)}`};
  return categories(figure.rows.map(row => row[0]));
}

function readSeries({columns, rows}, x) {
  const placed = rows.map(row => [x.place(row[0]), row]).filter(([at]) => at !== null);
  placed.sort(([a], [b]) => a - b);
  const seriesOf = (name, members, column) => ({name, points: members.map(([at, row]) => [at, toNumber(row[column])])});
  let all;
  if (columns.length === 3 && columns[1].scale !== 'number') {
    const members = new Map(rows.map(row => [row[1], []]));
    for (const entry of placed) members.get(entry[1][1]).push(entry);
    all = [...members].map(([name, own]) => seriesOf(name ?? MISSING, own, 2));
  } else {
    all = columns.slice(1).map((column, index) => seriesOf(column.name, placed, index + 1));
  }
  return {
    series: all.slice(0, MAX_SERIES),
    xs: [...new Set(placed.map(([at]) => at))],
    remarks: [
      leftOut(rows.length - placed.length),
      all.length > MAX_SERIES && `The first ${MAX_SERIES} of ${twoDecimals(all.length)} series are drawn.`,
    ],
  };
}

// Stacks and bars have one value at each x.
function sumsByX(points) {
  const sums = new Map();
  for (const [x, y] of points) if (y !== null) sums.set(x, (sums.get(x) ?? 0) + y);
  return sums;
}

function repeatedPoints(series) {
  return series.reduce((sum, {points}) => sum + points.filter(([, y]) => y !== null).length - sumsByX(points).size, 0);
}

// Points [x, height, value] at every x. One without a value has no height, so that the layers above do not tear.
function stackedPoints(series, xs, asShares) {
  const totals = sumsByX(series.flatMap(({points}) => [...sumsByX(points)].map(([x, y]) => [x, Math.abs(y)])));
  return series.map(({points}) => {
    const sums = sumsByX(points);
    return xs.map(x => {
      if (!totals.has(x)) return [x, null, null];
      const value = sums.get(x) ?? null;
      return [x, asShares ? (100 * value) / (totals.get(x) || 1) : (value ?? 0), value];
    });
  });
}

// Adds a point without a value at each of the breaks, so that no line is drawn across it.
function brokenAt(points, breaks) {
  const taken = new Set(points.map(([x]) => x));
  return [...points, ...breaks.filter(x => !taken.has(x)).map(x => [x, null, null])].sort(([a], [b]) => a - b);
}

// The xs of points that no line reaches.
function lonePoints(points) {
  const drawn = at => (points[at]?.[1] ?? null) !== null;
  return new Set(points.filter((_, at) => drawn(at) && !drawn(at - 1) && !drawn(at + 1)).map(([x]) => x));
}
