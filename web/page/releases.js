// Keeping this release for offline play and for as long as the tab is open, and moving to the next.

import { levelsOpen } from "./back.js";
import { areDecksKept } from "./decks.js";
import { holdLaterFiles, loadModule } from "./download.js";
import { ownAddress, reloadGame } from "./link.js";
import { isAllSaved } from "./storage.js";

const CHECK_EVERY_MS = 60 * 60_000;
/** A player who looks away for a moment should not come back to a loading bar. */
const QUIET_MS = 3000;

let checkedAt = Date.now();
let isOutdated = false;

export function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Plain HTTP, or a sandboxed iframe.
    return false;
  }
}

/** The service worker spares a release for as long as a tab has this lock. */
export function claimRelease() {
  const name = `simple-simon ${new URL(".", location.href).href} ${RELEASE.folder}`;
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** Left until the cards show, so that it finds the game in the HTTP cache and does not race for it. */
export async function followReleases() {
  document.addEventListener("visibilitychange", () => {
    if (Date.now() - checkedAt >= CHECK_EVERY_MS) void lookForRelease();
    setTimeout(moveIfQuiet, QUIET_MS);
  });
  setInterval(lookForRelease, CHECK_EVERY_MS);
  try {
    navigator.serviceWorker.oncontrollerchange = () => comparePage().then(keepCompiledGame);
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const { installing, active } = registration ?? {};
    // A forced reload goes past the service worker, and a full disk fails it.
    if (active && !isKeptOffline()) await holdLaterFiles();
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !isKeptOffline()) void holdLaterFiles();
    });
  } catch (error) {
    // Plain HTTP, a sandboxed iframe or blocked storage.
    console.info("The game will not work offline:", error);
    await holdLaterFiles();
  }
}

/**
 * Lets Chromium store the game's compiled code during a first visit, which it does only for a module
 * loaded from a cache. It shares this copy's code with the running game; other browsers would not.
 */
function keepCompiledGame() {
  if (!isOutdated && "userAgentData" in navigator) loadModule("game.wasm").catch(() => {});
}

async function lookForRelease() {
  checkedAt = Date.now();
  // Offline, it is tried again later.
  if (isKeptOffline()) await (await navigator.serviceWorker.ready).update().catch(() => {});
  await comparePage();
}

/** Whether a reload would give another release. A service worker answers once it has all of one. */
async function comparePage() {
  const page = await fetch(ownAddress(), { cache: "no-cache" })
    .then((it) => it.text())
    .catch(() => "");
  isOutdated = /release-[\da-f]{12}/.test(page) && !page.includes(RELEASE.folder);
  setTimeout(moveIfQuiet, QUIET_MS);
}

/** A reload would close a dialog, a review, a puzzle or a lesson. */
function moveIfQuiet() {
  if (isOutdated && document.hidden && levelsOpen() === 0 && isAllSaved() && areDecksKept())
    reloadGame();
}
