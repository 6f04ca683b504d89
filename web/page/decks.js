// The decks on offer: the site's, which are fetched when wanted, and the player's, in IndexedDB.

import { createStore, del, set, values } from "idb-keyval";

import { fetchFile } from "./download.js";
import { troubleOf } from "./trouble.js";

/**
 * The deck inside the art worker has no file. `reduced` has small copies of big pictures, by key.
 * @typedef {{ id: string, name: string, fileName?: string, contents?: Blob, keptAt?: number,
 *   parent?: string, reduced?: [string, Blob][] }} Deck
 */

const store = createStore("simple-simon", "decks");

/** @type {Promise<Deck[]> | undefined} */
let playerDecks;

/** @returns {Promise<Deck[]>} */
export async function allDecks() {
  playerDecks ??= readPlayerDecks();
  return [...RELEASE.themes, ...(await playerDecks)];
}

/**
 * @param {string} id
 * @returns {Promise<Deck | undefined>}
 */
export async function findDeck(id) {
  // The first deal does not wait for IndexedDB unless it must.
  return RELEASE.themes.find(hasId(id)) ?? (await allDecks()).find(hasId(id));
}

/** @param {Deck} deck */
export async function deckBytes({ contents, fileName }) {
  const source = contents ?? (await fetchFile(`themes/${fileName}`));
  return new Uint8Array(await source.arrayBuffer());
}

/**
 * @param {Deck} deck
 * @returns why it is here only for this visit, if so
 */
export async function keepDeck(deck) {
  playerDecks = Promise.resolve([...(await othersThan(deck.id)), deck]);
  try {
    await set(deck.id.toLowerCase(), { ...deck, keptAt: Date.now() }, store);
  } catch (error) {
    return troubleOf(error);
  }
}

/**
 * @param {string} id
 * @returns why it is still there, if so
 */
export async function forgetDeck(id) {
  try {
    await del(id.toLowerCase(), store);
  } catch (error) {
    // One that was never stored goes all the same.
    if ((await findDeck(id))?.keptAt) return troubleOf(error);
  }
  playerDecks = Promise.resolve(await othersThan(id));
}

/** @param {string} id */
async function othersThan(id) {
  return (await (playerDecks ?? readPlayerDecks())).filter((deck) => !hasId(id)(deck));
}

async function readPlayerDecks() {
  try {
    const decks = await values(store);
    return decks.sort((a, b) => a.keptAt - b.keptAt);
  } catch {
    // Storage is blocked, which the game tells the player when it first saves.
    return [];
  }
}

/** @param {string} id */
function hasId(id) {
  return (/** @type {Deck} */ deck) => deck.id.toLowerCase() === id.toLowerCase();
}
