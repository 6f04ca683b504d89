// Simple Simon himself, drawn like the courts: the fool who met a pieman.

import { manNeck, smilingFace } from "../courts/heads.mjs";
import { DEEP_GOLD, GOLD, INK, IVORY, PALE_GOLD, PEN, band, curl, darker, gem, lighter } from "../courts/paint.mjs";
import { polar, ring } from "../paths.mjs";
import { at, beads, clipped, disc, flat, group, line, repeat, shape } from "../svg.mjs";
import { CLASSIC } from "../themes.mjs";

export const RED = CLASSIC.dress.H.robe;
export const BLUE = CLASSIC.dress.S.robe;
const HAIR = "#c9772f";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @returns {string}
 */
function bell(x, y, size) {
  return group(
    at(x, y, size / 5),
    disc(0, 0, 5, GOLD),
    flat("M-3.2-1.6Q-2.4-3.6-.4-3.7Q-2-2.8-2.2-1.2Z", IVORY),
    line("M-4.8 1Q0 2.6 4.8 1M0 2.4V4.8", INK, 0.7),
  );
}

/** @returns {string[]} */
function cap() {
  return [
    shape("M-8-28C-9-42 0-53 12-52C8-46 9-36 13-27Z", GOLD),
    flat("M11-51.4C4-46 3-36 6-28H12.4C8.6-36 7.6-45 11-51.4Z", DEEP_GOLD, { opacity: 0.5 }),
    shape("M-20-13C-22-22-32-25-40-14C-42-32-26-43-11-35C-4-31 1-25 2-16Z", RED),
    line("M-38-21C-33-33-17-35-8-21", darker(RED), 0.8),
    line("M-34-29C-27-37-17-36-11-32", lighter(RED), 1.2),
    shape("M23-11C25-21 35-23 42-11C46-30 30-42 15-35C8-31 2-25 1-16Z", BLUE),
    line("M41-19C36-32 20-34 11-20", darker(BLUE), 0.8),
    line("M37-27C31-36 21-35.5 15-32", lighter(BLUE), 1.2),
    band("M-19.5-13Q1-21 23-11", GOLD, 4.2),
    beads("M-17.5-13.7Q1-20.6 22-11.4", DEEP_GOLD, 1.5, 3.9),
    gem(-1, -17, 4.6, RED),
    bell(-40.5, -10.5, 4.6),
    bell(42, -7.5, 4.6),
    bell(15, -51, 4.2),
  ];
}

/** @returns {string[]} a doublet in halves, under a collar of points */
function shoulders() {
  const point = (/** @type {string} */ d, /** @type {string} */ colour) => shape(d, colour);
  return [
    shape("M2 34H-12C-30 37-44 42-50 70H2Z", BLUE),
    shape("M2 34H15C33 37 47 42 53 70H2Z", RED),
    ...manNeck(),
    point("M-10 30C-18 33-27 35-35 42C-28 44-18 43-8 38Z", IVORY),
    point("M15 28C23 32 31 34 39 41C31 44 21 42 12 37Z", IVORY),
    point("M-11 31C-16 38-18 45-18 52C-10 50-3 45 2 38Z", PALE_GOLD),
    point("M16 29C21 37 22 45 22 52C14 50 7 45 2 38Z", PALE_GOLD),
    point("M-6 36C-5 45-2 51 2 56C6 51 9 45 10 35Z", IVORY),
    band("M-10 31Q2 40 15.5 29", GOLD, 2.4),
  ];
}

/** @returns {string} about the point between his eyes */
function simon() {
  const curls = [[-20.5, -6], [-21.5, 2], [-19.5, 9], [24, -4], [25.5, 4], [23, 12], [18.5, -6], [19.5, 2]];
  const hair = curls.map(([x, y]) => curl(x, y, 4.8, HAIR));
  return group(PEN, ...shoulders(), ...hair.slice(0, 3), ...smilingFace(), ...hair.slice(3), ...cap());
}

/** The medallion's radius. */
export const RADIUS = 70;

/** @returns {string} Simon in a gold medallion, about its centre */
export function emblem() {
  const rays = repeat(60, (i) => `M${polar(30, i * 6)}L${polar(61, i * 6)}`);
  return group(
    {},
    disc(0, 0, RADIUS - 0.6, GOLD, { stroke: INK, "stroke-width": 1.1 }),
    beads(ring(65.2), DEEP_GOLD, 3.6, 6.4),
    group(at(-0.5, -0.5), beads(ring(65.2), PALE_GOLD, 2.2, 6.4)),
    disc(0, 0, 61, CLASSIC.paper),
    line(rays, CLASSIC.gold, 0.6, { "stroke-opacity": 0.6 }),
    clipped("medallion", ring(61), group(at(-1.5, 3, 1.08), simon())),
    disc(0, 0, 61, "none", { stroke: INK, "stroke-width": 1.1 }),
  );
}
