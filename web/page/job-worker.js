// A web worker that does one job at a time, and is replaced when it fails.

import { releaseUrl } from "./download.js";

/** A worker that the browser ends for its memory says nothing, so no job is awaited for ever. */
const PATIENCE_MS = 120_000;

export class JobWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #fail;
  #script;
  #module;

  /**
   * Starts at once, so as to be ready by the time that the game is.
   * @param {string} script a file of the release
   * @param {WebAssembly.Module} module
   */
  constructor(script, module) {
    this.#script = script;
    this.#module = module;
    this.#worker = this.#start();
  }

  #start() {
    const worker = new Worker(releaseUrl(this.#script));
    worker.onerror = () => this.stop(`${this.#script} did not start`);
    worker.postMessage(this.#module);
    return worker;
  }

  /**
   * The job before must have ended.
   * @param {unknown} job
   * @param {(news: any) => void} [hear] is given what the worker reports on the way
   * @returns {Promise<any>} what the worker's `serve` handler returned
   */
  run(job, hear) {
    const wait = () => setTimeout(() => this.stop("timed out"), PATIENCE_MS);
    let deadline = wait();
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      const worker = (this.#worker ??= this.#start());
      worker.onmessage = ({ data }) => {
        if ("error" in data) return this.stop(data.error);
        if ("result" in data) return resolve(data.result);
        clearTimeout(deadline);
        deadline = wait();
        hear?.(data.news);
      };
      worker.postMessage(job);
    }).finally(() => clearTimeout(deadline));
  }

  /** Fails the job in hand, and frees the worker's memory. The next job starts another worker. */
  stop(cause = "stopped") {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail?.(new Error(cause));
  }
}
