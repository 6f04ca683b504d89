// A web worker that does one job at a time, and is replaced when it fails.

import { DownloadError, loadModule, releaseUrl } from "./download.js";

/** A worker that the browser ends for its memory says nothing, so no job is awaited for ever. */
const PATIENCE_MS = 120_000;

export class JobWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #fail;
  #hasModule = Promise.resolve();
  #name;

  /** @param {"solver" | "art"} name that of its script and its module, which it fetches itself */
  constructor(name) {
    this.#name = name;
  }

  #start() {
    const worker = new Worker(releaseUrl(`${this.#name}.js`));
    /** @param {Error} error */
    const fail = (error) => void (this.#worker === worker && this.stop(error));
    worker.onerror = () => fail(new DownloadError(`${this.#name}.js did not start`));
    const module = loadModule(`${this.#name}.wasm`);
    this.#hasModule = module.then((module) => worker.postMessage(module), fail);
    return worker;
  }

  /**
   * The job before must have ended.
   * @param {unknown} job
   * @param {(news: any) => void} [hear] is given what the worker reports on the way
   * @returns {Promise<any>} what the worker's `serve` handler returned
   */
  run(job, hear) {
    const wait = () => setTimeout(() => this.stop(new Error("timed out")), PATIENCE_MS);
    let deadline = wait();
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      const worker = (this.#worker ??= this.#start());
      worker.onmessage = ({ data }) => {
        if ("error" in data) return this.stop(new Error(data.error));
        if ("result" in data) return resolve(data.result);
        clearTimeout(deadline);
        deadline = wait();
        hear?.(data.news);
      };
      void this.#hasModule.then(() => worker.postMessage(job));
    }).finally(() => clearTimeout(deadline));
  }

  /** Fails the job in hand, and frees the worker's memory. The next job starts another worker. */
  stop(cause = new Error("stopped")) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail?.(cause);
  }
}
