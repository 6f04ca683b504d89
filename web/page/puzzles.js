// The puzzles, which the first cards do without.

import { curtainRaised } from "./curtain.js";
import { fetchFile } from "./download.js";

/** @type {string | undefined} */
let set;

async function fetchSet() {
  set = await fetchFile("puzzles.txt")
    .then((it) => it.text())
    .catch(() => set);
}

void curtainRaised.then(fetchSet);

/** Without them, the game asks the player to try again. */
export function puzzles() {
  if (set === undefined) void fetchSet();
  return set;
}
