// What waits for the game, and waking it.

/**
 * A `Message` of src/platform/web/parcel.rs as JSON, then the bulk bytes that belong to it.
 * @typedef {[string, ...Uint8Array[]]} Parcel
 */

/** @type {Parcel[]} */
const waiting = [];
let wake = () => {};
let alarm = 0;

/** @param {() => void} wakeGame */
export function wakeWith(wakeGame) {
  wake = wakeGame;
}

export function nextParcel() {
  return waiting.shift();
}

/** @param {Parcel} parcel */
export function deliver(parcel) {
  waiting.push(parcel);
  // The game may be in the middle of a frame.
  queueMicrotask(wake);
}

/**
 * @param {object | string} message
 * @param {Uint8Array[]} blobs
 */
export function tell(message, blobs = []) {
  deliver([JSON.stringify(message), ...blobs]);
}

/**
 * A hidden page sets no alarm: being shown again wakes the game.
 * @param {number | undefined} milliseconds
 */
export function wakeAfter(milliseconds) {
  clearTimeout(alarm);
  if (milliseconds !== undefined && !document.hidden) {
    alarm = window.setTimeout(wake, Math.ceil(milliseconds));
  }
}
