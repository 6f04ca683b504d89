// Sharing keys, pointers and the wheel between the game and the browser.
//
// The focus is on the elements of controls.js, so that a screen reader follows it. Winit listens
// only to its canvas, and is passed what the game should have.

import { focusGame, scrollsUnder } from "./controls.js";
import { canvas, stage } from "./elements.js";

const GAME_KEY = /^(Tab|Enter|Backspace|Home|End|F1|F2|Page(Up|Down)|Arrow.+)$/;
const MODIFIER = /^(Control|Meta|Alt|AltGraph|Shift)$/;
/** With Ctrl or Command. V is not among them, as the browser makes it a `paste` event. */
const GAME_SHORTCUT = /^[zyacx]$/i;

let tabLeaves = { backwards: false, forwards: false };

export function hasCommandKey() {
  return /^(Mac|iP)/.test(navigator.platform);
}

/**
 * @param {boolean} backwards
 * @param {boolean} forwards
 */
export function letTabLeave(backwards, forwards) {
  tabLeaves = { backwards, forwards };
}

/**
 * @param {KeyboardEvent} event
 * @returns {"game" | "browser" | "both"}
 */
function ownerOf({ key, altKey, shiftKey, ctrlKey, metaKey }) {
  if (MODIFIER.test(key)) return "both";
  // The game's focus is left on its first stop, for when the player comes back.
  if (key === "Tab" && shiftKey && tabLeaves.backwards) return "browser";
  if (altKey) return "browser";
  if (ctrlKey || metaKey) {
    // Ctrl+1 must not pick a column as well as a tab, and Ctrl+Shift+C opens the developer tools.
    return GAME_SHORTCUT.test(key) && (!shiftKey || /z/i.test(key)) ? "game" : "browser";
  }
  if (key === "Tab" && !shiftKey && tabLeaves.forwards) return "both";
  return key.length === 1 || GAME_KEY.test(key) ? "game" : "both";
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  if (stage.inert || event.target === canvas) return;
  const owner = ownerOf(event);
  if (owner === "game") event.preventDefault();
  if (owner === "browser" && event.type === "keydown") return;
  const { type, key, code, location, repeat, altKey, shiftKey, ctrlKey, metaKey } = event;
  const copy = { key, code, location, repeat, altKey, shiftKey, ctrlKey, metaKey };
  canvas.dispatchEvent(new KeyboardEvent(type, copy));
}

export function shareInput() {
  addEventListener("keydown", passKey);
  addEventListener("keyup", passKey);
  for (const type of ["focus", "blur"]) {
    addEventListener(type, () => canvas.dispatchEvent(new FocusEvent(type)));
  }
  canvas.addEventListener("pointerdown", focusGame);
  canvas.addEventListener("mousedown", (event) => {
    // The browser would take the focus away, to the canvas or to nothing.
    event.preventDefault();
    focusGame();
  });
  // A finger that rests on a card would open the browser's menu.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // In an iframe, what the game does not use of the wheel scrolls the page around it.
  if (window !== top) document.documentElement.style.overscrollBehavior = "auto";
  /** @param {WheelEvent} event */
  const keepWheel = (event) => !event.ctrlKey && scrollsUnder(event) && event.preventDefault();
  canvas.addEventListener("wheel", keepWheel, { passive: false });
}
