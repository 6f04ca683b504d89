// The page's address: what it asks for, and sending links to it.

/** As in src/sharing. */
const GAME_PARAMETERS = ["deal", "position", "game", "daily"];

/** @param {string} name */
export function linkParameter(name) {
  return new URL(location.href).searchParams.get(name) ?? undefined;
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
  // Closing the sheet is a rejection too.
  navigator.share({ text }).catch(() => {});
}

/** A reload must resume what is being played by then, not go back to the link's game. */
export function forgetLinkedGame() {
  const address = new URL(location.href);
  if (!GAME_PARAMETERS.some((name) => address.searchParams.has(name))) return;
  for (const name of GAME_PARAMETERS) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}
