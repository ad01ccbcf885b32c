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
