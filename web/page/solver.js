// Questions for the solver. Each lane has a worker, so that none waits for another.

import { curtainRaised, isLoading } from "./curtain.js";
import { deliver, tell } from "./events.js";
import { JobWorker } from "./job-worker.js";
import { listFiles } from "./storage.js";

/** Most questions take less time than starting a worker does. */
const GRACE_MS = 100;

class Queue {
  /** @type {string[]} */
  #waiting = [];
  /** @type {{ outdated: boolean } | undefined} */
  #inHand;
  #worker = new JobWorker("solver");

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

/** @type {Record<string, Queue>} */
const lanes = { position: new Queue(), deal: new Queue(), study: new Queue() };

const isNewPlayer = hasNoSaves();
let hasFirstDeal = false;

function hasNoSaves() {
  try {
    return listFiles().length === 0;
  } catch {
    // With blocked storage, every visit would get one of the same few deals.
    return false;
  }
}

/**
 * @param {string} lane
 * @param {string} question
 * @param {boolean} replacesEarlier
 * @param {boolean} findsDeal any other question lets the first cards go first
 */
export async function ask(lane, question, replacesEarlier, findsDeal) {
  const { difficulty, deals } = RELEASE.firstDeals;
  const wanted = isNewPlayer && !hasFirstDeal && isLoading() && JSON.parse(question).FindDeal;
  if (wanted?.difficulty === difficulty) {
    hasFirstDeal = true;
    const FoundDeal = { difficulty, deal: deals[wanted.seed % deals.length] };
    return tell({ Answer: { FoundDeal } });
  }
  if (!findsDeal || hasFirstDeal) await curtainRaised;
  if (replacesEarlier) lanes[lane].clear();
  lanes[lane].add(question);
}
