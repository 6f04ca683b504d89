// The picture that a link to the game gets in a chat or a feed.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { COLOUR, render } from "./app.mjs";
import { ASSETS } from "./paths.mjs";

const [WIDTH, HEIGHT] = [1200, 630];
const DEGREES_APART = 14;

/**
 * A fan of cards, or the icon if the default deck is not one that is plain SVG.
 * @param {string[]} faces
 */
export function previewPicture(faces) {
  /** @param {string | Buffer} svg */
  const address = (svg) => `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  const fan = faces.map(
    (face, index) => `<g transform="translate(${WIDTH / 2} 1030)
        rotate(${(index - (faces.length - 1) / 2) * DEGREES_APART}) translate(-135 -930)">
      <rect x="-5" y="3" width="274" height="380" rx="19" opacity="0.25"/>
      <image width="270" height="378" href="${address(face)}"/></g>`,
  );
  const icon = `<image x="400" y="115" width="400" height="400"
    href="${address(readFileSync(join(ASSETS, "icon.svg")))}"/>`;
  return render(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
      <rect width="100%" height="100%" fill="${COLOUR}"/>${fan.join("") || icon}</svg>`,
    WIDTH,
  ).asPng();
}
