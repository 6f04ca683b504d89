// What tells the three themes apart: colours, index size and the manifest.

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
 * @property {number} strip share of the card's height that holds the index
 * @property {number} index height of the rank, in card units
 * @property {string} table
 * @property {string} paper one colour, as a gradient makes the deck a sixth slower to draw
 * @property {string} edge
 * @property {string} gold
 * @property {Record<Suit, string>} inks
 * @property {Record<Suit, Dress>} dress
 */

/** @type {Theme} */
export const CLASSIC = {
  folder: "classic",
  name: "Classic",
  dark: false,
  strip: 0.16,
  index: 44,
  table: "#1b5e48",
  paper: "#fdfaf2",
  edge: "#8f8875",
  gold: "#c2953a",
  inks: { S: "#161b2e", H: "#bd1630", D: "#d23a1a", C: "#15302b" },
  dress: {
    S: { robe: "#27407a", accent: "#c0303a", ground: "#e3eaf5" },
    H: { robe: "#bd2038", accent: "#27407a", ground: "#fae5e2" },
    D: { robe: "#d9502a", accent: "#1f5868", ground: "#fcebd5" },
    C: { robe: "#1c6658", accent: "#b8353a", ground: "#e1efe2" },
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
  strip: 0.21,
  index: 59,
  inks: { S: "#14151c", H: "#c4142f", D: "#dd8500", C: "#1668d4" },
  dress: {
    S: { robe: "#353947", accent: "#7d8494", ground: "#e8e8ea" },
    H: { robe: "#c41e37", accent: "#741428", ground: "#fbe3e2" },
    D: { robe: "#e08a12", accent: "#7d4416", ground: "#fdefcd" },
    C: { robe: "#1f6cd0", accent: "#1b3570", ground: "#deebfb" },
  },
};

/** @type {Theme} */
const DARK = {
  ...CLASSIC,
  folder: "dark",
  name: "Dark",
  dark: true,
  table: "#131c24",
  paper: "#29313e",
  edge: "#7a869b",
  gold: "#c9a55a",
  inks: { S: "#e4eaf6", H: "#ff8091", D: "#ffb067", C: "#8fdcc4" },
  dress: {
    S: { robe: "#4c68ab", accent: "#b84a56", ground: "#1b2440" },
    H: { robe: "#bd4055", accent: "#3e5896", ground: "#381c2d" },
    D: { robe: "#cc6a38", accent: "#2f7080", ground: "#38261f" },
    C: { robe: "#2f8572", accent: "#b04c50", ground: "#15302f" },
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
  return `# To make a theme, copy this folder and replace any face: AS, 2S ... TH ... KC, as SVG or PNG.
version = 1
name = "${theme.name}"
author = "The Simple Simon authors"
licence = "MIT OR Apache-2.0"
${inherit}
# The share of a covered card's height that must show for its rank and suit to be read.
strip = ${theme.strip}

[table]
# The game shades this colour with a soft vignette.
colour = "${theme.table}"

# Faces with a much larger index, for narrow screens.
[compact]
folder = "compact"
strip = 0.34
`;
}
