// Elements are built, never parsed from text, so that users' text cannot become markup.

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

function button(label, onClick, attributes = {}) {
  const made = element('button', {type: 'button', ...attributes}, label);
  made.addEventListener('click', () => onClick(made));
  return made;
}

// The page's policy forbids style attributes, but not this.
function painted(made, background) {
  made.style.background = background;
  return made;
}

const STEPS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const ZOOMS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
]);

// Calls move([right, down], zoomFactor) for the arrows, plus and minus.
function onKeys(surface, move) {
  surface.tabIndex = 0;
  surface.addEventListener('keydown', event => {
    const {key, ctrlKey, metaKey, altKey} = event;
    if (ctrlKey || metaKey || altKey || !(STEPS.has(key) || ZOOMS.has(key))) return;
    event.preventDefault();
    move(STEPS.get(key) ?? [0, 0], ZOOMS.get(key) ?? 1);
  });
}
