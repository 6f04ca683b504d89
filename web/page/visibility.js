// Telling the game when its page is hidden or closed, so that it stops its clock and saves.

import { tell, wakeAfter } from "./events.js";

export function reportVisibility() {
  let owesFrame = false;

  // Bevy runs only in animation frames, and a hidden page gets none. So the one in which the game
  // hears the news is made here, as a microtask: a page that is closing runs nothing later.
  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (!owesFrame) return requestFrame(callback);
    owesFrame = false;
    queueMicrotask(() => callback(performance.now()));
    return 0;
  };

  /** @param {boolean} hidden */
  function report(hidden) {
    owesFrame = hidden;
    wakeAfter(undefined);
    tell({ Hidden: hidden });
  }
  tell({ Hidden: document.hidden });
  document.addEventListener("visibilitychange", () => report(document.hidden));
  // On leaving, this comes first, and Winit's own listener then ends the game.
  addEventListener("pagehide", () => report(true));
}
