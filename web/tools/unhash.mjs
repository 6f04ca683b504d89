// Numbers a module's imports in place of wasm-bindgen's hashes, which do not compress:
// `unhash.mjs MODULE GLUE`. Every name keeps its length, so nothing in the module moves.

import { readFileSync, writeFileSync } from "node:fs";

/** @type {Map<string, string>} */
const numbers = new Map();

for (const file of process.argv.slice(2)) {
  const text = readFileSync(file, "latin1").replace(/(?<=__wbg_\w+_)[\da-f]{16}/g, (hash) => {
    if (!numbers.has(hash)) numbers.set(hash, String(numbers.size).padStart(hash.length, "0"));
    return numbers.get(hash) ?? hash;
  });
  writeFileSync(file, text, "latin1");
}
