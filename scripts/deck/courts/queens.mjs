// The queens' heads: long hair or a veil, and a lighter crown than any king's.

import { symmetric } from "../paths.mjs";
import { at, beads, group, line, mirrored, repeat, shape } from "../svg.mjs";
import { queenNeck, womanFace } from "./heads.mjs";
import { DEEP_GOLD, GOLD, IVORY, PALE_GOLD, band, curl, gem, lighter, lock, pearl } from "./paint.mjs";

/** @typedef {import("./paint.mjs").Dress} Dress */
/** @typedef {import("./paint.mjs").Part} Part */

/**
 * Neck, necklace, face and hair swept from a parting.
 * @param {Dress} dress
 * @param {string} hair
 * @param {"lashed" | "lowered"} look
 * @returns {string[]}
 */
function bust(dress, hair, look) {
  return [
    ...queenNeck(),
    line("M-9 35Q1 47 14 34", DEEP_GOLD, 0.8),
    beads("M-9 35Q1 47 14 34", DEEP_GOLD, 3.6, 3.8),
    beads("M-9 35Q1 47 14 34", IVORY, 2.4, 3.8),
    gem(1.5, 46, 4, dress.robe),
    ...womanFace(look),
    lock("M-4 -17C-7 -11 -16 -10 -18 5", "M-3 -25C-18 -26 -27 -12 -21 6", 3, hair),
    lock("M-4 -17C1 -9 15 -11 17 9", "M-3 -25C18 -28 30 -12 23 9", 4, hair),
    pearl(18.5, 11.5, 1.6, GOLD),
    shape("M18.5 13q4 6.5 0 7t0-7Z", IVORY, { "stroke-width": 0.7 }),
  ];
}

/**
 * @param {string[]} points what rises from the circlet
 * @returns {string}
 */
function tiara(...points) {
  const circlet = "M-19-17Q0-25 19-17";
  return group(at(1, 0), ...points, band(circlet, PALE_GOLD, 3), beads(circlet, DEEP_GOLD, 1.5, 3.25));
}

/** @type {Part} */
export function spadeQueen(dress) {
  const hair = "#322f45";
  return [
    lock("M-19 -17C-32 -2 -25 18 -36 40C-38 46 -34 51 -28 54", "M4 -17C4 -2 4 18 0 36C-6 42 -14 46 -22 48", 7, hair),
    lock("M21 -17C35 -2 28 18 40 40C42 46 38 51 32 54", "M4 -17C4 -2 4 18 4 36C10 42 18 46 26 48", 7, hair),
    ...bust(dress, hair, "lashed"),
    tiara(
      shape(symmetric("M0 -39Q2 -29 6 -26Q10 -28 12.5 -34Q13 -26 15.5 -23Q20 -24 24 -28L19 -17L0 -21"), GOLD),
      gem(0, -27, 3, dress.robe),
      mirrored("tips", pearl(12.5, -34, 1.9), pearl(24, -28, 1.9)),
    ),
  ];
}

/** @type {Part} */
export function heartQueen(dress) {
  const hair = "#e9bd62";
  return [
    lock("M-19 -16C-31 -4 -22 6 -31 16C-38 25 -28 32 -36 43", "M0 -16C0 -4 0 6 -6 16C-10 25 -8 34 -20 48", 6, hair),
    lock("M21 -16C34 -4 26 6 35 16C42 25 32 32 40 43", "M4 -16C4 -4 4 6 10 16C14 25 12 34 24 48", 6, hair),
    ...bust(dress, hair, "lowered"),
    curl(-30, 45, 7, hair),
    curl(34, 45, 7, hair),
    tiara(
      shape(symmetric("M0 -30Q5 -24 10 -31Q13 -23 22 -28L19 -17L0 -21"), GOLD),
      shape(symmetric("M0 -36C3 -42 11 -36 0 -27"), dress.robe),
      mirrored("tips", pearl(10.5, -32, 2.4), pearl(22.5, -29, 2.4)),
    ),
  ];
}

/** @type {Part} */
export function diamondQueen(dress) {
  const hair = "#a8492a";
  const fan = symmetric("M0 -39C12 -37 23 -29 25 -15L0 -20");
  return [
    lock("M-22 -17C-32 2 -34 24 -46 42", "M0 -17C0 2 0 24 -12 42", 5, IVORY),
    lock("M24 -17C35 2 38 24 50 42", "M2 -17C2 2 2 24 14 42", 5, IVORY),
    band("M-22-15C-31 2-33 24-44 41M24-15C34 2 37 24 48 41", GOLD, 2),
    shape("M-20 0C-24 14-18 24-8 26H12C24 24 28 12 22 0Z", hair),
    ...bust(dress, hair, "lashed"),
    tiara(
      shape(fan, GOLD),
      shape(symmetric("M0 -35.5C10 -34 18 -28 21 -18L0 -21"), dress.accent, { "stroke-width": 0.7 }),
      gem(0, -28.5, 5, PALE_GOLD),
      mirrored("stones", pearl(7.5, -28, 2), pearl(13.5, -25, 1.6)),
    ),
  ];
}

/** @type {Part} */
export function clubQueen(dress) {
  const hair = "#6e4230";
  const plait = (/** @type {number} */ i) =>
    group(
      at(22 + i * 0.9, 44 - i * 6.5),
      shape("M0 7C-7 4-7-2-4-5Q0-2 0 7C7 3 7-3 4-6Q0-2 0 7", hair),
      line("M-4-1Q-3 3-1 4M4-2Q3.5 2 1.5 4", lighter(hair), 0.7),
    );
  return [
    shape("M-19-14C-29 2-24 20-8 26H12C28 22 32 2 21-14Z", hair),
    ...bust(dress, hair, "lashed"),
    mirrored("plait", group(at(0, 4), repeat(6, plait), pearl(22, 52, 2.6, GOLD))),
    tiara(
      shape(symmetric("M0 -33Q3 -22 8 -27Q11 -21 17 -30L21 -24L19 -17L0 -21"), GOLD),
      mirrored("leaves", pearl(14.5, -30.5, 2.2, GOLD), pearl(20.5, -28.5, 2.2, GOLD), pearl(18.5, -33, 2.3, GOLD), pearl(3, -32, 2.6, GOLD), pearl(8, -28, 1.5)),
      pearl(0, -36.5, 2.8, GOLD),
      pearl(0, -25.5, 1.8, dress.accent),
    ),
  ];
}
