// The page's own small notes, which it can do without where storage is blocked or full.

/** @typedef {"localStorage" | "sessionStorage"} Store for good, or for this tab */

/**
 * @param {Store} store
 * @param {string} name
 */
export function readNote(store, name) {
  try {
    return window[store].getItem(`simple-simon ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} contents
 * @returns whether it is kept
 */
export function writeNote(store, name, contents) {
  try {
    window[store].setItem(`simple-simon ${name}`, contents);
    return true;
  } catch {
    return false;
  }
}
