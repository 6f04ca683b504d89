// Fetching the release's files.

import { unpack } from "./unpack.js";

/** @param {string} name a file in the release's folder */
function releaseUrl(name) {
  return `${RELEASE.folder}/${name}`;
}

export class DownloadError extends Error {}

/** @type {Map<string, Blob>} */
const held = new Map();

/** @param {string} name */
export async function fetchFile(name) {
  try {
    return await fetchFromHost(name);
  } catch (error) {
    const copy = held.get(name);
    if (copy) return new Response(copy);
    throw error;
  }
}

/** @param {string} name */
async function fetchFromHost(name) {
  const response = await fetch(releaseUrl(name)).catch((error) => {
    throw new DownloadError(`${name}: ${error.message}`);
  });
  if (!response.ok) throw new DownloadError(`${name}: HTTP ${response.status}`);
  return response;
}

/** For a tab with no service worker, whose files the next release takes off the host. */
export async function holdLaterFiles() {
  for (const name of RELEASE.laterFiles.filter((name) => !held.has(name))) {
    // One that fails is asked for again when it is needed.
    await fetchFromHost(name)
      .then(async (it) => held.set(name, await it.blob()))
      .catch(() => {});
  }
}

/**
 * The host's script if it is still there, as a content security policy may forbid the copy.
 * @param {string} name
 */
export async function scriptUrl(name) {
  const copy = held.get(name);
  const isGone =
    copy &&
    (await fetchFromHost(name).then(
      () => false,
      () => true,
    ));
  return isGone ? URL.createObjectURL(copy) : releaseUrl(name);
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

/**
 * A file that the first cards need, unless the service worker has it.
 * @param {string} name
 * @param {Promise<unknown>} [turn] only one file is unpacked at a time
 */
export async function fetchPacked(name, turn) {
  if (!RELEASE.packed.includes(name)) return fetchFile(name);
  const [packed] = await Promise.all([fetchFile(`${name}.xz`), turn]);
  return unpack(packed);
}

/**
 * @param {((share: number) => void) | undefined} onProgress none if the service worker has it
 * @param {Promise<unknown>} turn
 */
export async function downloadGame(onProgress, turn) {
  if (!onProgress) return compile(await fetchFile("game.wasm"));
  const response = await fetchPacked("game.wasm", turn);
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
