// The suit signs, 100 units high about the origin, and where they stand on a number card.

import { symmetric } from "./paths.mjs";
import { at, use } from "./svg.mjs";

/** @typedef {"S"|"H"|"D"|"C"} Suit */

/** @type {Suit[]} */
export const SUITS = ["S", "H", "D", "C"];

/**
 * The spade is one sharp mass and the club three deeply cut lobes, so they differ at a glance.
 * @type {Record<Suit, string>}
 */
export const PIPS = {
  S: symmetric(
    "M0 -52C7 -38 18 -28 29 -18C38 -10 45 -1 45 10C45 23 36 31 25 31C16 31 8 27 3.5 20C4 33 9 43 18 48L18 50",
  ),
  H: symmetric("M0 -28C4 -40 13 -48 25 -48C39 -48 49 -37 49 -22C49 -9 42 1 31 12C20 23 8 35 0 51"),
  D: symmetric("M0 -52Q19 -23 43 0Q19 23 0 52"),
  C: symmetric(
    "M0 -51C13 -51 22 -41 22 -29C22 -20 16 -13 8 -5L9 -4C16 -9 22 -12 29 -12C42 -12 51 -2 51 10C51 23 42 32 29 32C18 32 10 26 3.5 14C4 31 9 43 18 48L18 50",
  ),
};

/**
 * The traditional layouts: the rows of the side columns and of the middle one, from -1 (top) to 1.
 * @type {Record<string, { size: number, sides: number[], middle: number[] }>}
 */
const LAYOUTS = {
  2: { size: 70, sides: [], middle: [-1, 1] },
  3: { size: 56, sides: [], middle: [-1, 0, 1] },
  4: { size: 62, sides: [-1, 1], middle: [] },
  5: { size: 56, sides: [-1, 1], middle: [0] },
  6: { size: 53, sides: [-1, 0, 1], middle: [] },
  7: { size: 49, sides: [-1, 0, 1], middle: [-0.5] },
  8: { size: 49, sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { size: 41, sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  T: { size: 41, sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/**
 * The pips of a number card, about the panel's centre.
 * @param {string} rank
 * @returns {string}
 */
export function pipField(rank) {
  const { size, sides, middle } = LAYOUTS[rank];
  // The two and the four look scattered if they fill the panel.
  const reach = (sides.length + middle.length > 2 ? 98 : 86) - size / 2;
  const across = middle.length ? 59 : 50;
  const places = [
    ...sides.flatMap((row) => [-across, across].map((x) => [x, row])),
    ...middle.map((row) => [0, row]),
  ];
  return places
    .map(([x, row]) => use("pip", at(x, row * reach, size / 100, row > 0 ? 180 : 0)))
    .join("\n");
}
