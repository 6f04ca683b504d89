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
  const [module] = await Promise.all([compile(response.clone()), count(response, onProgress)]);
  return module;
}

/**
 * @param {Response} response
 * @param {(share: number) => void} onProgress
 */
async function count(response, onProgress) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let loaded = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    loaded += part.value.length;
    // The size comes from the build, as a Content-Length counts compressed bytes.
    onProgress(loaded / RELEASE.gameBytes);
  }
}

/** @param {Response} response */
async function compile(response) {
  // Compiling while downloading needs the right media type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
