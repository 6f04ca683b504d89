// The app icon: two fanned cards on felt, all inside the circle that a maskable crop keeps.

import { PIPS } from "./pips.mjs";
import { symmetric } from "./paths.mjs";
import { at, disc, group, mirrored, shape, svgFile, tag } from "./svg.mjs";
import { CLASSIC } from "./themes.mjs";

/**
 * @param {import("./svg.mjs").Attributes} place
 * @param {string} paper
 * @param {string[]} children
 * @returns {string}
 */
function card(place, paper, ...children) {
  const outline = { x: -102, y: -140, width: 204, height: 280, rx: 24 };
  const shadow = { ...outline, fill: "#04241a", stroke: "#04241a", opacity: 0.14 };
  return group(
    place,
    ...[20, 8].map((width) => tag("rect", { ...shadow, y: -135, "stroke-width": width })),
    tag("rect", { ...outline, fill: paper }),
    ...children,
  );
}

/** @returns {string} */
export function icon() {
  const [gold, red, black] = ["#dba531", "#bd1630", "#161b2e"];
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
    card(at(208, 254, 0.93, -15), "#f1e8d2", shape(PIPS.H, red, at(-52, -84, 0.74))),
    card(
      at(294, 260, 1, 8),
      CLASSIC.paper,
      shape(symmetric("M0 -112L20 -82L50 -102L40 -58"), gold),
      disc(0, -112, 9, gold),
      mirrored("tip", disc(50, -102, 8, gold)),
      shape(PIPS.S, black, at(0, 36, 1.66)),
    ),
  );
}
