// The elements of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

export const stage = find("stage", HTMLElement);
export const canvas = find("game", HTMLCanvasElement);
export const controls = find("controls", HTMLElement);
export const cards = find("cards", HTMLElement);
export const announcements = find("announcements", HTMLElement);
export const safeArea = find("safe-area", HTMLElement);
export const curtain = find("curtain", HTMLElement);
export const progress = find("progress", HTMLProgressElement);
export const status = find("status", HTMLElement);
export const cause = find("cause", HTMLElement);
export const reload = find("reload", HTMLButtonElement);
