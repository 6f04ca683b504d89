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

  function report() {
    wakeAfter(undefined);
    tell({ Hidden: document.hidden });
  }
  report();
  document.addEventListener("visibilitychange", () => {
    owesFrame = document.hidden;
    report();
  });
}
