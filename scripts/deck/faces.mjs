// Puts a card together: paper, indices and whatever fills the middle.

import { ace } from "./aces.mjs";
import { court, portrait } from "./courts/court.mjs";
import { glyph } from "./glyphs.mjs";
import { plaque } from "./paths.mjs";
import { PIPS, pipField } from "./pips.mjs";
import { at, group, line, svgFile, tag, use } from "./svg.mjs";

/** @typedef {import("./glyphs.mjs").Rank} Rank */
/** @typedef {import("./pips.mjs").Suit} Suit */
/** @typedef {import("./themes.mjs").Theme} Theme */

const WIDTH = 250;
const HEIGHT = 350;

/**
 * @param {Suit} suit
 * @param {Theme} theme
 * @param {number} edge width of the rim
 * @param {string[]} children
 * @returns {string}
 */
function card(suit, theme, edge, ...children) {
  return svgFile(
    WIDTH,
    HEIGHT,
    tag("defs", {}, tag("path", { id: "pip", d: PIPS[suit] })),
    tag("rect", {
      x: edge / 2,
      y: edge / 2,
      width: WIDTH - edge,
      height: HEIGHT - edge,
      rx: 16 - edge / 2,
      fill: theme.paper,
      stroke: theme.edge,
      "stroke-width": edge,
    }),
    group({ fill: theme.inks[suit] }, ...children),
  );
}

/**
 * Every rank gets the same width, so the suits of a column line up and a break in suit shows.
 * @param {Rank} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string}
 */
function index(rank, suit, theme) {
  const height = theme.index;
  const box = { x: 12, y: 8, width: height * 1.14, height };
  const middle = box.y + height / 2;
  return group(
    { id: "index" },
    glyph(rank, box, theme.inks[suit]),
    use("pip", at(box.x + box.width + height * 0.66, middle, height / 100)),
    use("pip", at(WIDTH - 28, middle, 0.25)),
  );
}

/**
 * @param {Rank} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string}
 */
function picture(rank, suit, theme) {
  const reach = HEIGHT / 2 - theme.index - 15;
  if (rank === "A") return ace(suit, theme);
  if ("JQK".includes(rank)) return court(rank, suit, theme, reach);
  return `${line(plaque(112, reach, 7), theme.gold, 1, { "stroke-opacity": 0.55 })}\n${pipField(rank)}`;
}

/**
 * @param {Rank} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string}
 */
export function face(rank, suit, theme) {
  return card(
    suit,
    theme,
    theme.dark ? 2.5 : 2,
    group(at(WIDTH / 2, HEIGHT / 2), picture(rank, suit, theme)),
    index(rank, suit, theme),
    use("index", at(WIDTH, HEIGHT, 1, 180)),
  );
}

/**
 * The face for narrow screens.
 * @param {Rank} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string}
 */
export function compactFace(rank, suit, theme) {
  return card(
    suit,
    theme,
    4,
    glyph(rank, { x: 13, y: 11, width: 114, height: 98 }, theme.inks[suit]),
    use("pip", at(186, 61, 0.98)),
    "JQK".includes(rank)
      ? group(at(WIDTH / 2, 240), portrait(rank, suit, theme))
      : use("pip", at(WIDTH / 2, 240, 1.6)),
  );
}
