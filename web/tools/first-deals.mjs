// Has the solver find some deals ahead of time, so that a new player's first cards need no solver.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** A new player's setting, in src/profile/settings.rs. Any other is left to the page's solver. */
const DIFFICULTY = "easy";
const COUNT = 100;

/**
 * @param {string} modules the folder with wasm-bindgen's output
 * @returns {Promise<(typeof RELEASE)["firstDeals"]>}
 */
export async function findFirstDeals(modules) {
  /** @type {typeof import("#solver")} */
  const { answer, initSync } = await import(pathToFileURL(join(modules, "solver.mjs")).href);
  initSync({ module: new WebAssembly.Module(readFileSync(join(modules, "solver.wasm"))) });
  /** @type {number[]} */
  const deals = [];
  for (let index = 0; index < COUNT; index++) {
    // The same seeds always, so that a release's name follows its contents alone.
    const seed = Math.floor(((index + 0.5) / COUNT) * 2 ** 31);
    answer(JSON.stringify({ FindDeal: { difficulty: DIFFICULTY, seed } }), ([json]) =>
      deals.push(JSON.parse(json).Answer.FoundDeal.deal),
    );
  }
  return { difficulty: DIFFICULTY, deals };
}
