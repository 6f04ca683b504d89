// The art worker.

import { ArtWorker, initSync } from "#art";

import { serve } from "./serve.js";

/**
 * @typedef {{ id: string, fileName: string, bytes: Uint8Array, isPlayers: boolean,
 *   reduced: [string, Uint8Array][] }} NewDeck
 * @typedef {{ deck: NewDeck }
 *   | { names: string[], contents: Uint8Array[], inUse: string, taken: string[] }
 *   | { names: string[], contents: Uint8Array[], spot: string }
 *   | { order: string, taken: string[] } | { rename: string, name: string }
 *   | { export: string, name: string } | { sounds: string } | { forget: string }} DeckJob
 * @typedef {{ font: Uint8Array } | { request: string } | DeckJob} ArtJob
 */

/** @type {ArtWorker} */
let worker;

serve(initSync, (/** @type {ArtJob} */ job) => {
  if ("font" in job) {
    worker = new ArtWorker(job.font);
    return { result: null };
  }
  if ("request" in job) {
    const parcel = worker.work(job.request);
    const [, ...pixels] = parcel;
    return { result: parcel, transfer: pixels.map(({ buffer }) => buffer) };
  }
  try {
    return { result: { done: doDeckJob(job) } };
  } catch (refusal) {
    // Anything but a string is a trap, after which the worker must be replaced.
    if (typeof refusal !== "string") throw refusal;
    return { result: { refusal } };
  }
});

/** @param {DeckJob} job */
function doDeckJob(job) {
  if ("sounds" in job) return worker.sounds(job.sounds);
  if ("forget" in job) return worker.forget(job.forget);
  if ("export" in job) return worker.export(job.export, job.name);
  if ("deck" in job) {
    const { id, fileName, bytes, isPlayers, reduced } = job.deck;
    for (const [key, copy] of reduced) worker.addReduction(key, copy);
    return worker.addDeck(id, fileName, bytes, false, isPlayers);
  }
  const earlier = new Set(worker.reductions());
  const [news, entry, fileName, bytes] = change(job);
  const { id, name, parent } = JSON.parse(entry) ?? {};
  const keys = worker.reductions().filter((key) => !earlier.has(key));
  const reduced = keys.map((key) => [key, worker.reduction(key)]);
  return { news, id, name, parent, fileName, bytes, reduced };
}

/** @param {Exclude<DeckJob, { sounds: string } | { forget: string } | { export: string } | { deck: NewDeck }>} job */
function change(job) {
  if ("order" in job) return worker.obey(job.order, job.taken);
  if ("rename" in job) return worker.rename(job.rename, job.name);
  if ("spot" in job) return worker.receivePhotos(job.names, job.contents, job.spot);
  return worker.receive(job.names, job.contents, job.inUse, job.taken);
}
