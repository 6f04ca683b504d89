// What the courts hold. The origin is in the fist and there is room up to y = -88.

import { rosette, symmetric } from "../paths.mjs";
import { at, beads, flat, group, line, mirrored, repeat, shape, use } from "../svg.mjs";
import { DEEP_GOLD, DEEP_STEEL, GOLD, INK, IVORY, LEAF, PALE_GOLD, SKIN, STEEL, band, darker, gem, lighter, pearl } from "./paint.mjs";

/** @typedef {import("./paint.mjs").Part} Part */

const WOOD = "#8a5a36";

/**
 * A sleeve, and fingers closed round a shaft.
 * @param {string} cloth
 * @returns {string[]}
 */
export function hand(cloth) {
  return [
    shape("M14-5C26-4 38 4 46 18L14 26Q12 16 8 9Z", cloth),
    line("M19 5Q28 11 31 21M21 0Q34 6 39 19", lighter(cloth), 0.9),
    shape("M-1-7C4-10 10-7 15-2L10 10Q4 10-1 8Z", SKIN),
    shape("M15-6L21-3Q20 8 13 15L7 11Q13 4 15-6Z", GOLD),
    group(
      { "stroke-width": 0.8 },
      repeat(4, (i) => shape(`M-5 ${4.6 - i * 3.8}H${1.5 + i * 0.6}a1.9 1.9 0 0 1 0 3.8H-5a1.9 1.9 0 0 1 0-3.8Z`, SKIN)),
      shape("M9-6.5Q4-12-2-10.5Q-4.5-8.5-1.5-7Q3-7 5-3.5", SKIN),
    ),
  ];
}

/**
 * @param {number} top
 * @param {string} colour
 * @returns {string}
 */
function staff(top, colour) {
  return band(`M0 32V${top}`, colour, 3.4);
}

/**
 * @param {number} y
 * @param {number} degrees
 * @param {number} [size]
 * @returns {string}
 */
function leaf(y, degrees, size = 1) {
  return group(
    at(0, y, size, degrees),
    shape("M0 0C-7-7-5-16 0-22C5-16 7-7 0 0Z", LEAF),
    line("M0-2V-16", darker(LEAF), 0.7),
  );
}

/** @returns {string[]} */
function stem() {
  return [band("M0 17V-52", LEAF, 1.8), leaf(-16, -42), leaf(-27, 40, 0.9)];
}

/** @type {Part} */
export function sword(dress) {
  return [
    shape(symmetric("M0 -88L6 -76L5.5 -16"), STEEL),
    flat("M0-86.5L5.4-76 5-16H0Z", DEEP_STEEL),
    band("M0-12V11", darker(dress.accent), 4),
    shape(symmetric("M0 -22Q7 -16 17 -21L18 -15Q8 -11 0 -12"), GOLD),
    mirrored("quillon", pearl(18, -18.5, 3, GOLD)),
    gem(0, -17, 3.4, dress.accent),
    pearl(0, 14, 4, GOLD),
  ];
}

/** @type {Part} */
export function sceptre(dress) {
  return [
    staff(-56, GOLD),
    line("M0-14V-46", DEEP_GOLD, 3.4, { "stroke-dasharray": "1 3", "stroke-linecap": "butt" }),
    shape(symmetric("M0 -58L8 -58Q2 -52 3 -47L5 -45L2 -42"), GOLD),
    shape(rosette(12, 13, 18), GOLD, at(0, -70)),
    pearl(0, -70, 10.5, IVORY),
    use("pip", { ...at(0, -69.3, 0.145), fill: dress.robe, stroke: "none" }),
  ];
}

/** @type {Part} */
export function axe(dress) {
  return [
    staff(-76, dress.accent),
    mirrored(
      "bit",
      shape("M2-68Q10-68 14-78C23-70 23-54 14-46Q10-56 2-56Z", STEEL),
      flat("M14.2-77C22.3-70 22.3-54 14.2-47Q19-62 14.2-77Z", DEEP_STEEL),
    ),
    shape(symmetric("M0 -88L4 -78L2 -73L4 -71L4 -53L2 -50"), GOLD),
    gem(0, -62, 3.6, dress.robe),
    pearl(0, -30, 3, GOLD),
  ];
}

/** @type {Part} */
export function orb(dress) {
  return [
    staff(-50, GOLD),
    pearl(0, -28, 3.2, PALE_GOLD),
    shape(symmetric("M0 -50L7 -50Q2 -45 2 -39"), GOLD),
    shape(symmetric("M0 -87L3.5 -87L1.5 -80.5L7 -82.5L7 -75.5L1.5 -77.5L3 -70"), GOLD),
    pearl(0, -60, 12, dress.accent),
    band("M0-70V-59M-10.5-60Q0-56 10.5-60", GOLD, 2.6),
    beads("M-9-59.5Q0-56.3 10-59.8", IVORY, 1.5, 3.6),
  ];
}

/** @type {Part} */
export function rose(dress) {
  return [
    ...stem(),
    group(
      at(0, -62),
      shape(rosette(5, 3, 30), LEAF, at(0, 0, 0.8, 36)),
      shape(rosette(5, 11, 23), dress.robe),
      shape(rosette(5, 6.5, 14), lighter(dress.robe), at(0, 0, 1, 36)),
      pearl(0, 0, 4, GOLD),
    ),
  ];
}

/** @type {Part} */
export function lily() {
  return [
    ...stem(),
    mirrored(
      "petal",
      line("M2-62Q5-74 10-78", INK, 0.7),
      pearl(10, -78, 1.8, GOLD),
      shape("M0-45C2-60 8-72 16-70C21-68 21-61 18-57C15-64 8-60 0-45Z", IVORY),
    ),
    shape(symmetric("M0 -84C9 -72 7 -60 0 -45"), IVORY),
    line("M0-72V-52", DEEP_GOLD, 0.9),
    shape(symmetric("M0 -49L5 -51Q4 -43 0 -41"), GOLD),
  ];
}

/** @type {Part} */
export function tulip(dress) {
  return [
    ...stem(),
    shape(symmetric("M0 -83C10 -74 10 -60 0 -52"), GOLD),
    mirrored(
      "petal",
      shape("M0-49C14-48 15-62 12-70Q12-75 15-79C2-75-1-62 0-49Z", dress.robe),
      line("M4-54Q9-60 8-69", PALE_GOLD, 1),
    ),
  ];
}

/** @type {Part} */
export function daisy(dress) {
  return [
    ...stem(),
    group(
      at(0, -63),
      shape(rosette(10, 11, 23), GOLD, at(0, 0, 1, 18)),
      shape(rosette(10, 5, 20), IVORY),
      pearl(0, 0, 5.5, dress.accent),
      pearl(0, 0, 2, GOLD),
    ),
  ];
}

/** @type {Part} */
export function halberd(dress) {
  return [
    staff(-70, WOOD),
    shape("M0-64Q-9-63-13-73C-23-65-23-50-13-42Q-9-53 0-52Q8-52 15-63Q7-59 0-64Z", STEEL),
    flat("M-13.2-72C-22.3-65-22.3-50-13.2-43Q-18-58-13.2-72Z", DEEP_STEEL),
    shape(symmetric("M0 -89L4.5 -75L1.5 -67"), STEEL),
    shape("M-3-67H3V-48H-3Z", GOLD),
    shape(symmetric("M0 -46L2.5 -46L6 -32L0 -31"), dress.accent),
  ];
}

/** @type {Part} */
export function laurel(dress) {
  return [
    band("M0 17V-66", WOOD, 1.4),
    leaf(-64, 0),
    mirrored("sprig", repeat(4, (i) => leaf(-17 - i * 13, 48 - i * 3, 0.95 - i * 0.04))),
    repeat(3, (i) => pearl(i % 2 ? 3 : -3, -28 - i * 13, 2.3, dress.robe)),
  ];
}

/** @type {Part} */
export function pennant(dress) {
  return [
    shape("M0-68C-9-72-16-64-27-68L-19-56-27-44C-16-41-9-49 0-45Z", dress.robe),
    use("pip", { ...at(-10.5, -57, 0.13), fill: PALE_GOLD, stroke: "none" }),
    staff(-70, GOLD),
    shape(symmetric("M0 -89L5 -77L1.5 -71"), STEEL),
    pearl(0, -71, 2.8, GOLD),
  ];
}

/** @type {Part} */
export function arrow(dress) {
  return [
    band("M0 30V-70", WOOD, 2),
    shape(symmetric("M0 -88Q4 -76 10 -65L0 -70"), STEEL),
    flat("M0-86Q4-75 8.5-66.5L0-70.7Z", DEEP_STEEL),
    mirrored("vane", shape("M1-42L9-33V-15L1-22Z", dress.accent), line("M2-35l6 6M2-29l6 6", PALE_GOLD, 0.9)),
  ];
}
