// The solver's worker.

import { answer, initSync } from "#solver";

import { serve } from "./serve.js";

/** WebAssembly never gives memory back, so a worker that a long search has grown is replaced. */
const BLOATED_BYTES = 64 * 2 ** 20;

/** @type {WebAssembly.Memory} */
let memory;

serve(
  (options) => ({ memory } = initSync(options)),
  (/** @type {string} */ question, report) => {
    answer(question, report);
    return { result: { isBloated: memory.buffer.byteLength > BLOATED_BYTES } };
  },
);
