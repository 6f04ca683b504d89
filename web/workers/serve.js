// The worker's side of page/job-worker.js.

/**
 * @param {(options: { module: WebAssembly.Module }) => void} instantiate
 * @param {(job: any) => { result: unknown, transfer?: Transferable[] }} work
 */
export function serve(instantiate, work) {
  onmessage = ({ data: { module, job } }) => {
    try {
      if (module) instantiate({ module });
      const { result, transfer = [] } = work(job);
      postMessage({ result }, transfer);
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}
