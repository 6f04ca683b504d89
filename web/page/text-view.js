// For screen readers: what is spoken, and the cards where they lie. All is only ever set as text.

import { announcements, cards } from "./elements.js";
import { text } from "./texts.js";

/**
 * Left, top, width and height, in the stage's CSS pixels.
 * @typedef {[number, number, number, number]} Rect
 * @typedef {[card: string, column: number, rect: Rect]} CardPlace
 */

const ANNOUNCEMENTS_KEPT = 5;

/** Elements are kept between moves, so that a reader keeps its place. */
const placed = /** @type {Map<string, HTMLElement>} */ (new Map());

/** @param {string} words */
export function announce(words) {
  // A new element is spoken even when its words repeat the last.
  announcements.appendChild(document.createElement("p")).textContent = words;
  if (announcements.childElementCount > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}

/**
 * Lays a named element over each column and each card.
 * @param {string} json
 */
export function showPlaces(json) {
  const [places, columns] = /** @type {[CardPlace[], Rect[]]} */ (JSON.parse(json));
  const groups = columns.map(([left, top, width, height], index) => {
    const group = place("column", String(index + 1), [left, top, width, height]);
    const own = places.filter(([, column]) => column === index);
    own.sort((a, b) => a[2][1] - b[2][1]);
    adopt(
      group,
      own.map(([card, , [x, y, w, h]]) => place("card", card, [x - left, y - top, w, h])),
    );
    return group;
  });
  adopt(cards, groups);
}

/**
 * @param {"column" | "card"} kind
 * @param {string} name
 * @param {Rect} rect
 */
function place(kind, name, rect) {
  const id = `${kind}-${name}`;
  const element = placed.get(id) ?? document.createElement("div");
  placed.set(id, element);
  element.dataset[kind] = name;
  element.setAttribute("role", kind === "card" ? "img" : "group");
  element.setAttribute("aria-label", text(id));
  const [left, top, width, height] = rect.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function adopt(parent, children) {
  const unchanged =
    parent.childElementCount === children.length &&
    children.every((child, index) => parent.children[index] === child);
  if (!unchanged) parent.replaceChildren(...children);
}
