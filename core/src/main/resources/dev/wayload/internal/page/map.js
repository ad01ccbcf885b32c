// Points, densities and traces over a graticule. There is no basemap, which would need a network.

const DENSITY_SHADES = 24;
const MAX_TRACES_IN_LEGEND = 20;

function mapChart(figure) {
  const third = figure.columns[2];
  const weighted = third?.scale === 'number';
  const places = readPlaces(figure.rows, weighted ? toNumber : name => name).filter(
    ([, , weight]) => !weighted || weight !== null,
  );
  if (places.length === 0) return null;

  // The root keeps one crowded cell from making strays of all the others.
  const near = withoutStrays(places, ([, , weight]) => (weighted ? Math.sqrt(Math.abs(weight)) : 1));
  const [nearBounds, allBounds] = [boundsOf(near), boundsOf(places)];
  const layer = weighted ? densityLayer(figure, places, near) : third ? traceLayer(places) : pointLayer(places);
  const viewport = new Viewport();
  const scaleBar = element('div', {class: 'scale'});

  function option(view) {
    const {theme} = view;
    viewport.fit(view.showAll ? allBounds : nearBounds, view);
    viewport.measure(scaleBar);
    const axis = (range, formatter, pixels, rest) =>
      axisOption(theme, {
        type: 'value',
        ...range,
        splitNumber: Math.max(2, Math.round(pixels / 140)),
        splitLine: {lineStyle: {color: theme.rule, opacity: 0.6}},
        axisLabel: {formatter, showMinLabel: false, showMaxLabel: false, fontSize: 11},
        ...rest,
      });
    const [lons, lats] = viewport.ranges;
    return {
      ...baseOption(theme, {formatter: layer.tip}),
      grid: {...MAP_MARGIN, show: true, borderColor: theme.rule},
      xAxis: axis(lons, lonText, view.width),
      yAxis: axis(lats, latText, view.height),
      series: layer.series(view, viewport.degreesPerPixel),
    };
  }

  return {
    option,
    legend: layer.legend,
    overlays: (surface, redraw) => [viewport.controls(surface, redraw), scaleBar],
    strays: near.length < places.length && `${counted(places.length - near.length, 'point')} far from the rest.`,
    remarks: [leftOut(figure.rows.length - places.length), 'Drag to move; double-click or Ctrl + wheel to zoom.'],
  };
}

// The library's mode for many points, which takes one colour and size for a whole series.
const manyPoints = (data, rest) => ({type: 'scatter', data, large: true, largeThreshold: 1, progressive: 0, ...rest});

function pointLayer(places) {
  const data = places.map(([lon, lat]) => [lon, lat]);
  const crowded = data.length > 2000;
  return {
    series: ({theme}) => [
      manyPoints(data, {
        symbolSize: crowded ? 2 : 7,
        itemStyle: {color: theme.series[0], opacity: crowded ? 0.5 : 0.8},
      }),
    ],
    tip: ({dataIndex}) => tip(placeText(data[dataIndex]), []),
    legend: () => [],
  };
}

// A series for each shade, with the heaviest on top. Strays do not stretch the scale.
function densityLayer({columns, unit}, places, near) {
  const range = extent(near.map(([, , weight]) => weight));
  const logarithmic = range[0] >= 0 && range[1] > 0;
  const least = logarithmic ? extent(near.map(([, , weight]) => weight || Infinity))[0] : range[0];
  const level = weight => (logarithmic ? Math.log(Math.max(weight, least) / least) : weight - least);
  const shades = Array.from({length: DENSITY_SHADES}, () => []);
  for (const place of places) {
    const share = level(range[1]) > 0 ? level(place[2]) / level(range[1]) : 0.6;
    shades[Math.round(Math.max(0, Math.min(1, share)) * (DENSITY_SHADES - 1))].push(place);
  }
  const cell = gridCell(near);
  const dot = Math.max(2.5, Math.min(11, 330 / Math.sqrt(places.length)));
  return {
    series: ({theme}, degreesPerPixel) =>
      shades.map((data, shade) =>
        manyPoints(data, {
          symbol: cell ? 'rect' : 'circle',
          // Cells overlap a little, or the background would show between them as a mesh.
          symbolSize: cell ? cell.map((degrees, axis) => Math.max(1.5, degrees / degreesPerPixel[axis] + 0.6)) : dot,
          itemStyle: {color: echarts.color.lerp(shade / (DENSITY_SHADES - 1), theme.density), opacity: 1},
        }),
      ),
    tip: ({seriesIndex, dataIndex, color}) => {
      const place = shades[seriesIndex][dataIndex];
      return tip(placeText(place), [{colour: color, name: columns[2].name, value: amountText(place[2], unit)}]);
    },
    legend: ({theme}) =>
      rampLegend(
        theme.density,
        [least, range[1]],
        unit,
        `${unit || columns[2].name}${logarithmic ? ', log scale' : ''}`,
      ),
  };
}

function traceLayer(places) {
  const traces = [...Map.groupBy(places, ([, , name]) => name ?? MISSING)].map(([name, own], index) => ({
    name,
    index,
    count: own.length,
    pieces: tracePieces(own),
  }));
  return {
    series: ({theme, hidden}) => {
      const pieces = traces
        .filter(({index}) => !hidden.has(index))
        .flatMap(({name, index, pieces}) =>
          pieces.map(coords => ({trace: name, index, coords, color: seriesColour(theme, index)})),
        );
      return [
        {
          type: 'lines',
          coordinateSystem: 'cartesian2d',
          polyline: true,
          clip: true,
          progressive: 0,
          emphasis: {lineStyle: {width: 3.5, opacity: 1}},
          data: pieces
            .filter(({coords}) => coords.length > 1)
            .map(piece => ({...piece, lineStyle: {color: piece.color, width: 1.6, opacity: 0.85}})),
        },
        // A dot where each ends, which also shows a trace of one point.
        {
          type: 'scatter',
          id: 'ends',
          symbolSize: 7,
          z: 3,
          data: pieces.map(piece => ({
            ...piece,
            value: piece.coords.at(-1),
            itemStyle: {color: piece.color, opacity: 1},
          })),
        },
      ];
    },
    tip: ({data: {index}}) => tip(traces[index].name, [{name: counted(traces[index].count, 'point')}]),
    legend: view =>
      traces.length > MAX_TRACES_IN_LEGEND
        ? []
        : seriesLegend(
            traces.map(({name}) => name),
            view,
          ),
  };
}
