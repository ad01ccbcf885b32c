// Reads and prints values, the same in every browser's zone and language.

const DAY = 86_400_000;
const MISSING = '(null)';

const numberFormat = options => new Intl.NumberFormat('en-US', options).format;
const twoDecimals = numberFormat({maximumFractionDigits: 2});
const threeDigits = numberFormat({maximumSignificantDigits: 3});
// Ticks are round, but those of a narrow range differ only in their last digits.
const compact = numberFormat({notation: 'compact', maximumSignificantDigits: 10});
const ungrouped = numberFormat({useGrouping: false, maximumSignificantDigits: 10});

// Null for whatever has no place on an axis, such as NaN.
function toNumber(text) {
  return text !== null && text !== '' && Number.isFinite(Number(text)) ? Number(text) : null;
}

function toMillis(text) {
  const parts = /^\+?(\d{4,6})-(\d\d)-(\d\d)(?:[ T](\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:Z|\+00(?::00)?)?)?$/.exec(
    text,
  );
  if (!parts) return null;
  const [year, month, day, hour, minute, second] = parts.slice(1).map(part => Number(part ?? 0));
  // Date.UTC would take the year 1 for 1901.
  const midnight = new Date(0).setUTCFullYear(year, month - 1, day);
  return Number.isNaN(midnight) ? null : midnight + Math.round(((hour * 60 + minute) * 60 + second) * 1000);
}

function timeText(millis, scale) {
  const [date, time] = new Date(millis).toISOString().split('T');
  return scale === 'date' ? date : `${date} ${time.replace(/(:00)?\.000Z|Z/, '')}`;
}

function timeWithWeekday(millis, scale) {
  return `${new Date(millis).toUTCString().slice(0, 3)} ${timeText(millis, scale)}`;
}

function bytesText(bytes) {
  const power = Math.min(6, Math.max(0, Math.floor(Math.log10(Math.abs(bytes) * 1.0005) / 3)));
  return `${threeDigits(bytes / 1000 ** power)} ${['B', 'kB', 'MB', 'GB', 'TB', 'PB', 'EB'][power]}`;
}

function amountText(value, unit = '') {
  if (unit === 'bytes') return bytesText(value);
  const digits = Math.abs(value) < 1 ? threeDigits(value) : twoDecimals(value);
  return unit === '%' ? `${digits}%` : `${digits} ${unit}`.trim();
}

// Without the unit where the axis names it.
function tickText(value, unit) {
  if (unit === 'bytes') return bytesText(value);
  const digits = Math.abs(value) >= 10_000 ? compact(value) : ungrouped(value);
  return unit === '%' ? `${digits}%` : digits;
}

function briefText(value, unit) {
  return Math.abs(value) < 10_000 && Number.isInteger(value) && unit !== 'bytes'
    ? tickText(value, unit)
    : tickText(Number(value.toPrecision(3)), unit);
}

function counted(count, noun) {
  return `${twoDecimals(count)} ${noun}${count === 1 ? '' : 's'}`;
}

// Users' text as the library may draw it: on one line, and cut to a length. The library caches the widths of texts
// in a plain object, where a name such as __proto__ finds the prototype; a space of no width keeps it apart.
function drawable(text, maxLength = 60) {
  const letters = [...(text ?? MISSING).replace(/\s+/g, ' ')];
  const cut = letters.length > maxLength ? `${letters.slice(0, maxLength - 1).join('')}…` : letters.join('');
  return cut in Object.prototype ? `${cut}\u200b` : cut;
}

// The least and the greatest. Math.min(...values) overflows the stack on long lists.
function extent(values) {
  return values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, -Infinity]);
}

const ascending = (a, b) => a - b;

// The smallest distance between different values, which must be sorted.
function smallestStep(values) {
  return extent(
    values
      .slice(1)
      .map((value, at) => value - values[at])
      .filter(step => step > 1e-9),
  )[0];
}
