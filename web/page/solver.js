// Questions for the solver. Each lane has a worker, so that none waits for another.

import { deliver, tell } from "./events.js";
import { JobWorker } from "./job-worker.js";

/** Most questions take less time than starting a worker does. */
const GRACE_MS = 100;

class Queue {
  /** @type {string[]} */
  #waiting = [];
  /** @type {{ outdated: boolean } | undefined} */
  #inHand;
  #worker;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#worker = new JobWorker("solver.js", module);
  }

  /** @param {string} question */
  add(question) {
    this.#waiting.push(question);
    if (!this.#inHand) void this.#work();
  }

  /** Without shared memory, which needs special headers, a search stops only with its worker. */
  clear() {
    this.#waiting = [];
    const job = this.#inHand;
    if (!job) return;
    job.outdated = true;
    setTimeout(() => this.#inHand === job && this.#worker.stop(), GRACE_MS);
  }

  async #work() {
    for (let question; (question = this.#waiting.shift());) {
      const job = (this.#inHand = { outdated: false });
      try {
        const { isBloated } = await this.#worker.run(question, deliver);
        if (isBloated) this.#worker.stop();
      } catch (error) {
        if (job.outdated) continue;
        console.warn("The solver failed:", error);
        tell({ Unanswered: JSON.parse(question) });
      }
    }
    this.#inHand = undefined;
  }
}

/** @type {WebAssembly.Module} */
let solver;
/** @type {Record<string, Queue>} */
let lanes;

/**
 * The first cards wait for these two lanes. The study's worker starts when it is needed.
 * @param {WebAssembly.Module} module
 */
export function startSolver(module) {
  solver = module;
  lanes = { position: new Queue(module), deal: new Queue(module) };
}

/**
 * @param {string} lane
 * @param {string} question
 * @param {boolean} replacesEarlier
 */
export function ask(lane, question, replacesEarlier) {
  const queue = (lanes[lane] ??= new Queue(solver));
  if (replacesEarlier) queue.clear();
  queue.add(question);
}
