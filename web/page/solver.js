// Questions for the solver. Deals and positions each have a worker, so neither waits for the other.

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
        const { parcel, isBloated } = await this.#worker.run(question);
        deliver(parcel);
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

/** @type {Queue} */
let positions;
/** @type {Queue} */
let deals;

/** @param {WebAssembly.Module} module */
export function startSolver(module) {
  positions = new Queue(module);
  deals = new Queue(module);
}

/** @param {string} question */
export function askAboutDeal(question) {
  deals.add(question);
}

/**
 * @param {string} question
 * @param {boolean} replacesEarlier
 */
export function askAboutPosition(question, replacesEarlier) {
  if (replacesEarlier) positions.clear();
  positions.add(question);
}
