// A lost graphics context. The game is saved after every move, so the page starts it again.

import { lowerCurtain, showFailure } from "./curtain.js";
import { canvas } from "./elements.js";
import { reloadGame } from "./link.js";
import { readNote, writeNote } from "./notes.js";

/** A device that keeps losing the context is not reloaded for ever. */
const MOST_IN_A_MINUTE = 3;
const MINUTE_MS = 60_000;

export function recoverFromLostContext() {
  canvas.addEventListener("webglcontextlost", () => {
    const earlier = (readNote("sessionStorage", "losses") ?? "").split(",").map(Number);
    const losses = [...earlier.filter((time) => Date.now() - time < MINUTE_MS), Date.now()];
    // With no storage a reload would lose the game, so that is left to the player.
    if (losses.length > MOST_IN_A_MINUTE || !writeNote("sessionStorage", "losses", losses.join())) {
      return showFailure("context-lost");
    }
    lowerCurtain();
    // A hidden tab would only lose its context again.
    if (document.hidden) document.addEventListener("visibilitychange", reloadGame, { once: true });
    else reloadGame();
  });
}
