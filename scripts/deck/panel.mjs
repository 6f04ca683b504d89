// The framed panel below the index, which holds every regular card's picture.

import { plaque } from "./paths.mjs";
import { line, shape } from "./svg.mjs";

/** Half its width and height, and the radius of its scooped corners. */
export const PANEL = { x: 111, y: 119, notch: 7 };

const OUTLINE = plaque(PANEL.x, PANEL.y, PANEL.notch);
const FRAME_WIDTH = 1.8;

/**
 * The frame comes last, to cover the ends of a court's sash and rays.
 * @param {string} ground
 * @param {string} gold
 * @param {string} figure
 * @returns {string} about the panel's centre
 */
export function courtPanel(ground, gold, figure) {
  return [shape(OUTLINE, ground), figure, line(OUTLINE, gold, FRAME_WIDTH)].join("\n");
}

/**
 * A second, fine line gives the frame the weight that a figure would.
 * @param {string} ground
 * @param {string} gold
 * @param {string} pips
 * @returns {string} about the panel's centre
 */
export function pipPanel(ground, gold, pips) {
  return [
    shape(OUTLINE, ground, { stroke: gold, "stroke-width": FRAME_WIDTH }),
    line(plaque(PANEL.x - 5, PANEL.y - 5, PANEL.notch + 2), gold, 0.7),
    pips,
  ].join("\n");
}
