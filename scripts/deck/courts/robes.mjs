// What the courts wear. The origin is the panel's centre and the neck is near y = -42.

import { between, rosette } from "../paths.mjs";
import { at, beads, clipped, flat, group, line, mirrored, repeat, round, shape, use } from "../svg.mjs";
import { DEEP_GOLD, GOLD, INK, IVORY, OUTLINE, PALE_GOLD, band, darker, lighter, pearl } from "./paint.mjs";

/** @typedef {import("./paint.mjs").Dress} Dress */
/** @typedef {import("../pips.mjs").Suit} Suit */

// Both sides end on the sash, at opposite points, so the two halves make one silhouette.
const BROAD = "M-91 19C-94-14-82-35-54-42Q-30-47-14-51H14Q30-47 54-43C76-40 89-36 91-19Z";
const SLENDER = "M-82 17C-85-12-74-32-50-38Q-30-43-14-47H14Q30-43 50-40C68-37 80-33 82-17Z";

/**
 * The suit's own brocade.
 * @param {Suit} suit
 * @param {string} colour of the cloth
 * @returns {string}
 */
function brocade(suit, colour) {
  const tile = {
    S: [line("M-8 0L0-8 8 0 0 8Z", lighter(colour), 0.8), use("pip", { ...at(0, 0, 0.07), fill: GOLD })],
    H: [line("M-8-4A8 9 0 0 0 8-4", GOLD, 0.9), use("pip", { ...at(0, -1.5, 0.055), fill: PALE_GOLD })],
    D: [flat("M-8 0L0-8 8 0 0 8Z", darker(colour), { opacity: 0.45 }), use("pip", { ...at(0, 0, 0.075), fill: PALE_GOLD })],
    C: [line("M-8 0Q-2-2 0-8Q2-2 8 0", lighter(colour), 0.9), use("pip", { ...at(0, 2, 0.062), fill: GOLD })],
  }[suit];
  const row = repeat(12, (i) => use("tile", { x: 16 * (i + 1) }));
  const rows = repeat(4, (i) => use("row", { x: i % 2 ? 0 : -8, y: 13 * (i + 1) }));
  return group({ ...at(-96, -41), stroke: "none" }, group({ id: "row" }, group({ id: "tile" }, ...tile), row), rows);
}

/**
 * @param {string} outline
 * @param {Suit} suit
 * @param {string} colour
 * @param {string[]} over garments worn over the brocade
 * @returns {string[]}
 */
function robe(outline, suit, colour, ...over) {
  return [
    flat(outline, colour),
    clipped("robe", outline, brocade(suit, colour), ...over),
    shape(outline, "none"),
  ];
}

/**
 * A brocade mantle with ermine lapels and a chain of office.
 * @param {Suit} suit
 * @param {Dress} dress
 * @returns {string[]}
 */
export function kingRobe(suit, dress) {
  const tails = [[37, -38], [44, -30], [32, -25], [37, -15], [26, -10], [29, 0], [22, 6]];
  const chain = "M-26-38Q0 6 26-38";
  return [
    ...robe(
      BROAD,
      suit,
      dress.robe,
      shape("M-34-52H34L20 20H-20Z", dress.accent),
      line(between("M-26 -50L-18 20", "M26 -50L18 20", 7), darker(dress.accent), 1.2),
      beads(chain, INK, 6.6, 6),
      beads(chain, GOLD, 4.8, 6),
      mirrored(
        "lapel",
        band("M55-44C56-26 40-8 33 20", GOLD, 4),
        shape("M18-52H52C56-28 38-10 31 20H14C16-8 27-24 18-52Z", IVORY),
        flat(tails.map(([x, y]) => `M${x} ${y - 3}q3.4 5 0 7-3.4-2 0-7`).join(""), INK),
      ),
    ),
  ];
}

/**
 * A gown with a laced bodice and a jewelled neckline.
 * @param {Suit} suit
 * @param {Dress} dress
 * @returns {string[]}
 */
export function queenRobe(suit, dress) {
  const neckline = "M-32-40C-26-8 30-8 36-40";
  const hem = "M46-46C46-22 32-4 24 20";
  return robe(
    SLENDER,
    suit,
    dress.robe,
    shape("M-46-52H46C46-22 32-4 24 20H-24C-32-4-46-22-46-52Z", dress.accent),
    line(between("M-46 -40L-20 20", "M46 -40L20 20", 11), lighter(dress.accent), 0.8),
    mirrored("hem", band(hem, IVORY, 6), beads(hem, dress.robe, 2.6, 5.5)),
    band(neckline, GOLD, 7),
    beads(neckline, IVORY, 2.6, 5),
  );
}

/**
 * A doublet with slashed sleeves and a baldric.
 * @param {Suit} suit
 * @param {Dress} dress
 * @returns {string[]}
 */
export function jackRobe(suit, dress) {
  const slashes = between("M44 -48C56 -34 52 -10 44 22", "M72 -44C98 -30 98 -6 94 22", 4);
  const armhole = "M42-48C50-30 46-6 38 22";
  return robe(
    BROAD,
    suit,
    dress.robe,
    mirrored(
      "sleeve",
      shape(`${armhole}H96V-48Z`, dress.accent),
      band(slashes, PALE_GOLD, 2.2),
      band(armhole, GOLD, 5),
      beads(armhole, DEEP_GOLD, 2, 5),
    ),
    band("M2-40V10", GOLD, 7),
    beads("M2-20V10", darker(dress.robe), 3, 6),
    shape("M-14-46L-30-38-16-21 2-29 20-21 34-38 18-48Z", IVORY),
    line("M-25-37-15-25 2-33 19-25 29-37", DEEP_GOLD, 0.9),
  );
}

export const SASH_SLOPE = -0.205;

/**
 * The sash that hides the seam between the two halves.
 * @param {Dress} dress
 * @param {number} edge half the panel's width
 * @returns {string[]}
 */
export function sash(dress, edge) {
  /** @type {(x: number, down?: number) => string} */
  const on = (x, down = 0) => `${round(x)} ${round(x * SASH_SLOPE + down)}`;
  /** @type {(half: number, fill: string) => string} */
  const stripe = (half, fill) =>
    flat(`M${on(-edge, -half)}L${on(edge, -half)}L${on(edge, half)}L${on(-edge, half)}Z`, fill);
  return [
    stripe(4.6 + OUTLINE, INK),
    stripe(4.6, GOLD),
    stripe(2.55, darker(dress.robe)),
    beads(`M0 0L${on(edge - 1.5)}M0 0L${on(1.5 - edge)}`, PALE_GOLD, 2.4, 6.1),
    shape(rosette(8, 7.5, 12.5), GOLD),
    pearl(0, 0, 4.6, dress.robe),
  ];
}
