// The pictures of the interface, and the app's icon.

import { at, group, svgFile, tag } from "../svg.mjs";
import { prizes } from "./prizes.mjs";
import { RADIUS, emblem } from "./simon.mjs";
import { wordmark } from "./wordmark.mjs";

/** @returns {Record<string, string>} the files of assets/artwork, by name */
export function artwork() {
  // White, for the game to tint.
  const name = wordmark("#fff");
  const centred = (/** @type {number} */ half, /** @type {string} */ drawing) =>
    svgFile(2 * half, 2 * half, group(at(half, half), drawing));
  return {
    emblem: centred(RADIUS, emblem()),
    wordmark: svgFile(name.width, name.height, name.drawing),
    ...Object.fromEntries(Object.entries(prizes()).map(([id, prize]) => [id, centred(50, prize)])),
  };
}

/** @returns {string} the emblem on felt, inside the circle that a maskable crop keeps */
export function icon() {
  return svgFile(
    512,
    512,
    tag(
      "radialGradient",
      { id: "felt", cy: 0.4, r: 0.75 },
      tag("stop", { offset: 0, "stop-color": "#2b8c6a" }),
      tag("stop", { offset: 1, "stop-color": "#124634" }),
    ),
    tag("rect", { width: 512, height: 512, fill: "url(#felt)" }),
    group(at(256, 256, 204 / RADIUS), emblem()),
  );
}
