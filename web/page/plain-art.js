// The site's decks whose faces are plain SVG, which the browser draws without the art worker.
// tools/plain.mjs finds them, and records how the worker answers for them.

import { fetchFile, fetchPacked } from "./download.js";
import { draw, load } from "./drawing.js";
import { findLastPainting, keepPainting, takeLastPainting } from "./last-painting.js";
import { readFile } from "./storage.js";

/**
 * @import { Parcel } from "./events.js"
 * @import { Size } from "./drawing.js"
 * @typedef {[face: number, size: Size]} Order faces count from 0, and the compact ones from 52
 * @typedef {{ reply: string, orders: Order[] }} Plan the worker's reply, and the pictures that follow it
 * @typedef {(typeof RELEASE.plainDecks)[number]} PlainDeck
 */

const FACES = 52;
/** Drawing gives way after this long, so that the game goes on while a window is resized. */
const SLICE_MS = 30;
/** A window with a shorter side than this most likely gets the compact faces too. */
const PHONE_SIDE = 500;

/** @type {Map<string, Promise<(face: number) => Promise<HTMLImageElement>>>} */
const opened = new Map();
/**
 * The faces that were read ahead, for the visit's first painting.
 * @type {{ theme: string, images: HTMLImageElement[] } | undefined}
 */
let prepared;

/** @param {string | undefined} theme */
const plainDeck = (theme) => RELEASE.plainDecks.find(({ id }) => id === theme);

/**
 * Fetches the deck that the first cards will most likely have.
 * @param {boolean} isFirstVisit
 */
export async function fetchFaces(isFirstVisit) {
  if (await findLastPainting()) return undefined;
  try {
    const chosen = /"theme":\s*"(.*)"/.exec(readFile("settings.json") ?? "")?.[1];
    const deck = plainDeck(chosen ?? RELEASE.themes[0].id);
    return deck && { deck, imageOf: await open(deck.id, isFirstVisit ? fetchPacked : fetchFile) };
  } catch {
    // It is tried again when the game asks.
    return undefined;
  }
}

/**
 * Reads that deck while the game is on its way.
 * @param {Awaited<ReturnType<typeof fetchFaces>>} fetched
 */
export async function prepareFaces(fetched) {
  if (!fetched) return;
  const { deck, imageOf } = fetched;
  try {
    const count = Math.min(innerWidth, innerHeight) < PHONE_SIDE ? 2 * FACES : FACES;
    const images = [];
    // One at a time, as the game's download stalls while this thread is held.
    for (const face of upTo(count)) {
      images.push(await imageOf(face));
      // Half of the time that a face's first drawing takes is the same at any size.
      draw([[images[face], { width: 1, height: 1 }]]).next();
    }
    prepared = { theme: deck.id, images };
  } catch {
    // It is tried again when the game asks.
  }
}

/**
 * @param {string} json an `ArtRequest` of src/jobs/art_renderer.rs
 * @param {string | undefined} theme
 * @returns {Parcel | undefined} the answer, if nothing has to be fetched for it
 */
export function answerAtOnce(json, theme) {
  const deck = plainDeck(theme);
  if (!deck) return undefined;
  const { Open, Paint } = JSON.parse(json);
  if (Open) return [deck.opened];
  if (!Paint) return undefined;
  const { reply, orders } = planPainting(deck, Paint);
  const lengths = orders.map(([, { width, height }]) => 4 * width * height);
  const kept = takeLastPainting(json, lengths);
  if (kept) return [reply, ...kept];
  const pictures = drawPrepared(deck.id, orders);
  if (pictures) keepPainting(json, pictures);
  return pictures && [reply, ...pictures];
}

/**
 * @param {string} json an `ArtRequest` of src/jobs/art_renderer.rs
 * @param {string} theme
 * @returns {Promise<Parcel | undefined>} the answer, unless it is a job for the worker
 */
export async function drawPlainly(json, theme) {
  const deck = plainDeck(theme);
  const { Paint, Preview } = JSON.parse(json);
  if (!deck || !(Paint || Preview)) return undefined;
  const { reply, orders } = Paint ? planPainting(deck, Paint) : planPreview(deck, Preview.height);
  const pictures = await tryToDraw(deck.id, orders);
  if (pictures && Paint) keepPainting(json, pictures);
  return pictures && [reply, ...pictures];
}

/**
 * @param {PlainDeck} deck
 * @param {{ card: number[], foundation: number[], compact: boolean }} request
 * @returns {Plan}
 */
function planPainting(deck, request) {
  const card = { width: request.card[0], height: request.card[1] };
  const king = { width: request.foundation[0], height: request.foundation[1] };
  const compact = request.compact ? FACES : 0;
  const Painted = {
    ...deck.painted,
    request,
    faces: Array(FACES).fill(card),
    compact_faces: Array(compact).fill(card),
    kings: deck.kings.map(() => king),
  };
  const kings = deck.kings.map((face) => face + compact);
  const orders = [...sized(upTo(FACES + compact), card), ...sized(kings, king)];
  return { reply: JSON.stringify({ Art: { Painted } }), orders };
}

/**
 * @param {PlainDeck} deck
 * @param {number} height
 * @returns {Plan}
 */
function planPreview(deck, height) {
  const size = { width: Math.round(height / deck.aspect), height };
  const Preview = { ...deck.preview, cards: deck.previewed.map(() => size) };
  return { reply: JSON.stringify({ Art: { Preview } }), orders: sized(deck.previewed, size) };
}

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** @type {(faces: number[], size: Size) => Order[]} */
const sized = (faces, size) => faces.map((face) => [face, size]);

/**
 * Draws without giving way, as the game has nothing to show until it has these.
 * @param {string} theme
 * @param {Order[]} orders
 */
function drawPrepared(theme, orders) {
  const images = prepared?.theme === theme ? prepared.images : [];
  prepared = undefined;
  if (!orders.every(([face]) => images[face])) return undefined;
  try {
    return [...draw(orders.map(([face, size]) => [images[face], size]))];
  } catch {
    // It is tried once more, and then reported.
    return undefined;
  }
}

/**
 * @param {string} theme
 * @param {Order[]} orders
 */
async function tryToDraw(theme, orders) {
  try {
    const imageOf = await open(theme);
    const images = await Promise.all(orders.map(([face]) => imageOf(face)));
    const pictures = [];
    let sliceEnds = performance.now() + SLICE_MS;
    for (const picture of draw(orders.map(([, size], at) => [images[at], size]))) {
      pictures.push(picture);
      if (performance.now() > sliceEnds) {
        await new Promise((resume) => setTimeout(resume));
        sliceEnds = performance.now() + SLICE_MS;
      }
    }
    return pictures;
  } catch (error) {
    console.info("The art worker draws the cards instead:", error);
    opened.delete(theme);
    return undefined;
  }
}

/** @param {string} theme */
function open(theme, fetch = fetchFile) {
  async function download() {
    /** @type {string[]} */
    const faces = await (await fetch(`faces/${theme}.json`)).json();
    /** @type {Promise<HTMLImageElement>[]} */
    const images = [];
    return (/** @type {number} */ face) => (images[face] ??= load(faces[face]));
  }
  const deck = opened.get(theme) ?? download();
  opened.set(theme, deck);
  return deck;
}
