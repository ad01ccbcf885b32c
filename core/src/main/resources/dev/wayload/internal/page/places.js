// The geometry of maps. A place is [longitude, latitude, weight or name].

const METRES_PER_DEGREE = 111_195;
const radians = degrees => (degrees * Math.PI) / 180;
const lonNear = (lon, centre) => lon - 360 * Math.round((lon - centre) / 360);

// Longitudes are moved to within 180° of their mean, so that places across the antimeridian lie side by side.
function readPlaces(rows, readThird) {
  const places = rows
    .map(row => [toNumber(row[0]), toNumber(row[1]), readThird(row[2])])
    .filter(([lon, lat]) => lon !== null && lat !== null && Math.abs(lon) <= 360 && Math.abs(lat) <= 90);
  const sum = part => places.reduce((total, [lon]) => total + part(radians(lon)), 0);
  const centre = (Math.atan2(sum(Math.sin), sum(Math.cos)) * 180) / Math.PI;
  return places.map(([lon, ...rest]) => [lonNear(lon, centre), ...rest]);
}

const boundsOf = places => [0, 1].map(axis => extent(places.map(place => place[axis])));

// The places that are no further from the middle 80% than one and a half times its size.
function withoutStrays(places, weightOf) {
  const total = places.reduce((sum, place) => sum + weightOf(place), 0);
  const middle = [0, 1].map(axis => {
    const sorted = places.toSorted((a, b) => a[axis] - b[axis]);
    return [sorted, sorted.toReversed()].map(inwards => {
      let passed = 0;
      return (inwards.find(place => (passed += weightOf(place)) > total * 0.1001) ?? inwards[0])[axis];
    });
  });
  const reach = 1.5 * Math.max(0.005, ...middle.map(([low, high]) => high - low));
  return places.filter(place => middle.every(([low, high], axis) => within([low - reach, high + reach], place[axis])));
}

// The size in degrees of the cells that the places were rounded to, or null if they lie on no grid.
function gridCell(places) {
  const steps = [0, 1].map(axis => {
    const values = [...new Set(places.map(place => place[axis]))].sort(ascending);
    const gaps = values
      .slice(1)
      .map((value, at) => value - values[at])
      .sort(ascending);
    const usual = gaps[gaps.length >> 1];
    return values.length < places.length / 2 && usual < gaps[0] * 1.5 ? usual : null;
  });
  return steps.includes(null) ? null : steps;
}

// A trace that goes round the world is cut where it leaves one side for the other.
function tracePieces(places) {
  const pieces = [];
  places.forEach(([lon, lat], at) => {
    if (at === 0 || Math.abs(lon - places[at - 1][0]) > 180) pieces.push([]);
    pieces.at(-1).push([lon, lat]);
  });
  return pieces;
}

function degreesText(degrees, [negative, positive]) {
  const size = Number(Math.abs(degrees).toFixed(5));
  return `${size}°${size % 180 === 0 ? '' : degrees < 0 ? negative : positive}`;
}

const lonText = lon => degreesText(lonNear(lon, 0), 'WE');
const latText = lat => (Math.abs(lat) > 90 ? '' : degreesText(lat, 'SN'));
const placeText = ([lon, lat]) => `${latText(lat)} ${lonText(lon)}`;
