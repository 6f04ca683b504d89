// Puts a card together: paper, the index, and a picture that the next card hides whole.

import { ace } from "./aces.mjs";
import { court, portrait } from "./courts/court.mjs";
import { glyph } from "./glyphs.mjs";
import { PANEL, courtPanel, pipPanel } from "./panel.mjs";
import { PIPS, pipField } from "./pips.mjs";
import { at, group, mix, svgFile, tag, use } from "./svg.mjs";

/** @typedef {import("./glyphs.mjs").Rank} Rank */
/** @typedef {import("./pips.mjs").Suit} Suit */
/** @typedef {import("./themes.mjs").Theme} Theme */

const WIDTH = 250;
const HEIGHT = 350;
/** The panel has even margins, and starts below the 0.27 of the card that a break shows. */
const PANEL_MIDDLE = HEIGHT - (WIDTH / 2 - PANEL.x) - PANEL.y;
/** The middle of a compact card's picture, which starts below the 0.52 that a break shows. */
const COMPACT_MIDDLE = 263;

/**
 * @typedef {object} Index
 * @property {{ x: number, y: number, width: number, height: number }} box the rank's
 * @property {number} pip how far across the suit stands
 */

/**
 * Each fills its strip, down to the tail of the Q.
 * @type {Record<"regular" | "compact", Index>}
 */
const INDEX = {
  regular: { box: { x: 14, y: 9, width: 59, height: 49 }, pip: 107 },
  compact: { box: { x: 12, y: 10, width: 116, height: 103 }, pip: 187 },
};

/**
 * @param {Suit} suit
 * @param {Theme} theme
 * @param {number} edge width of the rim
 * @param {string[]} children
 * @returns {string}
 */
function card(suit, theme, edge, ...children) {
  const { tinted, paper, inks, dress } = theme;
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
      fill: tinted ? dress[suit].ground : paper,
      stroke: tinted ? mix(theme.edge, inks[suit], 0.5) : theme.edge,
      "stroke-width": edge,
    }),
    group({ fill: inks[suit] }, ...children),
  );
}

/**
 * Every rank gets the same width, so the suits of a column line up and a break in suit shows.
 * @param {Rank} rank
 * @param {string} ink
 * @param {Index} layout
 * @returns {string}
 */
function index(rank, ink, { box, pip }) {
  return `${glyph(rank, box, ink)}\n${use("pip", at(pip, box.y + box.height / 2, box.height / 100))}`;
}

/**
 * @param {Rank} rank
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string} about the panel's centre
 */
function picture(rank, suit, theme) {
  const { tinted, paper, gold } = theme;
  const { ground } = theme.dress[suit];
  if ("JQK".includes(rank)) return courtPanel(ground, gold, court(rank, suit, theme));
  const pips = rank === "A" ? ace(suit, theme) : pipField(rank);
  return pipPanel(tinted ? paper : mix(paper, ground, 0.55), gold, pips);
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
    2.6,
    index(rank, theme.inks[suit], INDEX.regular),
    group(at(WIDTH / 2, PANEL_MIDDLE), picture(rank, suit, theme)),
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
    index(rank, theme.inks[suit], INDEX.compact),
    "JQK".includes(rank)
      ? group(at(WIDTH / 2, COMPACT_MIDDLE), portrait(rank, suit, theme))
      : use("pip", at(WIDTH / 2, COMPACT_MIDDLE - 5, 1.38)),
  );
}
