// Running the game's next frame at once. Bevy runs only in animation frames, which come too late for
// what a browser allows only within a press, and never in a hidden page.

import { levelsOpen } from "./back.js";

/** The game takes a press in one frame, and may act on it in the next. */
const FRAMES_PER_PRESS = 2;

/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();

export function hurryFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => waiting.delete(id) && callback(time));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => (waiting.delete(id), cancel(id));

  // Copying, sharing and choosing files are all in dialogs, but for Ctrl+C. On the window, this
  // comes after the game's own listeners.
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, (event) => {
      const { ctrlKey, metaKey, key } = /** @type {KeyboardEvent} */ (event);
      const presses = type !== "keydown" || key === "Enter" || key === " ";
      if ((presses && levelsOpen() > 0) || ((ctrlKey || metaKey) && key === "c"))
        void runFrames(FRAMES_PER_PRESS);
    });
  }
}

/**
 * As microtasks, which still belong to the event in hand.
 * @param {number} count
 */
export async function runFrames(count) {
  for (let frame = 0; frame < count; frame++) {
    // Waking the game takes some turns of the microtask queue.
    for (let turn = 0; turn < 8 && (turn === 0 || waiting.size === 0); turn++) await undefined;
    for (const [id, callback] of [...waiting]) {
      cancelAnimationFrame(id);
      callback(performance.now());
    }
  }
}
