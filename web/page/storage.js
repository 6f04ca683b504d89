// The profile's files, in localStorage. Each function throws when that is blocked or full.

const PREFIX = "simple-simon/";

let isSaved = true;

/** Whether the last write went well. The game tries again until one does. */
export function isAllSaved() {
  return isSaved;
}

export function listFiles() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}

/** @param {string} name */
export function readFile(name) {
  return localStorage.getItem(PREFIX + name);
}

/**
 * @param {string} name
 * @param {string} contents
 */
export function writeFile(name, contents) {
  isSaved = false;
  localStorage.setItem(PREFIX + name, contents);
  isSaved = true;
}

/** @param {string} name */
export function removeFile(name) {
  localStorage.removeItem(PREFIX + name);
}
