// Geometry on path text. Paths given here use absolute M, L, Q and C, each with its letter.

import { repeat, round } from "./svg.mjs";

const NUMBER = /-?[\d.]+/g;

/**
 * The same stroke from its end back to its start, joined to what precedes it by a line.
 * @param {string} d
 * @param {number} [flip] -1 also reflects it in x = 0
 * @returns {string}
 */
export function backwards(d, flip = 1) {
  const steps = [...d.matchAll(/([MLQC])([^MLQC]+)/g)].map(([, command, numbers]) => {
    const values = numbers.trim().split(/\s+/).map(Number);
    const points = values.flatMap((x, i) => (i % 2 ? [] : [`${flip * x} ${values[i + 1]}`]));
    return { command, controls: points.slice(0, -1).reverse(), end: points[points.length - 1] };
  });
  const back = steps
    .slice(1)
    .map(({ command, controls }, i) => command + [...controls, steps[i].end].join(" "))
    .reverse();
  return `L${steps[steps.length - 1].end}${back.join("")}`;
}

/**
 * Closes the right half of an outline with its own reflection.
 * @param {string} half
 * @returns {string}
 */
export function symmetric(half) {
  return `${half}${backwards(half, -1)}Z`;
}

/**
 * Evenly spaced strokes between two strokes made of the same commands.
 * @param {string} from
 * @param {string} to
 * @param {number} count
 * @returns {string}
 */
export function between(from, to, count) {
  const targets = (to.match(NUMBER) ?? []).map(Number);
  return repeat(count, (stroke) => {
    const share = (stroke + 1) / (count + 1);
    let next = 0;
    return from.replace(NUMBER, (value) =>
      String(round(Number(value) * (1 - share) + targets[next++] * share, 1)),
    );
  });
}

/**
 * The point at a distance from the origin, clockwise from straight up.
 * @param {number} radius
 * @param {number} degrees
 * @returns {string}
 */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return `${round(radius * Math.sin(angle), 1)} ${round(-radius * Math.cos(angle), 1)}`;
}

/**
 * @param {number} radius
 * @returns {string} a circle about the origin
 */
export function ring(radius) {
  return `M0 ${-radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}a${radius} ${radius} 0 0 1 0 ${-2 * radius}`;
}

/**
 * A flower or, with a small `bulge`, a star.
 * @param {number} petals
 * @param {number} notch radius between petals
 * @param {number} bulge radius that pulls each petal's curve
 * @returns {string}
 */
export function rosette(petals, notch, bulge) {
  const step = 360 / petals;
  const petal = (/** @type {number} */ i) =>
    `C${polar(bulge, (i - 0.42) * step)} ${polar(bulge, (i + 0.42) * step)} ${polar(notch, (i + 0.5) * step)}`;
  return `M${polar(notch, -step / 2)}${repeat(petals, petal)}Z`;
}

/**
 * A rectangle about the origin with its corners scooped out.
 * @param {number} x half its width
 * @param {number} y half its height
 * @param {number} r
 * @returns {string}
 */
export function plaque(x, y, r) {
  const arc = `a${r} ${r} 0 0 0`;
  return `M${r - x} ${-y}H${x - r}${arc} ${r} ${r}V${y - r}${arc} ${-r} ${r}H${r - x}${arc} ${-r} ${-r}V${r - y}${arc} ${r} ${-r}Z`;
}
