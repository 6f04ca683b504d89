// The picture that a link to the game gets in a chat or a feed.

import { readArtwork, render } from "./app.mjs";

const [WIDTH, HEIGHT] = [1200, 630];
const DEGREES_APART = 11;

/**
 * The emblem and the name, between some of the default deck's cards if those are plain SVG.
 * @param {string[]} faces
 */
export function previewPicture(faces) {
  /** @param {string} svg */
  const address = (svg) => `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
  const { emblem, wordmark } = readArtwork();
  const fan = faces.map((face, index) => {
    const place = index - (faces.length - 1) / 2;
    const turn = (place + Math.sign(place) * 0.75) * DEGREES_APART;
    return `<g transform="translate(${WIDTH / 2} 1200) rotate(${turn}) translate(-105 -1130)">
      <rect x="-4" y="3" width="214" height="296" rx="15" opacity="0.3"/>
      <image width="210" height="294" href="${address(face)}"/></g>`;
  });
  const name = address(wordmark.replaceAll("#fff", "#f5c45a"));
  return render(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
      <radialGradient id="felt" cy="0.4" r="0.8">
        <stop stop-color="#24775b"/><stop offset="1" stop-color="#0d3527"/></radialGradient>
      <rect width="100%" height="100%" fill="url(#felt)"/>
      <rect x="16" y="16" width="1168" height="598" rx="18" fill="none" stroke="#c2953a" stroke-width="2"/>
      ${fan.join("")}
      <image x="425" y="50" width="350" height="350" href="${address(emblem)}"/>
      <image x="243" y="484" width="714" height="84" href="${name}"/></svg>`,
    WIDTH,
  ).asPng();
}
