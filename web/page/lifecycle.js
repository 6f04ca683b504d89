// The game's start and end, as the page sees them.

import { focusGame } from "./controls.js";
import { raiseCurtain, showFailure } from "./curtain.js";
import { canvas } from "./elements.js";
import { reportStorageRisk } from "./keeping.js";
import { forgetLinkedGame } from "./link.js";
import { followReleases } from "./releases.js";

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
  void followReleases();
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
