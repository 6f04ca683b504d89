// The decks on offer: the site's, which are fetched when wanted, and the player's, in IndexedDB.
//
// Other tabs change the player's decks too. So a write is made only if its transaction finds the
// store as this tab last saw it. A Web Lock would need HTTPS, and a tab that hung would keep it.

import { createStore, promisifyRequest, values } from "idb-keyval";

import { fetchFile } from "./download.js";
import { troubleOf } from "./trouble.js";

/**
 * The deck inside the art worker has no file. `reduced` has small copies of big pictures, by key.
 * `keptAt` tells a stored deck's versions apart; a deck that was never stored has none.
 * @typedef {{ id: string, name: string, fileName?: string, contents?: Stored, keptAt?: number,
 *   parent?: string, reduced?: [string, Stored][] }} Deck
 * @typedef {Uint8Array<ArrayBuffer> | Blob} Stored bytes, as Safari's private windows refuse a
 *   Blob. Decks that were stored as Blobs stay so.
 */

/** Another tab wrote first. Nothing was written, and the decks are now as that tab left them. */
export class Overtaken extends Error {}

const store = createStore("simple-simon", "decks");

/** @type {Promise<void> | undefined} */
let firstReading;
/** @type {Deck[]} */
let playerDecks = [];
/**
 * Decks that other tabs have removed, latest first. One of them may still be on this tab's table.
 * @type {Deck[]}
 */
let removedElsewhere = [];
let seenVersions = versionsOf([]);

/** @returns {Promise<Deck[]>} */
export async function allDecks() {
  await (firstReading ??= readDecks());
  return [...RELEASE.themes, ...playerDecks];
}

/**
 * @param {string} id
 * @returns {Promise<Deck | undefined>}
 */
export async function offeredDeck(id) {
  // The first deal does not wait for IndexedDB unless it must.
  return RELEASE.themes.find(hasId(id)) ?? (await allDecks()).find(hasId(id));
}

/**
 * A deck to draw, which another tab may have removed.
 * @param {string} id
 */
export async function findDeck(id) {
  return (await offeredDeck(id)) ?? removedElsewhere.find(hasId(id));
}

/** @param {Deck} deck */
export async function deckBytes({ contents, fileName }) {
  return bytesOf(contents ?? (await fetchFile(`themes/${fileName}`)));
}

/** @param {Stored | Response} source */
export async function bytesOf(source) {
  return source instanceof Uint8Array ? source : new Uint8Array(await source.arrayBuffer());
}

/** Whether a reload would lose none of the player's decks. */
export function areDecksKept() {
  return playerDecks.every(({ keptAt }) => keptAt);
}

/** Catches up with the store. */
export async function readDecks() {
  try {
    adopt(await values(store));
  } catch {
    // Storage is blocked, which the game tells the player when it first saves.
  }
}

/**
 * @param {Deck} deck
 * @returns why it is here only for this visit, if so
 * @throws {Overtaken}
 */
export async function keepDeck(deck) {
  // Later than every other, even if the clock was set back.
  const keptAt = Math.max(Date.now(), ...playerDecks.map((it) => (it.keptAt ?? 0) + 1));
  const trouble = await write((decks) => decks.put({ ...deck, keptAt }, deck.id.toLowerCase()));
  if (!trouble) deck.keptAt = keptAt;
  playerDecks = [...without(deck.id, playerDecks), deck];
  return trouble;
}

/**
 * @param {string} id
 * @returns why it is still there, if so
 * @throws {Overtaken}
 */
export async function forgetDeck(id) {
  // The game refuses this too, but another tab may just have added the deck that needs this one.
  if (playerDecks.some(({ parent }) => parent?.toLowerCase() === id.toLowerCase())) return "Other";
  const trouble = await write((decks) => decks.delete(id.toLowerCase()));
  // One that was never stored goes all the same.
  if (trouble && (await offeredDeck(id))?.keptAt) return trouble;
  playerDecks = without(id, playerDecks);
  removedElsewhere = without(id, removedElsewhere);
}

/**
 * @param {(decks: IDBObjectStore) => void} change
 * @returns why it was not written, if so
 */
async function write(change) {
  try {
    seenVersions = await store("readwrite", async (decks) => {
      const before = await promisifyRequest(decks.getAll());
      if (versionsOf(before) !== seenVersions) {
        adopt(before);
        throw new Overtaken();
      }
      change(decks);
      const after = decks.getAll();
      await promisifyRequest(decks.transaction);
      return versionsOf(after.result);
    });
  } catch (error) {
    if (error instanceof Overtaken) throw error;
    return troubleOf(error);
  }
}

/** @param {Deck[]} stored all that the store holds */
function adopt(stored) {
  seenVersions = versionsOf(stored);
  const absent = playerDecks.filter(({ id }) => !stored.some(hasId(id)));
  removedElsewhere.unshift(...absent.filter(({ keptAt }) => keptAt));
  // An unchanged deck stays the same object, by which the art worker's copy is known to be good.
  const current = stored.map((deck) => {
    const known = playerDecks.find(hasId(deck.id));
    return known && known.keptAt === deck.keptAt ? known : deck;
  });
  current.sort((a, b) => (a.keptAt ?? 0) - (b.keptAt ?? 0));
  playerDecks = [...current, ...absent.filter(({ keptAt }) => !keptAt)];
}

/** @param {Deck[]} stored in the store's order */
function versionsOf(stored) {
  return JSON.stringify(stored.map(({ id, keptAt }) => [id, keptAt]));
}

/**
 * @param {string} id
 * @param {Deck[]} decks
 */
function without(id, decks) {
  return decks.filter((deck) => !hasId(id)(deck));
}

/** @param {string} id */
function hasId(id) {
  return (/** @type {Deck} */ deck) => deck.id.toLowerCase() === id.toLowerCase();
}
