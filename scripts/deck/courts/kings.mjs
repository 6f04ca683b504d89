// The kings' heads: a crown, a beard and a hair colour of their own for each.

import { between, symmetric } from "../paths.mjs";
import { at, beads, flat, group, line, mirrored, shape } from "../svg.mjs";
import { manFace, profileFace } from "./heads.mjs";
import { DEEP_GOLD, GOLD, INK, IVORY, PALE_GOLD, curl, gem, lock, pearl, strands } from "./paint.mjs";

/** @typedef {import("./paint.mjs").Dress} Dress */
/** @typedef {import("./paint.mjs").Part} Part */

/**
 * @param {Dress} dress
 * @param {string[]} points what rises from the circlet
 * @returns {string}
 */
function crown(dress, ...points) {
  return group(
    at(1, 0),
    ...points,
    shape(symmetric("M0 -20.5Q12 -20.5 24 -18L23 -10Q12 -12.5 0 -12.5"), PALE_GOLD),
    gem(0, -16.5, 3.2, dress.accent),
    mirrored("stones", pearl(8, -16.2, 1.7, dress.robe), gem(16, -15.3, 2.6, dress.accent)),
  );
}

/**
 * @param {string} hair
 * @returns {string[]}
 */
function farHair(hair) {
  return [
    lock("M-20 -14C-29 -2 -23 8 -30 22", "M-8 -14C-8 -2 -8 10 -12 28", 5, hair),
    curl(-24, 24, 6.5, hair),
  ];
}

/**
 * @param {string} hair
 * @returns {string[]}
 */
function nearHair(hair) {
  return [
    lock("M13 -14C14 -2 18 8 16 25", "M23 -14C32 -2 27 8 34 22", 4, hair),
    curl(30, 24, 6, hair),
    curl(21, 27, 6, hair),
  ];
}

/**
 * @param {string} hair
 * @param {string} outline the moustache
 * @returns {string[]}
 */
function mouth(hair, outline) {
  return [
    shape("M-9.5 18H2Q1 23-4 23T-9.5 18Z", "#dd8272", { "stroke-width": 0.7 }),
    shape(outline, hair, { ...at(-4, 0), "stroke-width": 0.9 }),
  ];
}

const DROOPING = symmetric("M0 14.5C4 12 11 14 15 26C11 20 4 21 0 17.5");
const CURLED = symmetric("M0 14.5C5 11.5 9 19 16 14C15 22 5 21.5 0 17.5");

/** @type {Part} */
export function spadeKing(dress) {
  const hair = "#e9e8ea";
  return [
    ...farHair(hair),
    ...manFace(),
    shape("M-18.5 7C-22 24-15 40-4 53C9 41 22 24 18 2C15 13 8 15-4 15C-12 15-16 13-18.5 7Z", hair),
    strands(between("M-19 15C-19 29 -13 41 -5 50", "M19 13C18 29 7 42 -3 50", 8), hair),
    ...mouth(hair, DROOPING),
    ...nearHair(hair),
    crown(
      dress,
      shape(symmetric("M0 -32Q16 -33 24 -24L22 -16"), dress.robe),
      shape(symmetric("M0 -37Q3 -28 7.5 -24Q12 -27 15 -35Q16 -27 19.5 -23Q25 -26 29 -32L23 -16"), GOLD),
      line("M0-31V-21M14.5-28 13-20M-14.5-28-13-20", DEEP_GOLD, 0.9),
      pearl(0, -37, 2.4),
      mirrored("tips", pearl(15, -35, 2.2), pearl(29, -32, 2.2)),
    ),
  ];
}

/** @type {Part} */
export function heartKing(dress) {
  const hair = "#b9743a";
  return [
    ...farHair(hair),
    ...manFace(),
    shape(
      "M-18.5 7C-22 22-20 34-13 46C-9 44-6 41-4 37C-2 41 2 45 7 46C16 34 22 20 18 2C15 13 8 15-4 15C-12 15-16 13-18.5 7Z",
      hair,
    ),
    strands(between("M-20 15C-20 27 -18 36 -13 44", "M-4 22C-4 32 -6 38 -12 44", 3), hair),
    strands(between("M-4 22C-3 32 0 39 6 44", "M19 12C19 25 14 35 7 44", 4), hair),
    ...mouth(hair, CURLED),
    ...nearHair(hair),
    crown(
      dress,
      shape(symmetric("M0 -31C12 -39 34 -36 23 -16"), dress.robe),
      mirrored(
        "arch",
        shape("M0-30C12-41 38-38 24-17L20-18C29-33 13-35 2-26Z", GOLD),
        beads("M6-31.5C17-37 31-34 24-22", IVORY, 1.9, 3.6),
        shape("M7-19Q9-25 12.5-27Q16-24 17-18Z", GOLD),
      ),
      shape("M-3.5-19V-32H3.5V-19Z", GOLD),
      beads("M0-23V-31", IVORY, 2, 3.4),
      pearl(0, -35.5, 3.8, PALE_GOLD),
    ),
  ];
}

/** @type {Part} */
export function clubKing(dress) {
  const hair = "#3f3540";
  const trefoil = "M-2 0L-1.5-5C-8-2-9-11-3-10.5C-6-18 6-18 3-10.5C9-11 8-2 1.5-5L2 0Z";
  const ringlets = [
    [-16, 27], [13, 28], [-12, 35], [6, 36], [-3, 39],
  ];
  return [
    ...farHair(hair),
    ...manFace(),
    shape("M-18.5 7C-23 24-16 38-4 40C10 39 22 24 18 2C15 13 8 15-4 15C-12 15-16 13-18.5 7Z", hair),
    strands(between("M-19 15C-20 23 -18 28 -15 33", "M19 12C19 22 15 28 10 35", 8), hair),
    ...ringlets.map(([x, y]) => curl(x, y, 5.2, hair)),
    ...mouth("#5a4d5a", CURLED),
    ...nearHair(hair),
    crown(
      dress,
      shape(symmetric("M0 -33Q18 -33 22 -16"), dress.accent),
      mirrored("leaves", shape(trefoil, GOLD, at(19, -21, 0.92, 20)), pearl(10, -29, 1.8)),
      shape(trefoil, GOLD, at(0, -23)),
      shape(symmetric("M0 -27Q5 -20 10 -27Q14 -19 20 -25L25.5 -23L23 -16"), GOLD),
    ),
  ];
}

/** @type {Part} */
export function diamondKing(dress) {
  const hair = "#cfc6b8";
  return [
    ...profileFace(),
    shape("M-17 22C-22 30-23 39-20 47C-4 45 12 32 12 12L5 0C4 10-2 15-10 16C-9 21-12 23-17 22Z", hair),
    strands(between("M-17 23C-20 30 -21 38 -19 45", "M9 8C12 26 -2 41 -17 45", 6), hair),
    shape("M-18 14C-12 12-6 17-4 25C-9 21-14 18-19.5 18.5Z", hair, { "stroke-width": 0.9 }),
    lock("M1 -14C2 -2 9 8 7 26", "M22 -14C32 -2 26 8 33 22", 7, hair),
    curl(29, 24, 6, hair),
    curl(20, 27, 6, hair),
    curl(11, 28, 5.5, hair),
    group(
      { transform: "matrix(.9 0 0 1 2 0)" },
      crown(
        dress,
        shape(symmetric("M0 -31Q18 -31 22 -16"), dress.accent),
        shape(symmetric("M0 -40L6 -31L3 -26L9 -22L13 -26L11 -31L18 -38L21 -29L18 -25L22 -22L31 -32L23 -16"), GOLD),
        flat("M0-35l2.5 4L0-27.5-2.5-31Z", dress.robe),
        mirrored("facets", flat("M17-34l1.3 4.3-2.5 2.7-1.6-3.7Z", dress.robe)),
        line("M0-25v4", INK, 0.6),
      ),
    ),
  ];
}
