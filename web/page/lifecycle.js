// The game's start and end, as the page sees them.

import { focusGame } from "./controls.js";
import { raiseCurtain, showFailure } from "./curtain.js";
import { canvas } from "./elements.js";
import { reportStorageRisk } from "./keeping.js";
import { forgetLinkedGame } from "./link.js";

/** In an iframe the focus is the outer page's until the player gives it. */
export function mayTakeFocus() {
  return window === window.top;
}

export function showGame() {
  performance.mark("first-deal");
  raiseCurtain();
  forgetLinkedGame();
  // Winit has made the canvas a stop for Tab.
  canvas.removeAttribute("tabindex");
  if (mayTakeFocus()) focusGame();
  reportStorageRisk();
  void keepForOffline();
}

export function showStopped() {
  showFailure("crashed");
}

export function watchForCrashes() {
  /** @param {unknown} error */
  function check(error) {
    // A panic ends in a trap. Other errors may be a browser extension's.
    if (error instanceof WebAssembly.RuntimeError) showFailure("crashed", error);
  }
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

export function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Plain HTTP, or a sandboxed iframe.
    return false;
  }
}

/** Left until now so that it takes the modules from the HTTP cache, and does not race for them. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Plain HTTP, a sandboxed iframe or blocked storage.
    console.info("The game will not work offline:", error);
  }
}
