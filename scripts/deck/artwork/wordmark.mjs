// The game's name, in capitals that belong with the ranks of glyphs.mjs.

import { PIPS } from "../pips.mjs";
import { at, group, shape } from "../svg.mjs";

/** @type {Record<string, { width: number, d: string }>} */
const LETTERS = {
  S: {
    width: 76,
    d: "M2 100V66H13C16 81 25 89 38 89C49 89 55 84 55 76C55 67 47 64 33 60C14 55 3 46 3 28C3 10 16-2 35-2C45-2 52 1 57 5L61 0H70V32H59C56 19 48 11 37 11C28 11 22 15 22 22C22 30 29 33 44 37C64 42 76 51 76 70C76 90 62 102 41 102C30 102 22 99 15 94L11 100Z",
  },
  I: { width: 46, d: "M0 0H46V13H35V87H46V100H0V87H11V13H0Z" },
  M: {
    width: 118,
    d: "M0 0H39L60 62L81 0H118V13H107V87H118V100H73V87H84V27L60 100H50L24 27V87H35V100H0V87H11V13H0Z",
  },
  P: {
    width: 82,
    d: "M0 0H47C69 0 82 11 82 30C82 50 69 61 47 61H34V87H47V100H0V87H11V13H0ZM34 13V48H42C53 48 58 42 58 30C58 19 53 13 42 13Z",
  },
  L: { width: 78, d: "M0 0H47V13H34V87H47C59 87 64 80 66 63H78L76 100H0V87H11V13H0Z" },
  E: {
    width: 82,
    d: "M0 0H78L79 32H68C66 19 61 13 50 13H34V42H39C46 42 48 38 49 30H59V67H49C48 59 46 55 39 55H34V87H51C63 87 68 80 71 65H82L80 100H0V87H11V13H0Z",
  },
  O: {
    width: 94,
    d: "M47-2C76-2 94 19 94 50C94 81 76 102 47 102C18 102 0 81 0 50C0 19 18-2 47-2ZM47 11C32 11 24 24 24 50C24 76 32 89 47 89C62 89 70 76 70 50C70 24 62 11 47 11Z",
  },
  N: { width: 98, d: "M0 0H34L74 59V13H62V0H98V13H87V101H74L24 28V87H36V100H0V87H11V13H0Z" },
};
const TRACKING = 9;
/** Each word's first letter is this much larger, and hangs below the line. */
const INITIAL = 1.28;
/** The room between the words, where a diamond stands. */
const SPACE = 96;
/** In the ratio that src/jobs/artwork.rs has. */
const [WIDTH, HEIGHT] = [1156, 136];

/**
 * @param {string} text
 * @param {string} ink
 * @returns {{ width: number, drawing: string }} with the top of its initial at y = 0
 */
export function word(text, ink) {
  let x = 0;
  const letters = [...text].map((letter, index) => {
    const { width, d } = LETTERS[letter];
    const scale = index === 0 ? INITIAL : 1;
    const place = at(x, index === 0 ? 0 : 14, scale);
    x += width * scale + TRACKING;
    return shape(d, ink, place);
  });
  return { width: x - TRACKING, drawing: group({ "fill-rule": "evenodd" }, ...letters) };
}

/**
 * @param {string} ink
 * @returns {{ width: number, height: number, drawing: string }} on one line
 */
export function wordmark(ink) {
  const [simple, simon] = ["SIMPLE", "SIMON"].map((text) => word(text, ink));
  const drawing = group(
    at((WIDTH - simple.width - SPACE - simon.width) / 2, 4),
    simple.drawing,
    shape(PIPS.D, ink, at(simple.width + SPACE / 2, 64, 0.46)),
    group(at(simple.width + SPACE, 0), simon.drawing),
  );
  return { width: WIDTH, height: HEIGHT, drawing };
}
