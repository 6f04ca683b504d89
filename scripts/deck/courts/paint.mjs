// The courts' shared colours and brush strokes, which keep twelve figures in one style.

import { backwards, between } from "../paths.mjs";
import { at, disc, group, line, mix, shape } from "../svg.mjs";

/** @typedef {import("../themes.mjs").Dress} Dress */
/** @typedef {(dress: Dress) => string[]} Part */

export const INK = "#201f33";
export const OUTLINE = 1.1;
export const GOLD = "#e6b54a";
export const PALE_GOLD = "#f8dd90";
export const DEEP_GOLD = "#b07f26";
export const IVORY = "#fdf8ea";
export const STEEL = "#dde4ec";
export const DEEP_STEEL = "#9fadc0";
export const LEAF = "#4b8f62";
export const SKIN = "#fadcc0";
export const SHADE = "#eab996";
export const LIP = "#c63d45";
export const PEN = { stroke: INK, "stroke-width": OUTLINE, "stroke-linejoin": "round", "stroke-linecap": "round" };

/**
 * @param {string} colour
 * @returns {string}
 */
export function darker(colour) {
  return mix(colour, INK, 0.36);
}

/**
 * @param {string} colour
 * @returns {string}
 */
export function lighter(colour) {
  return mix(colour, IVORY, 0.28);
}

/**
 * An outlined ribbon along a path.
 * @param {string} d
 * @param {string} colour
 * @param {number} width
 * @returns {string}
 */
export function band(d, colour, width) {
  return `${line(d, INK, width + 2 * OUTLINE)}\n${line(d, colour, width)}`;
}

/**
 * Combed lines for hair: light on dark hair and dark on light.
 * @param {string} d
 * @param {string} colour of the hair
 * @returns {string}
 */
export function strands(d, colour) {
  const isDark = parseInt(colour.slice(1, 3), 16) < 0x80;
  return line(d, isDark ? lighter(colour) : darker(colour), 0.75);
}

/**
 * The area between two strokes, combed along them: hair, veils and pleats.
 * @param {string} from
 * @param {string} to
 * @param {number} count
 * @param {string} colour
 * @returns {string}
 */
export function lock(from, to, count, colour) {
  const outline = shape(`${from}${backwards(to)}Z`, colour);
  return `${outline}\n${strands(between(from, to, count), colour)}`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 * @returns {string}
 */
export function curl(x, y, radius, colour) {
  return group(
    at(x, y, radius / 6),
    disc(0, 0, 6, colour),
    strands("M-4 1A4 4 0 1 1 1 3.6A2.6 2.6 0 1 1 1.5-.8", colour),
  );
}

/**
 * A lozenge-cut stone.
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 * @returns {string}
 */
export function gem(x, y, size, colour) {
  const wide = (size * 3) / 4;
  const d = `M${x} ${y - size}l${wide} ${size} ${-wide} ${size} ${-wide} ${-size}Z`;
  return shape(d, colour, { "stroke-width": 0.7 });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} [colour]
 * @returns {string}
 */
export function pearl(x, y, radius, colour = IVORY) {
  return disc(x, y, radius, colour, { "stroke-width": 0.8 });
}
