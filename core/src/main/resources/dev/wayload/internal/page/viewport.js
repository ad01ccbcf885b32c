// The part of the world that a map shows, and how the reader moves it. A metre is as long across as it is up.

const MAP_MARGIN = {left: 62, right: 1, top: 1, bottom: 24};

class Viewport {
  #bounds;
  #size;
  #centre;
  #zoom;

  // Starts over whenever the bounds are others than before.
  fit(bounds, view) {
    this.#size = [view.width - MAP_MARGIN.left - MAP_MARGIN.right, view.height - MAP_MARGIN.top - MAP_MARGIN.bottom];
    if (bounds === this.#bounds) return;
    this.#bounds = bounds;
    this.#reset();
  }

  #reset() {
    this.#centre = this.#bounds.map(([low, high]) => (low + high) / 2);
    this.#zoom = 1;
  }

  get degreesPerPixel() {
    const narrowing = lat => Math.max(0.05, Math.cos(radians(lat)));
    const [[west, east], [south, north]] = this.#bounds;
    const across = ((east - west) * narrowing((south + north) / 2)) / this.#size[0];
    const up = (1.08 * Math.max(across, Math.max(north - south, 0.002) / this.#size[1])) / this.#zoom;
    return [up / narrowing(this.#centre[1]), up];
  }

  get ranges() {
    return this.degreesPerPixel.map((step, axis) => {
      const half = (step * this.#size[axis]) / 2;
      return {min: this.#centre[axis] - half, max: this.#centre[axis] + half};
    });
  }

  #pan(right, down) {
    const [across, up] = this.degreesPerPixel;
    this.#centre = [this.#centre[0] + right * across, Math.max(-90, Math.min(90, this.#centre[1] - down * up))];
  }

  // What lies that far from the centre stays where it is.
  #zoomBy(factor, right = 0, down = 0) {
    this.#pan(right, down);
    this.#zoom = Math.max(1 / 64, Math.min(1e6, this.#zoom * factor));
    this.#pan(-right, -down);
  }

  // Listens to the chart's element, and returns buttons for the same. A plain wheel is left to scroll the page.
  controls(surface, redraw) {
    const moving =
      change =>
      (...details) => {
        change(...details);
        surface.classList.toggle('zoomed', this.#zoom > 1);
        redraw();
      };
    const pan = moving((right, down) => this.#pan(right, down));
    const zoom = moving((...details) => this.#zoomBy(...details));
    const reset = moving(() => this.#reset());
    const zoomAt = (event, factor) => {
      event.preventDefault();
      zoom(
        factor,
        event.offsetX - MAP_MARGIN.left - this.#size[0] / 2,
        event.offsetY - MAP_MARGIN.top - this.#size[1] / 2,
      );
    };
    let held = null;
    const listeners = {
      wheel: event =>
        (event.ctrlKey || event.metaKey) && zoomAt(event, 2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 100))),
      dblclick: event => zoomAt(event, 2),
      pointerdown: event => (held = event),
      pointerleave: () => (held = null),
      pointermove: event => {
        if (event.pointerId !== held?.pointerId || event.buttons !== 1) return;
        pan(held.clientX - event.clientX, held.clientY - event.clientY);
        held = event;
      },
    };
    for (const [type, listener] of Object.entries(listeners))
      surface.addEventListener(type, listener, {capture: true, passive: false});
    onKeys(surface, ([right, down], factor) => (factor === 1 ? pan(60 * right, 60 * down) : zoom(factor)));
    return element(
      'div',
      {class: 'zoom'},
      button('+', () => zoom(2), {'aria-label': 'Zoom in'}),
      button('−', () => zoom(0.5), {'aria-label': 'Zoom out'}),
      button('Reset', reset),
    );
  }

  // Gives the bar a round length of at most 120 pixels.
  measure(bar) {
    const metresPerPixel = this.degreesPerPixel[1] * METRES_PER_DEGREE;
    const power = 10 ** Math.floor(Math.log10(120 * metresPerPixel));
    const metres = power * ([5, 2].find(factor => factor * power <= 120 * metresPerPixel) ?? 1);
    bar.style.width = `${metres / metresPerPixel}px`;
    bar.textContent = metres < 1000 ? amountText(metres, 'm') : amountText(metres / 1000, 'km');
  }
}
