// What covers the game while it loads, and explains when it cannot run.

import { cause, curtain, progress, reload, stage, status } from "./elements.js";
import { text } from "./texts.js";

/** @typedef {"no-webgl2" | "no-webassembly" | "download-failed" | "context-lost" | "crashed"} Failure */

/** The bar moves by steps, as drawing it takes time from the download. */
const STEP_MS = 300;

let failed = false;
let nextStep = 0;
let onRaised = () => {};

/** @type {Promise<void>} */
export const curtainRaised = new Promise((resolve) => (onRaised = resolve));

export function showLoading() {
  status.textContent = text("loading");
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  if (share < 1 && performance.now() < nextStep) return;
  nextStep = performance.now() + STEP_MS;
  progress.value = share;
}

export function isLoading() {
  return !curtain.hidden && !failed;
}

export function raiseCurtain() {
  curtain.hidden = !failed;
  stage.inert = failed;
  onRaised();
}

/** Covers a game that is about to be loaded again, and whose failures no longer matter. */
export function lowerCurtain() {
  failed = stage.inert = true;
  curtain.hidden = false;
  progress.hidden = cause.hidden = reload.hidden = true;
  showLoading();
}

/**
 * Only the first failure is shown: the others follow from it.
 * @param {Failure} failure
 * @param {unknown} [error]
 */
export function showFailure(failure, error) {
  if (failed) return;
  failed = true;
  stage.inert = true;
  curtain.hidden = false;
  progress.hidden = true;
  status.textContent = text(failure);
  cause.textContent = describe(error);
  cause.hidden = error === undefined;
  reload.textContent = text("reload");
  reload.onclick = () => location.reload();
  reload.hidden = false;
  reload.focus({ preventScroll: true });
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? error.message : String(error);
}
