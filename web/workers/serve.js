// The worker's side of page/job-worker.js: the first message is its module, and the rest are jobs.

/**
 * @param {(options: { module: WebAssembly.Module }) => void} instantiate
 * @param {(job: any, report: (news: unknown) => void) =>
 *   { result: unknown, transfer?: Transferable[] }} work
 */
export function serve(instantiate, work) {
  /** @param {MessageEvent} message */
  function doJob({ data: job }) {
    try {
      const { result, transfer = [] } = work(job, (news) => postMessage({ news }));
      postMessage({ result }, transfer);
    } catch (error) {
      postMessage({ error: String(error) });
    }
  }
  onmessage = ({ data: module }) => {
    instantiate({ module });
    onmessage = doJob;
  };
}
