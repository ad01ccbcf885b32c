package dev.wayload.testing;

/// The JavaScript with which [Browser] looks into a page. It asks the chart library, never the page's own scripts.
final class PageProbes {
    static final String FUNCTIONS = """
            const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
            const figure = id => {
              const found = [...document.querySelectorAll('[data-figure]')].find(each => each.dataset.figure === id);
              if (!found) throw new Error(`There is no figure ${id}`);
              return found;
            };
            const chart = id => {
              const surface = figure(id).querySelector('.chart');
              if (!surface) throw new Error(`There is no chart in: ${figure(id).innerText}`);
              return echarts.getInstanceByDom(surface);
            };
            // Each with the place on the axes where a mouse finds it.
            const marks = id => {
              const {series, xAxis: [xAxis], yAxis: [yAxis]} = chart(id).getOption();
              const text = (axis, value) => {
                if (axis.type === 'category') return axis.data[value].name ?? '(null)';
                if (axis.type === 'value') return String(value);
                return new Date(value).toISOString().replace('T', ' ').replace(/( 00:00:00)?[.]000Z|Z/, '');
              };
              const mark = (place, series, x, y, value) => ({place, mark: {series, x, y, value}});
              const cell = (name, [x, y, value = null]) => mark([x, y], name, text(xAxis, x), text(yAxis, y), value);
              return series.filter(one => one.type !== 'custom').flatMap(({id, type, name, data, encode}) => {
                const traced = piece => piece.coords.map(place => cell(piece.trace, place));
                if (type === 'lines') return data.flatMap(traced);
                if (id === 'ends') return data.filter(piece => piece.coords.length === 1).flatMap(traced);
                if (type === 'heatmap' || type === 'scatter') return data.map(place => cell('', place));
                return data.filter(point => point.at(-1) !== null).map(([value, x]) => encode.x === 0
                  ? mark([value / 2, x], name, text(yAxis, x), '', value)
                  : mark([x, type === 'bar' ? value / 2 : value], name, text(xAxis, x), '', value));
              });
            };
            """;

    private PageProbes() {}
}
