// Where things are in the checkout.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "..");
export const ASSETS = join(ROOT, "assets");

/**
 * Every file under a folder but the hidden ones, sorted, with `/` in the paths.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesUnder(folder) {
  return visibleNames(folder).flatMap((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory() ? filesUnder(path).map((file) => `${name}/${file}`) : name;
  });
}

/** @param {string} folder */
export function visibleNames(folder) {
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();
}
