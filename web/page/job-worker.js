// A web worker that does one job at a time, and is replaced when it fails.

import { DownloadError, loadModule, scriptUrl } from "./download.js";

/** A worker that the browser ends for its memory says nothing, so no job is awaited for ever. */
const PATIENCE_MS = 120_000;

export class JobWorker {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #fail;
  #name;

  /** @param {"solver" | "art"} name that of its script and its module, which it fetches itself */
  constructor(name) {
    this.#name = name;
  }

  #start() {
    /** @param {Error} error */
    const fail = (error) => void (this.#worker === started && this.stop(error));
    const parts = Promise.all([scriptUrl(`${this.#name}.js`), loadModule(`${this.#name}.wasm`)]);
    const started = parts.then(([script, module]) => {
      const worker = new Worker(script);
      worker.onerror = () => fail(new DownloadError(`${this.#name}.js did not start`));
      worker.postMessage(module);
      return worker;
    });
    started.catch(fail);
    return started;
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
      /** @param {MessageEvent} message */
      const onmessage = ({ data }) => {
        if ("error" in data) return this.stop(new Error(data.error));
        if ("result" in data) return resolve(data.result);
        clearTimeout(deadline);
        deadline = wait();
        hear?.(data.news);
      };
      const give = (/** @type {Worker} */ worker) =>
        Object.assign(worker, { onmessage }).postMessage(job);
      (this.#worker ??= this.#start()).then(give, reject);
    }).finally(() => clearTimeout(deadline));
  }

  /** Fails the job in hand, and frees the worker's memory. The next job starts another worker. */
  stop(cause = new Error("stopped")) {
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#worker = undefined;
    this.#fail?.(cause);
  }
}
