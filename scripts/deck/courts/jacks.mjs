// The jacks' heads: young, uncrowned, each in a plumed hat or helmet.

import { at, beads, flat, group, line, shape } from "../svg.mjs";
import { manFace, manNeck, profileFace } from "./heads.mjs";
import { DEEP_GOLD, DEEP_STEEL, GOLD, INK, IVORY, PALE_GOLD, STEEL, band, curl, darker, gem, lock, pearl } from "./paint.mjs";

/** @typedef {import("./paint.mjs").Part} Part */

/**
 * An ostrich plume that sweeps to the right of its quill at the origin.
 * @param {string} colour
 * @param {import("../svg.mjs").Attributes} place
 * @returns {string}
 */
function plume(colour, place) {
  return group(
    place,
    shape("M0 0C2-14 16-21 29-17C40-13 44-2 39 9Q37 4 34 2L34 6Q31 0 26-2L26 2Q22-3 17-3L17 1Q9-3 0 0Z", colour),
    line("M1-1C12-15 32-15 38 2M12-9l7 3M20-11l8 6M28-9l5 7M13-10l6-5M21-11l7-3M29-9l6-1", darker(colour), 0.7),
  );
}

/**
 * @param {string} colour
 * @returns {string[]} the neck in a standing collar
 */
function collar(colour) {
  return [
    ...manNeck(),
    shape("M-12 31Q1 38 17 28L19 37Q2 47-14 39Z", colour),
    line("M-7 34l-1 6M-1 35v6M5 34l1 6M11 32l2 6", darker(colour), 0.7),
  ];
}

/** @type {Part} */
export function spadeJack(dress) {
  const hair = "#4a3a38";
  return [
    plume(dress.accent, at(8, -24, 0.95, 4)),
    ...collar(STEEL),
    ...profileFace(),
    lock("M2 -10C3 0 8 8 6 20", "M22 -10C28 0 25 8 29 18", 6, hair),
    curl(25, 21, 5.5, hair),
    curl(17, 23, 5.5, hair),
    curl(9, 22, 5, hair),
    shape("M-18-12C-18-38 25-40 25-6Z", STEEL),
    flat("M6-30.5C17-29 24-20 24.3-7L13-9Q15-22 6-30.5Z", DEEP_STEEL),
    line("M-11-19Q-9-25-2-27", IVORY, 1.8),
    shape("M-27-12Q-18-18-4-16.5Q14-14 25-9L32 3Q24-3 14-6Q-6-12-27-12Z", GOLD),
    beads("M-15-14Q8-13 23-6", DEEP_GOLD, 1.6, 4.4),
    pearl(11, -12, 4.4, PALE_GOLD),
    pearl(11, -12, 1.8, dress.robe),
  ];
}

/** @type {Part} */
export function heartJack(dress) {
  const hair = "#e3b155";
  return [
    ...collar(IVORY),
    ...profileFace(),
    lock("M-2 -14C0 -2 6 6 4 19", "M21 -14C30 -2 26 8 31 17", 7, hair),
    curl(27, 20, 6, hair),
    curl(18, 23, 6, hair),
    curl(9, 22, 5.5, hair),
    curl(-12, -12, 4, hair),
    curl(-5, -11, 4, hair),
    shape("M-17-17C-34-24-22-35 0-35C22-35 37-22 23-12Z", dress.robe),
    line("M-10-19Q-17-26-10-33M0-19Q-2-27 2-34M11-17Q16-24 14-32", darker(dress.robe), 1),
    plume(IVORY, at(12, -19, 0.95, -4)),
    band("M-17-16Q4-19 23-11", GOLD, 3.5),
    gem(12, -17, 5.5, dress.accent),
  ];
}

/** @type {Part} */
export function diamondJack(dress) {
  const hair = "#5c3a2c";
  return [
    lock("M-19 -14C-26 -2 -28 12 -22 23", "M-4 -14C-4 -2 -4 12 -6 25", 5, hair),
    ...collar(IVORY),
    ...manFace(),
    lock("M12 -14C15 -2 18 12 13 25", "M23 -14C31 -2 34 14 27 24", 4, hair),
    plume(PALE_GOLD, at(12, -21, 0.9, -6)),
    shape("M-19-18L-22-33Q0-41 22-33L21-16Z", dress.accent),
    line("M-11-35l1 13M0-36.5v14M11-35l-1 13", GOLD, 1.2),
    shape("M-20-10L-27-23-14-21-11-27 1-23 13-27 16-21 30-22 23-9Q1-15-20-10Z", dress.robe),
    band("M-19-11Q1-16 22-10", GOLD, 2),
    gem(1, -19, 3.4, PALE_GOLD),
  ];
}

/** @type {Part} */
export function clubJack(dress) {
  const hair = "#b4602e";
  const near = [[24, -5], [27, 4], [25, 13], [20, 20], [18, -6], [19, 3], [19, 11]];
  return [
    ...[-5, 4, 13].map((y) => curl(y === 4 ? -21 : -19, y, 5.5, hair)),
    ...collar(PALE_GOLD),
    ...manFace(),
    flat("M-4 15C-1 13 3 16 6 15C3 19-2 17.5-4 16.5C-6 17.5-10 19-12.5 15C-10 16-7 13-4 15Z", darker(hair)),
    ...near.map(([x, y]) => curl(x, y, 5, hair)),
    shape("M-20-13C-14-30 0-38 12-37C20-33 24-22 25-10Z", dress.robe),
    line("M11-36Q6-30 7-24", INK, 0.8),
    plume(dress.accent, at(13, -19, 0.92, -10)),
    shape("M-31-11C-12-15 10-25 26-24L28-7Q2-14-31-11Z", darker(dress.robe)),
    line("M-22-12.8C-8-16 10-23 24.5-22", GOLD, 1.4),
    pearl(16, -15.5, 3.2, GOLD),
  ];
}
