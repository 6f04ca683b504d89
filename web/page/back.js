// The Back button. The tab's history has an entry for each level that the game is in.

import { tell } from "./events.js";

/** @type {number | undefined} */
let wanted;
let levelsNow = 0;
let isTravelling = false;

/** @returns {number} */
const depth = () => history.state?.depth ?? 0;

/** @param {number} levels */
export function setDepth(levels) {
  levelsNow = levels;
  // An iframe shares its history with the page around it, which is not ours to move.
  if (window !== top) return;
  wanted = levels;
  // After the frame, in which the link leaves the address.
  queueMicrotask(follow);
}

/** How many dialogs, reviews and such lie over the game. */
export function levelsOpen() {
  return levelsNow;
}

function follow() {
  if (wanted === undefined || isTravelling) return;
  isTravelling = depth() > wanted;
  if (isTravelling) history.go(wanted - depth());
  for (let next = depth() + 1; next <= wanted; next++) history.pushState({ depth: next }, "");
}

export function reportBack() {
  addEventListener("popstate", () => {
    if (!isTravelling && depth() < (wanted ?? 0)) tell({ WentBack: (wanted = depth()) });
    isTravelling = false;
    follow();
  });
}
