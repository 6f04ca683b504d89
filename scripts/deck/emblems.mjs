// Bold signs for the courts of the compact deck, where a figure would be a smudge.

import { symmetric } from "./paths.mjs";
import { disc, flat } from "./svg.mjs";

/**
 * A crown, a tiara or a plumed cap, about 170 units wide about the origin.
 * @param {string} rank
 * @param {string} gold
 * @returns {string[]}
 */
export function emblem(rank, gold) {
  return [flat(symmetric("M0 -60L35 0L80 -40L62 50"), gold), disc(0, -60, rank === "K" ? 12 : 9, gold)];
}
