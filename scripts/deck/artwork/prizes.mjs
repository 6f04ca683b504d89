// What can be won: medals, a month's trophy, a pie for puzzles and a rosette for lessons.

import { DEEP_GOLD, GOLD, INK, IVORY, PALE_GOLD, PEN, band, darker, gem, lighter } from "../courts/paint.mjs";
import { glyph } from "../glyphs.mjs";
import { polar, ring, rosette, symmetric } from "../paths.mjs";
import { PIPS } from "../pips.mjs";
import { at, beads, disc, flat, group, line, mirrored, mix, repeat, shape } from "../svg.mjs";
import { BLUE, RED } from "./simon.mjs";

/** @typedef {[light: string, face: string, deep: string]} Metal */

/** @type {Metal} */
const GILT = [PALE_GOLD, GOLD, DEEP_GOLD];
/** @type {Metal} */
const SILVER = ["#fbfdff", "#d3dae3", "#8f9cae"];
/** @type {Metal} */
const BRONZE = ["#f0bd8c", "#cd8549", "#8c4f24"];
const CRUST = "#e2a552";

/**
 * @param {number} points
 * @param {number} outer
 * @param {number} inner
 * @returns {string}
 */
function star(points, outer, inner) {
  const corner = (/** @type {number} */ i) => polar(i % 2 ? inner : outer, (i * 180) / points);
  return `M${corner(0)}${repeat(2 * points - 1, (i) => `L${corner(i + 1)}`)}Z`;
}

/**
 * @param {string} colour
 * @returns {string} two tails that hang from behind the origin
 */
function tails(colour) {
  return mirrored(
    "tail",
    group(
      at(-5, 4, 1, 20),
      shape("M-11 0H11V53L0 45-11 53Z", colour),
      flat("M-3.5 0H3.5V47L0 44.4-3.5 47Z", IVORY),
      flat("M-11 0H11V33Q0 36-11 35Z", INK, { opacity: 0.22 }),
    ),
  );
}

/**
 * @param {Metal} metal
 * @param {string} ribbon
 * @param {string} rim its outline
 * @param {string} mark
 * @returns {string}
 */
function medal([light, face, deep], ribbon, rim, mark) {
  const leaf = (/** @type {number} */ i) =>
    flat("M0 21.5C3 19 6.5 19.5 8 20.5C6 24 2.5 24 0 21.5Z", deep, at(0, 0, 1, -14 - i * 21));
  return group(
    { ...PEN, ...at(0, -11) },
    tails(ribbon),
    shape(rim, face),
    beads(ring(29.6), deep, 2, 3.87),
    disc(0, 0, 26.5, light, { stroke: deep, "stroke-width": 1.2 }),
    flat("M18.3-18.3A25.9 25.9 0 0 1-18.3 18.3A38 38 0 0 0 18.3-18.3Z", face, { opacity: 0.75 }),
    mirrored("laurel", repeat(6, leaf)),
    mark,
  );
}

/**
 * @param {"1" | "2" | "3"} place
 * @param {Metal} metal
 * @returns {string}
 */
function numeral(place, [, , deep]) {
  const ink = mix(deep, INK, 0.6);
  const box = { x: -13, y: -15, width: 26, height: 28 };
  const one = shape("M1-15H5V9.4H10V13H-8V9.4H-2.4V-8H-8V-11.4C-3.5-11.6-.6-12.6 1-15Z", ink);
  return group({ stroke: "none" }, place === "1" ? one : glyph(place, box, ink));
}

/** @returns {string} */
function trophy() {
  const cup = symmetric("M0 -40L27 -40C28 -14 18 2 6 7C4 12 4 17 7 22C9 25 14 26 16 30L0 30");
  return group(
    PEN,
    mirrored("handle", band("M25-32C44-38 44-10 18-3", GOLD, 3.6)),
    shape(cup, GOLD),
    flat("M15-39.4H26.4C27-14 17.6 1.6 5.6 6.6H0C11-2 16-18 15-39.4Z", DEEP_GOLD, { opacity: 0.55 }),
    line("M-20-33C-20-22-17-12-11-5", IVORY, 2.4),
    band("M-27-41H27", PALE_GOLD, 4),
    beads("M-24-41H26", DEEP_GOLD, 1.7, 4),
    band("M-7 11H7", PALE_GOLD, 3),
    shape(PIPS.S, BLUE, { ...at(0, -18, 0.24), stroke: "none" }),
    shape("M-21 30H21V43H-21Z", BLUE),
    line("M-18 33H18", lighter(BLUE), 1),
    shape("M-25 43H25V48H-25Z", darker(BLUE)),
    gem(0, 37, 4, GOLD),
  );
}

/** @returns {string} seen from above, and cut in eight */
function pie() {
  const slit = (/** @type {number} */ i) =>
    shape("M0-16C4.5-21 3-27 0-31C-3-27-4.5-21 0-16Z", RED, { ...at(0, 0, 1, 22.5 + i * 45), "stroke-width": 0.8 });
  return group(
    PEN,
    shape(rosette(24, 44, 51), CRUST),
    line(repeat(24, (i) => `M${polar(39, i * 15 + 7.5)}L${polar(44, i * 15 + 7.5)}`), darker(CRUST), 1),
    disc(0, 0, 38, mix(CRUST, IVORY, 0.42), { stroke: darker(CRUST) }),
    flat("M26.5-26.5A37.5 37.5 0 0 1-26.5 26.5A52 52 0 0 0 26.5-26.5Z", CRUST, { opacity: 0.6 }),
    line(repeat(8, (i) => `M0 0L${polar(38, i * 45)}`), darker(CRUST), 0.8),
    repeat(8, slit),
  );
}

/** @returns {string} */
function prizeRosette() {
  return group(
    { ...PEN, ...at(0, -11) },
    tails(RED),
    shape(rosette(18, 30, 39), BLUE),
    line(repeat(18, (i) => `M${polar(20, i * 20 + 10)}L${polar(30, i * 20 + 10)}`), lighter(BLUE), 0.9),
    shape(rosette(14, 21, 28), IVORY),
    disc(0, 0, 17, GOLD),
    line("M-8 1L-2.5 7 8.5-6.5", INK, 4),
  );
}

/** @returns {Record<string, string>} by name, each within 50 of the origin */
export function prizes() {
  const plain = ring(33);
  return {
    "medal-perfect": medal(GILT, "#14666e", star(20, 38, 32), shape(star(5, 19, 8), RED)),
    "medal-gold": medal(GILT, RED, plain, numeral("1", GILT)),
    "medal-silver": medal(SILVER, BLUE, plain, numeral("2", SILVER)),
    "medal-bronze": medal(BRONZE, "#3f7a56", plain, numeral("3", BRONZE)),
    trophy: trophy(),
    pie: pie(),
    rosette: prizeRosette(),
  };
}
