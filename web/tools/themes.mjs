// Packs the themes in assets/themes, and has the art worker's own module check and name them.

import { readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";

import { zipSync } from "fflate";

import { filesUnder, visibleNames } from "./paths.mjs";
import { readPlainDeck } from "./plain.mjs";

/**
 * The same files always give the same bytes, so that a release's name follows its contents alone.
 * @param {Record<string, Uint8Array>} files
 */
export function zip(files) {
  return zipSync(files, { level: 9, mtime: "2000-01-01T00:00:00" });
}

/**
 * @param {string} folder
 * @param {string} modules the folder with wasm-bindgen's output
 */
export async function packThemes(folder, modules) {
  /** @type {typeof import("#art")} */
  const { ArtWorker, initSync } = await import(pathToFileURL(join(modules, "art.mjs")).href);
  initSync({ module: new WebAssembly.Module(readFileSync(join(modules, "art.wasm"))) });
  const worker = new ArtWorker(new Uint8Array());

  /** @type {(typeof RELEASE)["themes"]} */
  const themes = JSON.parse(worker.work('"List"')[0]).Art.Listed;
  const embedded = themes.map(({ id }) => id);
  const wanted = visibleNames(folder).filter((name) => !embedded.includes(name));
  let waiting = wanted.flatMap((name) => pack(join(folder, name)) ?? []);
  /** @type {Record<string, Uint8Array | string>} */
  const files = {};

  // A theme is refused until those that it inherits from have been added.
  while (waiting.length > 0) {
    /** @type {unknown[]} */
    const refusals = [];
    const refused = waiting.filter(({ id, fileName, bytes }) => {
      try {
        themes.push({ id, name: worker.addDeck(id, fileName, bytes, true), fileName });
        files[`themes/${fileName}`] = bytes;
        return false;
      } catch (refusal) {
        return refusals.push(refusal);
      }
    });
    if (refused.length === waiting.length) throw new Error(`${folder}: ${refusals.join("\n")}`);
    waiting = refused;
  }

  const plain = themes.flatMap(({ id }) => readPlainDeck(worker, id) ?? []);
  for (const { deck, faces } of plain) files[`faces/${deck.id}.json`] = JSON.stringify(faces);
  return { themes, plain, files };
}

/** @param {string} path */
function pack(path) {
  const { base, name, ext } = parse(path);
  if (statSync(path).isDirectory()) {
    const files = filesUnder(path).map((file) => [file, readFileSync(join(path, file))]);
    return { id: base, fileName: `${base}.zip`, bytes: zip(Object.fromEntries(files)) };
  }
  const isDeck = /^\.(zip|svgz?)$/i.test(ext);
  return isDeck ? { id: name, fileName: base, bytes: readFileSync(path) } : undefined;
}

export { unzipSync as unzip } from "fflate";
