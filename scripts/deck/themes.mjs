// What tells the three themes apart: colours and the manifest.

/** @typedef {import("./pips.mjs").Suit} Suit */

/**
 * @typedef {object} Dress the colours of a suit's court figures
 * @property {string} robe the suit's own hue
 * @property {string} accent
 * @property {string} ground the panel behind them
 */

/**
 * @typedef {object} Theme
 * @property {string} folder
 * @property {string} name
 * @property {boolean} dark
 * @property {boolean} tinted whether the paper takes its suit's ground, making a run one band
 * @property {string} table
 * @property {string} paper one colour, as a gradient makes the deck a sixth slower to draw
 * @property {string} edge
 * @property {string} gold
 * @property {Record<Suit, string>} inks
 * @property {Record<Suit, Dress>} dress
 */

// In every theme the inks must keep 3:1 contrast with their paper, and differ pair by pair by 17
// (CIEDE2000), also under protanopia, deuteranopia and tritanopia (Machado 2009). Hue alone cannot
// do that: keep the steps in lightness from spade to club and from heart to diamond.

/** @type {Theme} */
export const CLASSIC = {
  folder: "classic",
  name: "Classic",
  dark: false,
  tinted: false,
  table: "#1b5e48",
  paper: "#fdfaf2",
  edge: "#746d5c",
  gold: "#c2953a",
  inks: { S: "#101118", H: "#ab0d28", D: "#e65c12", C: "#0a6074" },
  dress: {
    S: { robe: "#27407a", accent: "#c0303a", ground: "#e3eaf5" },
    H: { robe: "#bd2038", accent: "#27407a", ground: "#fae5e2" },
    D: { robe: "#d9502a", accent: "#1f5868", ground: "#fcebd5" },
    C: { robe: "#14666e", accent: "#b8353a", ground: "#dcedea" },
  },
};

/**
 * Black, red, amber and blue differ in lightness as well as hue. The usual green is left out:
 * to most colour-blind players it is the red.
 * @type {Theme}
 */
const FOUR_COLOUR = {
  ...CLASSIC,
  folder: "four-colour",
  name: "Four colours",
  tinted: true,
  paper: "#fffefb",
  inks: { S: "#12131f", H: "#b00c2a", D: "#cc7c00", C: "#155fdc" },
  dress: {
    S: { robe: "#353947", accent: "#7d8494", ground: "#f6f6f7" },
    H: { robe: "#c41e37", accent: "#741428", ground: "#fee9e7" },
    D: { robe: "#e08a12", accent: "#7d4416", ground: "#fff6d8" },
    C: { robe: "#1f6cd0", accent: "#1b3570", ground: "#e3effe" },
  },
};

/** @type {Theme} */
const DARK = {
  ...CLASSIC,
  folder: "dark",
  name: "Dark",
  dark: true,
  table: "#131c24",
  paper: "#262d39",
  edge: "#8793a8",
  gold: "#c9a55a",
  inks: { S: "#f4f4f6", H: "#fb6a7c", D: "#ffc654", C: "#3cb6d6" },
  dress: {
    S: { robe: "#4c68ab", accent: "#b84a56", ground: "#1b2440" },
    H: { robe: "#bd4055", accent: "#3e5896", ground: "#381c2d" },
    D: { robe: "#cc6a38", accent: "#2f7080", ground: "#38261f" },
    C: { robe: "#2a8292", accent: "#b04c50", ground: "#132f38" },
  },
};

export const THEMES = [CLASSIC, FOUR_COLOUR, DARK];

/**
 * @param {Theme} theme
 * @returns {string} its `theme.toml`
 */
export function manifest(theme) {
  const inherit =
    theme === CLASSIC
      ? ""
      : `\n# A card missing from this folder comes from this theme.\ninherit = "${CLASSIC.folder}"\n`;
  const colours = theme.dark ? `\n[colours]\npaper = "${theme.paper}"\n` : "";
  return `# To make a theme, copy this folder and replace any face: AS, 2S ... TH ... KC, as SVG or PNG.
version = 1
name = "${theme.name}"
author = "The Simple Simon authors"
licence = "MIT OR Apache-2.0"
${inherit}
# The share of a covered card's height that must show for its rank and suit to be read.
# Half as much again shows where a run breaks.
strip = 0.18

[table]
# The game shades this colour with a soft vignette.
colour = "${theme.table}"
${colours}
# Faces with a much larger index, for narrow screens.
[compact]
folder = "compact"
strip = 0.34
`;
}
