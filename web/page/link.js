// The page's address: what it asks for, and sending links to it.

import { copy } from "./clipboard.js";
import { readNote, writeNote } from "./notes.js";

/** As in src/sharing. */
const GAME_PARAMETERS = ["deal", "position", "game", "daily"];

const asked = new URLSearchParams(location.search);
const namesGame = GAME_PARAMETERS.some((name) => asked.has(name));

/**
 * An iframe is given its first address again whenever the page around it is reloaded. So the tab
 * notes, under that address, which game it has come to by now.
 */
const frameNote = window !== top && namesGame ? `game in ${location.href}` : undefined;

/** The query of a link to the game on the table. With none, the latest game is resumed. */
let onTable = "";

/** @param {string} name */
export function linkParameter(name) {
  const noted =
    GAME_PARAMETERS.includes(name) && frameNote && readNote("sessionStorage", frameNote);
  return (typeof noted === "string" ? new URLSearchParams(noted) : asked).get(name) ?? undefined;
}

/** @param {string | undefined} query */
export function rememberGame(query = "") {
  onTable = query;
  if (frameNote) writeNote("sessionStorage", frameNote, query);
}

export function systemLanguages() {
  return [...navigator.languages];
}

export function ownAddress() {
  return location.origin + location.pathname;
}

/** An iframe may have the share sheet, yet not be allowed to use it. */
export function canSend() {
  return navigator.canShare?.({ text: ownAddress() }) ?? false;
}

/** @param {string} text */
export function send(text) {
  // Closing the sheet is a rejection too. After any other, the game tells how the copying went.
  navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
}

/** A reload must resume what is being played by then, not go back to the link's game. */
export function forgetLinkedGame() {
  if (namesGame && !frameNote) history.replaceState(history.state, "", addressWith(""));
}

/** Comes back to the very game, though another tab may have saved one since. */
export function reloadGame() {
  if (onTable && !frameNote) history.replaceState(history.state, "", addressWith(onTable));
  location.reload();
}

/** @param {string} query in place of the one that names a game */
function addressWith(query) {
  const address = new URL(location.href);
  for (const name of GAME_PARAMETERS) address.searchParams.delete(name);
  new URLSearchParams(query).forEach((value, name) => address.searchParams.set(name, value));
  return address;
}
