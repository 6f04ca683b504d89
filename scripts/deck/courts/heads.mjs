// Faces, looking left. The origin is between the eyes and the chin is near y = 29.

import { at, clipped, disc, flat, group, line, shape } from "../svg.mjs";
import { INK, IVORY, LIP, SHADE, SKIN } from "./paint.mjs";

const MAN = "M-17-20C-19-10-18.5-4-18 0C-19 6-18 13-15.5 19C-13 26-9 29-3 29C6 29 16 22 19 11L20-20Z";
const WOMAN = "M-16-20C-18-10-18-4-17.5 0C-18.5 7-17 13-14 18C-11 24-7 27.5-3 27.5C4 27.5 15 20 18 9L19-20Z";
const PROFILE =
  "M-14-20C-16-13-18-8-17.5-4C-17-2-16.8-1-17.5 1L-22.5 10.5C-23 12.5-20 13.3-17.8 13.8L-18.5 17.3-17 19-18 21C-16 22.5-16.3 24-16.6 26C-16.6 30-12 31-8 30C0 28 9 24 13 14L18-20Z";
const BLUSH = "#f5b5a0";

/**
 * @param {number} x
 * @param {number} width 1 for the near eye, negative for the far one, which is its reflection
 * @param {"open" | "lashed" | "lowered"} look
 * @returns {string}
 */
function eye(x, width, look) {
  const place = { transform: `matrix(${width} 0 0 1 ${x} 0)`, stroke: "none" };
  const lid = shape("M-5 .5C-4-4.8 3-5.5 5.5 0Z", SHADE);
  if (look === "lowered") {
    return group(place, lid, shape("M-5.3 .4Q0 3.4 6.8-.8Q1 5.8-5.3 .4Z", INK));
  }
  const flick = look === "lashed" ? "L7.3-1.4Q6 1 4.5 1" : "L5.9 .7 4.5 1";
  return group(
    place,
    lid,
    shape("M-4.8 1Q-.5-4 5 .6Q0 4.2-4.8 1Z", IVORY),
    disc(-0.7 * Math.sign(width), 0.3, 2.15, INK),
    shape(`M-5.4 1.4Q-1-5.2 5-.4${flick}Q-.5-3-5.4 1.4Z`, INK),
    line("M-3.5 2Q.5 3.5 4.5 1.1", "#a9745a", 0.5),
  );
}

/**
 * @param {string} chest how far down the skin goes
 * @returns {string[]}
 */
function neck(chest) {
  return [shape(chest, SKIN), flat("M-7.5 18H11.5V23Q4 33-7.5 33Z", SHADE)];
}

/** @returns {string[]} */
export function manNeck() {
  return neck("M-9 15V42H14V10Z");
}

/** @returns {string[]} */
export function queenNeck() {
  return neck("M-8 15V30C-8 36-16 38-25 40C-20 60 22 60 29 40C20 38 12 36 12 29V10Z");
}

/**
 * @param {string} outline
 * @returns {string[]}
 */
function skin(outline) {
  return [
    flat(outline, SKIN),
    clipped(
      "cheek",
      outline,
      flat("M-22-22H24V30H0C10 24 14 12 12-9Q-4-13-22-8Z", SHADE, { opacity: 0.55 }),
      ...(outline === PROFILE ? [-4] : [-16, 7]).map((x) =>
        disc(x, 10.5, 4.6, BLUSH, { stroke: "none", opacity: 0.65 }),
      ),
    ),
    shape(outline, "none"),
  ];
}

/** @returns {string[]} all but the brows and the mouth */
function manFeatures() {
  return [
    ...skin(MAN),
    flat("M-5.5-3L-3 10-1 12.5-8 11.5Q-5 5-5.5-3Z", SHADE),
    eye(-11.6, -0.78, "open"),
    eye(5.4, 1, "open"),
    line("M-6.5-4.5C-4.5 1-7 6-8.8 10.5Q-8 13-4.5 12.8Q-2 13-1 11.5", INK, 0.9),
  ];
}

/** @returns {string[]} */
export function smilingFace() {
  return [
    ...manFeatures(),
    flat("M-6.5-5.5Q-12-9-17-5Q-12.5-11.3-6.5-7.5ZM-.5-6Q6-9.6 12.5-4.4Q7-12-.5-8Z", INK),
    shape("M-11.5 16.2Q-3.5 19 6.5 15.2Q3.5 24-3.5 24Q-9 24-11.5 16.2Z", "#8c2433", { "stroke-width": 0.9 }),
    flat("M-10.3 17.1Q-3.5 19.4 5.2 16.2L4 18.6Q-3.5 21.6-9.4 19Z", IVORY),
    line("M-12.8 16.6l1.8-1.4M5.6 14l2.2 1.6", INK, 0.7),
  ];
}

/** @returns {string[]} */
export function manFace() {
  return [
    ...manFeatures(),
    flat("M-6-3.5Q-11-7-17-5Q-12-9.3-6-6ZM-.5-4.2Q6-7.5 12.5-4Q7-9.8-.5-6.5Z", INK),
    flat("M-8 19.5H1Q-1 22.5-4 22.5T-8 19.5Z", "#dd8272"),
    line("M-9.5 18.8Q-6 18.6-4 19.3Q-1 19.3 2.5 18.2", INK, 0.9),
  ];
}

/**
 * @param {"lashed" | "lowered"} look
 * @returns {string[]}
 */
export function womanFace(look) {
  return [
    ...skin(WOMAN),
    eye(-11, -0.8, look),
    eye(5.2, 1.02, look),
    line("M-5.3 1Q-6 6-7.3 9.8Q-6 12-2.5 11.3", "#9a6048", 0.85),
    flat("M-6.5-5.3Q-11.5-8.5-16.3-5.5Q-12-10-6.5-6.5ZM-.5-5.5Q6-9 12-5Q6.5-10.5-.5-6.8Z", INK),
    flat("M-9 17.5Q-6 14.8-4 16Q-2 14.7 2 17.3Q-1 21.5-4 21.3Q-7 21.3-9 17.5Z", LIP),
    line("M-9 17.5Q-4 19 2 17.3", "#7a1c2c", 0.6),
  ];
}

/** @returns {string[]} */
export function profileFace() {
  return [
    ...skin(PROFILE),
    flat("M-13-1Q-9-6-3.5 0Z", SHADE),
    flat("M-13-1.2Q-8-2.2-4 .8Q-8 3-12.5 2.6Z", IVORY),
    group(at(-10.8, 0.5), flat("M0-2.2C2.5-2.2 2.5 2.2 0 2.2S-2-2.2 0-2.2Z", INK)),
    flat("M-14.3-1.8Q-8-4.3-2.8 1.2Q-8-1.8-14-.8ZM-15.5-5Q-8-7.5-1-3.5Q-7-9.8-15.5-7.2Z", INK),
    flat("M-17.9 17.3L-12 19-17.4 21-16.5 19Z", "#d56f66"),
    line("M-17 19Q-14 19.5-11.3 18.4M-17.5 12Q-14.5 12.5-14.8 9.8", INK, 0.8),
  ];
}
