// The aces: one large engraved pip in a medallion. The spade, by custom, is the grandest.

import { polar, ring, rosette, symmetric } from "./paths.mjs";
import { PIPS } from "./pips.mjs";
import { at, beads, clipped, disc, group, line, mirrored, repeat, shape, use } from "./svg.mjs";

/** @typedef {import("./pips.mjs").Suit} Suit */
/** @typedef {import("./themes.mjs").Theme} Theme */

const LEAF = "M0 0C-5-5-4-12 0-17C4-12 5-5 0 0Z";
const ROUND_ENDS = { "stroke-linecap": "round", "stroke-linejoin": "round" };

/**
 * A fan of five leaves that grows up from the origin.
 * @param {string} colour
 * @returns {string}
 */
function palmette(colour) {
  const leaves = [0.62, 0.82, 1.15, 0.82, 0.62];
  return repeat(5, (i) => shape(LEAF, colour, at((i - 2) * 0.9, 0, leaves[i], (i - 2) * 38)));
}

/**
 * Scrollwork cut to fit inside each pip, in the pip's own units.
 * @param {Suit} suit
 * @param {string} colour
 * @returns {string[]}
 */
function engraving(suit, colour) {
  const scroll = (/** @type {string} */ d) => line(d, colour, 1.2, ROUND_ENDS);
  const leaf = (/** @type {[number, number, number, number]} */ ...place) => shape(LEAF, colour, at(...place));
  switch (suit) {
    case "S":
      return [
        mirrored(
          "scroll",
          scroll("M0-12C2 4 10 23 24 23C38 23 41 4 29 1C20-1 16 11 24 13C28 14 30 9 27 8M4-3C8-13 20-15 21-8C21.5-4 16-3 15.5-6.5"),
          disc(26, 8, 1.7, colour),
          leaf(10, 10, 0.6, 22),
          leaf(25, 0, 0.42, 25),
        ),
        group(at(0, -14), palmette(colour)),
        shape(symmetric("M0 3L2.8 9L0 15"), colour),
      ];
    case "H":
      return [
        mirrored(
          "scroll",
          scroll("M0 30C2 10 34-2 37-21C39-38 14-42 13-26C13-16 27-15 27-24C27-28 22-29 21-26"),
          disc(22, -25, 1.8, colour),
          leaf(19, 0, 0.65, 5),
          leaf(9, 11, 0.5, 0),
        ),
        group(at(0, 0), palmette(colour)),
        disc(0, 5, 1.8, colour),
      ];
    case "D":
      return [
        group({ id: "spray" }, group(at(0, -11, 1.05), palmette(colour)), disc(0, -34, 1.3, colour)),
        use("spray", at(0, 0, 1, 180)),
        mirrored("scroll", leaf(10, 0, 0.95, 90)),
        shape(rosette(8, 3, 9), colour),
      ];
    case "C":
      return [
        ...[0, 109, -109].map((turn) =>
          group(at(0, 0, 1, turn), scroll("M0-5V-23"), group(at(0, -24, 0.9), palmette(colour))),
        ),
        shape(rosette(6, 2, 6.5), colour),
      ];
  }
}

/**
 * @param {string} gold
 * @param {string} paper
 * @returns {string[]}
 */
function sunburst(gold, paper) {
  const rays = repeat(72, (i) => `M${polar(82, i * 5)}L${polar(i % 3 ? 87 : 93, i * 5)}`);
  return [line(rays, gold, 1), disc(0, 0, 78, paper, { stroke: gold, "stroke-width": 1.5 }), beads(ring(74), gold, 1.8, 4.64)];
}

/**
 * @param {string} gold
 * @returns {string[]}
 */
function crownedWreath(gold) {
  const pair = group(
    { id: "leaves" },
    shape(LEAF, gold, at(0, -89, 1, -52)),
    shape(LEAF, gold, at(0, -89, 0.9, -128)),
  );
  return [
    mirrored(
      "branch",
      line(`M${polar(89, 34)}A89 89 0 0 1 ${polar(89, 176)}`, gold, 1.3),
      group(at(0, 0, 1, 42), pair, repeat(13, (i) => use("leaves", { transform: `rotate(${(i + 1) * 10})` }))),
      group(at(0, 0, 1, 34), shape(LEAF, gold, at(0, -89, 1, -95))),
      disc(20, -88, 2.2, gold),
      disc(10, -91, 2, gold),
    ),
    shape(symmetric("M0 -94L5 -83L10 -89L12 -81L20 -86L15 -74"), gold),
    line("M-14-71H14", gold, 2, ROUND_ENDS),
    shape(symmetric("M0 82L5 89L0 96"), gold),
  ];
}

/**
 * @param {Suit} suit
 * @param {Theme} theme
 * @returns {string} the ornament, about the panel's centre
 */
export function ace(suit, theme) {
  const cut = theme.dark ? theme.paper : "#f8e3a8";
  const place = { S: at(0, 0, 1.3), H: at(0, 7, 1.14), D: at(0, 0, 1.28), C: at(0, -3, 1.14) }[suit];
  // Three strokes of the one outline leave a fine line just inside the pip's edge.
  const inline = (/** @type {string} */ stroke, /** @type {number} */ width) =>
    use("pip", { fill: "none", stroke, "stroke-width": width });
  return group(
    at(0, 0, suit === "S" ? 1 : 1.06),
    ...(suit === "S" ? crownedWreath(theme.gold) : sunburst(theme.gold, theme.paper)),
    group(
      place,
      use("pip"),
      clipped("inside", PIPS[suit], inline(cut, 7.4), inline(theme.inks[suit], 5.6)),
      ...engraving(suit, cut),
    ),
  );
}
