// What makes the page an app that can be installed: icons and manifests.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, parse } from "node:path";

import { Resvg, initWasm } from "@resvg/resvg-wasm";

import { ASSETS, visibleNames } from "./paths.mjs";

/** Behind the loading bar and in the browser's own bars: the classic table, shaded. */
export const COLOUR = "#17503d";

const APPLE_ICON_SIZE = 180;
const MANIFEST_ICON_SIZES = [192, 512];

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/**
 * @param {string | Buffer} svg
 * @param {number} width
 */
export function render(svg, width) {
  return new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
}

/** @returns {Record<string, string>} the SVG of each file in assets/artwork, by its stem */
export function readArtwork() {
  const folder = join(ASSETS, "artwork");
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
  return Object.fromEntries(visibleNames(folder).map((name) => [parse(name).name, read(name)]));
}

/**
 * @param {Record<string, Record<string, string>>} texts
 * @returns {Record<string, Uint8Array | string>} by path in the site
 */
export function appFiles(texts) {
  const icon = readFileSync(join(ASSETS, "icon.svg"));
  const icons = [APPLE_ICON_SIZE, ...MANIFEST_ICON_SIZES].map((size) => [
    `icons/${size}.png`,
    render(icon, size).asPng(),
  ]);
  const manifests = Object.entries(texts).map(([language, { title, description }]) => [
    `${language}.webmanifest`,
    JSON.stringify({
      name: title,
      short_name: "Simple Simon",
      description,
      lang: language,
      start_url: "./",
      display: "standalone",
      background_color: COLOUR,
      theme_color: COLOUR,
      categories: ["games"],
      icons: MANIFEST_ICON_SIZES.map((size) => ({
        src: `icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    }),
  ]);
  return Object.fromEntries([["icons/icon.svg", icon], ...icons, ...manifests]);
}
