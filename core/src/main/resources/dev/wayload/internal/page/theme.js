// The colours of charts, and the switch between light and dark.

// Series take Okabe and Ito's colours and then Paul Tol's, which the colour-blind can tell apart. Ramps change
// steadily in lightness, away from the background.
const PALETTES = {
  light: {
    series: [
      '#0072b2',
      '#e69f00',
      '#009e73',
      '#cc79a7',
      '#56b4e9',
      '#d55e00',
      '#332288',
      '#999933',
      '#882255',
      '#777777',
    ],
    ramp: ['#f3f6cf', '#bfe5b9', '#6fc6be', '#2fa3c2', '#2270b1', '#243f96', '#0b1a52'],
    density: ['#f6dfae', '#f7b267', '#ee7b51', '#cf4461', '#922573', '#4f1470', '#120a32'],
  },
  dark: {
    series: [
      '#56b4e9',
      '#e69f00',
      '#1fbf92',
      '#dd8fbb',
      '#3d7fd6',
      '#ee7733',
      '#f0e442',
      '#a99cf0',
      '#bbcc88',
      '#aaaaaa',
    ],
    ramp: ['#232a4a', '#34487f', '#2f6f8e', '#21958b', '#4bbd72', '#a3d93f', '#fde725'],
    density: ['#2f2558', '#5d2380', '#962c80', '#d0416f', '#f7755c', '#feb87f', '#fcfdbf'],
  },
};

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const themeName = () => document.documentElement.dataset.theme ?? (systemDark.matches ? 'dark' : 'light');

// A canvas cannot use the style sheet's variables, so they are resolved here.
function currentTheme() {
  const probe = document.body.appendChild(element('i'));
  const theme = {...PALETTES[themeName()]};
  for (const name of ['card', 'ink', 'muted', 'rule', 'accent', 'warning']) {
    probe.style.color = `var(--${name})`;
    theme[name] = getComputedStyle(probe).color;
  }
  probe.remove();
  return theme;
}

const seriesColour = (theme, index) => theme.series[index % theme.series.length];

function themeSwitch(onChange) {
  const other = () => (themeName() === 'dark' ? 'light' : 'dark');
  const label = () => (other() === 'dark' ? 'Dark theme' : 'Light theme');
  const changed = () => {
    control.textContent = label();
    onChange();
  };
  const control = button(label(), () => {
    document.documentElement.dataset.theme = other();
    changed();
  });
  systemDark.addEventListener('change', changed);
  return control;
}
