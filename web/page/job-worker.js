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
   * @param {string} script a file of the release
   * @param {WebAssembly.Module} module
   */
  constructor(script, module) {
    this.#script = script;
    this.#module = module;
  }

  /**
   * The job before must have ended.
   * @param {unknown} job
   * @returns {Promise<any>} what the worker's `serve` handler returned
   */
  async run(job) {
    let deadline = 0;
    try {
      return await new Promise((resolve, reject) => {
        this.#fail = reject;
        deadline = window.setTimeout(() => reject(new Error("timed out")), PATIENCE_MS);
        const module = this.#worker ? undefined : this.#module;
        const worker = (this.#worker ??= new Worker(releaseUrl(this.#script)));
        worker.onmessage = ({ data }) =>
          "error" in data ? reject(new Error(data.error)) : resolve(data.result);
        worker.onerror = () => reject(new Error(`${this.#script} did not start`));
        worker.postMessage({ module, job });
      });
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }

  /** Fails the job in hand, and frees the worker's memory. The next job starts another worker. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail?.(new Error("stopped"));
  }
}
