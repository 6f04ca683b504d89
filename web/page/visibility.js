// Telling the game when its page is hidden or closed, so that it stops its clock and saves.

import { tell, wakeAfter } from "./events.js";
import { runFrames } from "./frames.js";

export function reportVisibility() {
  /** @param {boolean} hidden */
  function report(hidden) {
    wakeAfter(undefined);
    tell({ Hidden: hidden });
    // A page that is closing runs nothing later.
    if (hidden) void runFrames(1);
  }
  tell({ Hidden: document.hidden });
  document.addEventListener("visibilitychange", () => report(document.hidden));
  // On leaving, this comes first, and Winit's own listener then ends the game.
  addEventListener("pagehide", () => report(true));
}
