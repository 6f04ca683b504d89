// Fetching the release's files.

/** @param {string} name a file in the release's folder */
export function releaseUrl(name) {
  return `${RELEASE.folder}/${name}`;
}

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(releaseUrl(name));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/**
 * Downloads and compiles the three modules.
 * @param {(share: number) => void} onProgress
 */
export async function downloadModules(onProgress) {
  // The sizes come from the build, as a Content-Length counts compressed bytes.
  const total = Object.values(RELEASE.moduleBytes).reduce((sum, bytes) => sum + bytes);
  let loaded = 0;

  /** @param {string} name */
  async function download(name) {
    const response = await fetchFile(name);
    const [module] = await Promise.all([compile(response.clone()), count(response)]);
    return module;
  }

  /** @param {Response} response */
  async function count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      onProgress(loaded / total);
    }
  }

  const [game, solver, art] = await Promise.all(
    ["game.wasm", "solver.wasm", "art.wasm"].map(download),
  );
  return { game, solver, art };
}

/** @param {Response} response */
async function compile(response) {
  // Compiling while downloading needs the right media type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
