// Fetching the release's files.

/** @param {string} name a file in the release's folder */
export function releaseUrl(name) {
  return `${RELEASE.folder}/${name}`;
}

export class DownloadError extends Error {}

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(releaseUrl(name)).catch((error) => {
    throw new DownloadError(`${name}: ${error.message}`);
  });
  if (!response.ok) throw new DownloadError(`${name}: HTTP ${response.status}`);
  return response;
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * A module is compiled once for all its workers. One that failed is tried again.
 * @param {string} name
 */
export function loadModule(name) {
  const module = modules.get(name) ?? fetchFile(name).then(compile);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

/** @param {((share: number) => void) | undefined} onProgress */
export async function downloadGame(onProgress) {
  const response = await fetchFile("game.wasm");
  if (!onProgress) return compile(response);
  let loaded = 0;
  const counter = new TransformStream({
    transform(part, stream) {
      stream.enqueue(part);
      // The size comes from the build, as a Content-Length counts compressed bytes.
      onProgress((loaded += part.length) / RELEASE.gameBytes);
    },
  });
  return compile(new Response(response.body?.pipeThrough(counter), response));
}

/** @param {Response} response */
async function compile(response) {
  // Compiling while downloading needs the right media type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
