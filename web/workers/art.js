// The art worker.

import { ArtWorker, initSync } from "#art";

import { serve } from "./serve.js";

/**
 * @typedef {{ id: string, fileName: string, bytes: Uint8Array, drawEveryCard: boolean }} NewDeck
 * @typedef {{ font: Uint8Array } | { deck: NewDeck } | { request: string }} ArtJob
 */

/** @type {ArtWorker} */
let worker;

serve(initSync, (/** @type {ArtJob} */ job) => {
  if ("font" in job) {
    worker = new ArtWorker(job.font);
    return { result: null };
  }
  if ("deck" in job) {
    const { id, fileName, bytes, drawEveryCard } = job.deck;
    try {
      return { result: { name: worker.addDeck(id, fileName, bytes, drawEveryCard) } };
    } catch (refusal) {
      // Anything but a string is a trap, after which the worker must be replaced.
      if (typeof refusal !== "string") throw refusal;
      return { result: { refusal } };
    }
  }
  const parcel = worker.work(job.request);
  const [, ...pixels] = parcel;
  return { result: parcel, transfer: pixels.map(({ buffer }) => buffer) };
});
