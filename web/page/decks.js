// The decks on offer: the site's, which are fetched when wanted, and the player's, in IndexedDB.

import { createStore, set, values } from "idb-keyval";

import { fetchFile } from "./download.js";
import { troubleOf } from "./trouble.js";

/**
 * The deck inside the art worker has no file.
 * @typedef {{ id: string, name: string, fileName?: string, contents?: Blob, keptAt?: number }} Deck
 */

const store = createStore("simple-simon", "decks");

/** @type {Promise<Deck[]> | undefined} */
let playerDecks;

/**
 * A deck comes after those that it may inherit from.
 * @returns {Promise<Deck[]>}
 */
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

/**
 * A file takes the place of the player's earlier one of that name, but never of a site's deck.
 * @param {string} fileName
 */
export function idFor(fileName) {
  let id = fileName.replace(/\.[^.]*$/, "") || "deck";
  while (RELEASE.themes.some(hasId(id))) id += "-2";
  return id;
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
  const others = (await (playerDecks ?? readPlayerDecks())).filter((old) => !hasId(deck.id)(old));
  playerDecks = Promise.resolve([...others, deck]);
  try {
    await set(deck.id.toLowerCase(), { ...deck, keptAt: Date.now() }, store);
  } catch (error) {
    return troubleOf(error);
  }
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
