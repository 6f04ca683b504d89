// Copying and pasting.

import { stage } from "./elements.js";
import { tell } from "./events.js";

/** Past what the game reads, so that it still refuses a longer text as too large. */
const MOST_PASTED = 2 ** 17;

/** @param {string} text */
export async function copy(text) {
  let done = true;
  try {
    // The older command also works on plain HTTP, and in another site's iframe.
    if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
  } catch {
    done = false;
  }
  // The game may be in the middle of a frame.
  queueMicrotask(() => tell({ Copied: { text, done } }));
}

/** @param {string} text */
function copyByCommand(text) {
  let filled = false;
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = true;
  }
  document.addEventListener("copy", fill);
  const allowed = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return allowed && filled;
}

/** For the Paste button. A browser asks the player first, or refuses. */
export async function paste() {
  hear((await navigator.clipboard?.readText?.().catch(() => {})) ?? "");
}

/** Ctrl+V and the browser's own menu need no permission. */
export function takePastes() {
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    if (!stage.inert) hear(event.clipboardData?.getData("text/plain") ?? "");
  });
}

/** @param {string} text */
function hear(text) {
  // Half a character is not JSON that the game can read.
  tell({ Pasted: text.slice(0, MOST_PASTED).replace(/\p{Surrogate}/gu, "\ufffd") });
}
