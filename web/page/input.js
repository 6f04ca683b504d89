// Sharing keys and pointers between the game and the browser.

import { canvas } from "./elements.js";

const GAME_KEY = /^(Tab|Enter|Backspace|Home|End|F1|F2|Page(Up|Down)|Arrow.+)$/;
const MODIFIER = /^(Control|Meta|Alt|AltGraph|Shift)$/;
/** With Ctrl or Command: undo, redo and editing the deal number. */
const GAME_SHORTCUT = /^[zyacvx]$/i;

let tabLeaves = { backwards: false, forwards: false };

/**
 * @param {boolean} backwards
 * @param {boolean} forwards
 */
export function letTabLeave(backwards, forwards) {
  tabLeaves = { backwards, forwards };
}

/** Must run before Winit adds its listeners, so that these come first. */
export function shareInput() {
  canvas.addEventListener("keydown", (event) => {
    const { key, altKey } = event;
    const command = event.ctrlKey || event.metaKey;
    if (MODIFIER.test(key)) return;
    if (key === "Tab" && (event.shiftKey ? tabLeaves.backwards : tabLeaves.forwards)) {
      // The game's focus is left on its first stop, for when the player comes back.
      if (event.shiftKey) event.stopImmediatePropagation();
    } else if (!command && !altKey) {
      if (key.length === 1 || GAME_KEY.test(key)) event.preventDefault();
    } else if (!altKey && GAME_SHORTCUT.test(key)) {
      // Ctrl+Shift+C and its like open the developer tools.
      if (!event.shiftKey || key.toLowerCase() === "z") event.preventDefault();
    } else {
      // The browser's alone: Ctrl+1 must not pick a column as well as a tab.
      event.stopImmediatePropagation();
    }
  });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  // A finger that rests on a card would open the browser's menu.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
