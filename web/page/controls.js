// The game's controls and texts as real elements, which lie unseen over their pictures. What the
// game says is only ever set as text.

import { cards, controls, stage } from "./elements.js";
import { tell } from "./events.js";

/**
 * An `Element` of src/platform/page.rs.
 * @typedef {object} Description
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {number[]} rect
 * @property {boolean} focused
 * @property {boolean} disabled
 * @property {boolean | null} chosen
 * @property {number[] | null} range
 * @property {boolean} scrolls
 * @property {Description[]} children
 */

const BUTTON_ROLES = ["button", "radio", "switch", "checkbox"];
const TEXT_ROLES = ["paragraph", "cell", "columnheader", "rowheader"];

/**
 * The game builds a dialog anew for each change. Elements are kept all the same, so that a reader
 * keeps its place: each goes to the first of these that fits.
 * @type {((old: Description, wanted: Description) => boolean)[]}
 */
const LIKENESSES = [
  (old, wanted) => old.id === wanted.id,
  (old, wanted) => old.name === wanted.name,
  (old) => old.role !== "dialog",
];

/** @type {WeakMap<EventTarget, Description>} */
const described = new WeakMap();

/** The page's one stop for Tab: what has the game's own focus. */
const tabStop = () => /** @type {HTMLElement | null} */ (controls.querySelector('[tabindex="0"]'));

export function focusGame() {
  tabStop()?.focus({ preventScroll: true });
}

/** @param {string} json */
export function showElements(json) {
  const hadFocus = controls.contains(document.activeElement);
  const wanted = /** @type {Description[]} */ (JSON.parse(json));
  fill(controls, wanted, [0, 0]);
  cards.inert = wanted.some(({ role }) => role === "dialog");
  if (hadFocus && (window === top || document.hasFocus())) focusGame();
}

/**
 * @param {HTMLElement} parent
 * @param {Description[]} wanted
 * @param {number[]} origin where the parent is
 */
function fill(parent, wanted, origin) {
  const spare = new Set(/** @type {HTMLElement[]} */ ([...parent.children]));
  /** @type {(HTMLElement | undefined)[]} */
  const kept = [];
  for (const isLike of LIKENESSES) {
    wanted.forEach((description, index) => {
      kept[index] ??= [...spare].find((element) => {
        const old = described.get(element);
        return old?.role === description.role && isLike(old, description) && spare.delete(element);
      });
    });
  }
  for (const element of spare) element.remove();
  wanted.forEach((description, index) => {
    const element = kept[index] ?? create(description.role);
    const present = parent.children.item(index);
    if (present !== element) parent.insertBefore(element, present);
    update(element, description, origin);
  });
}

/** @param {string} role */
function create(role) {
  // A phone's screen reader can adjust only the browser's own slider.
  if (role === "slider") return Object.assign(document.createElement("input"), { type: "range" });
  if (role === "paragraph") return document.createElement("p");
  const element = document.createElement(BUTTON_ROLES.includes(role) ? "button" : "div");
  if (role !== "button") element.setAttribute("role", role);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 * @param {number[]} origin
 */
function update(element, description, [x, y]) {
  const { role, name, rect, focused, disabled, chosen, range, scrolls, children } = description;
  described.set(element, description);
  const isButton = BUTTON_ROLES.includes(role);
  const holdsText = isButton || TEXT_ROLES.includes(role);
  const attributes = {
    "aria-label": holdsText ? null : name || null,
    "aria-disabled": disabled || null,
    [role === "button" ? "aria-pressed" : "aria-checked"]: chosen,
    "data-scrolls": scrolls || null,
    tabindex: focused ? 0 : isButton || range ? -1 : null,
    ...(range && { min: range[0], max: range[1], step: range[2] }),
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== `${value}`)
      element.setAttribute(attribute, `${value}`);
  }
  if (range) Object.assign(element, { value: range[3] });
  const [left, top, width, height] = [rect[0] - x, rect[1] - y, rect[2], rect[3]].map(pixels);
  Object.assign(element.style, { left, top, width, height });
  if (!holdsText) fill(element, children, rect);
  else if (element.textContent !== name) element.textContent = name;
}

/** @param {number} length */
const pixels = (length) => `${length}px`;

export function listenToControls() {
  /** @param {Event} event */
  const idOf = ({ target }) => target && described.get(target)?.id;

  controls.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    // Not every screen reader moves the focus with its cursor.
    event.target.focus({ preventScroll: true });
    tell({ Clicked: idOf(event) });
    // Only a screen reader can have done that, and it finds by touch only what takes touches.
    stage.classList.add("explored");
  });
  // It keeps a moving finger to itself, so one that gets here is meant for the canvas.
  stage.addEventListener("pointermove", () => stage.classList.remove("explored"));

  controls.addEventListener("focusin", (event) => {
    if (event.target !== tabStop()) tell({ Focused: idOf(event) });
  });
  controls.addEventListener("input", (event) => {
    const slider = /** @type {HTMLInputElement} */ (event.target);
    tell({ Slid: [idOf(event), slider.valueAsNumber] });
  });
  cards.addEventListener("click", ({ target }) => {
    const column = /** @type {HTMLElement} */ (target).closest("[data-column]");
    const number = column?.getAttribute("data-column");
    const button = controls.querySelector(`[role=application] > :nth-child(${number ?? 0})`);
    if (button instanceof HTMLElement) button.click();
  });
}

/** @param {MouseEvent} pointer */
export function scrollsUnder({ clientX, clientY }) {
  return [...controls.querySelectorAll("[data-scrolls]")].some((area) => {
    const { left, right, top, bottom } = area.getBoundingClientRect();
    return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
  });
}
