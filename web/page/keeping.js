// Whether the browser may erase the saves, and asking it not to.

import { tell } from "./events.js";
import { readNote, writeNote } from "./notes.js";

const TOLD = "told of erasing";

let hasAsked = false;

export function reportStorageRisk() {
  void report(navigator.storage?.persisted?.());
}

/** Once in a visit, as Firefox puts the question to the player. */
export function askToKeep() {
  if (!hasAsked) void report(navigator.storage?.persist?.());
  hasAsked = true;
}

export function noteRiskTold() {
  writeNote("localStorage", TOLD, "yes");
}

/** @param {Promise<boolean> | undefined} isKept there is no asking on plain HTTP */
async function report(isKept) {
  const atRisk = !(await isKept?.catch(() => false));
  tell({ Storage: { at_risk: atRisk, told: readNote("localStorage", TOLD) !== undefined } });
}
