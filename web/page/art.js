// Requests for art, done in order by one worker, which is given each deck when it first needs it.

import { drawArtwork } from "./artwork.js";
import { isLoading, showFailure } from "./curtain.js";
import { allDecks, bytesOf, deckBytes, findDeck } from "./decks.js";
import { DownloadError } from "./download.js";
import { deliver, tell } from "./events.js";
import { JobWorker } from "./job-worker.js";
import { answerAtOnce, drawPlainly } from "./plain-art.js";
import { troubleOf } from "./trouble.js";

/** @import { Deck } from "./decks.js" */

const worker = new JobWorker("art");
/** @type {Uint8Array} */
let font;
/**
 * The decks that the worker holds, by id, or nothing if no worker has been set up.
 * @type {Map<string, Deck> | undefined}
 */
let held;
/**
 * The request for each preview that the game has, and the deck that it was drawn from.
 * @type {Map<string, { request: string, deck: Deck | undefined }>}
 */
const previews = new Map();
let queue = Promise.resolve();
let paintings = 0;

/**
 * A `ThemeError` of src/theme/error.rs.
 * @typedef {{ file: string, kind: string | object }} Problem
 */

/** A failure whose cause is known. */
export class DeckError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.file);
    this.problem = problem;
  }
}

/** @param {Uint8Array} bytes the game's own font, for decks that have text in them */
export function lendFont(bytes) {
  font = bytes;
}

/**
 * @param {string} request
 * @param {string | undefined} theme the theme that it is about; the list of themes has none
 * @param {boolean} isPainting only the newest of these is painted
 */
export function requestArt(request, theme, isPainting) {
  const { Artwork } = JSON.parse(request);
  if (Artwork) {
    // A browser that guards its canvas leaves it to the worker. Play goes on without either.
    const byWorker = () => enqueue(() => run({ request }).then(deliver, () => {}));
    return void drawArtwork(Artwork).then(deliver, byWorker);
  }
  const number = isPainting ? ++paintings : undefined;
  const answer = answerAtOnce(request, theme);
  // With no wait, the first frame can have the cards.
  if (answer) return deliver(answer);
  enqueue(async () => {
    if (isPainting && number !== paintings) return;
    if (theme === undefined) {
      return tell({ Art: { Listed: (await allDecks()).map(entryOf) } });
    }
    try {
      const drawn = await drawPlainly(request, theme);
      if (drawn) return deliver(drawn);
      if (JSON.parse(request).Preview)
        previews.set(theme, { request, deck: await findDeck(theme) });
      await hold(theme);
      deliver(await run({ request }));
    } catch (error) {
      // With not even the default deck, there would never be a first deal.
      if (theme === RELEASE.themes[0].id && isLoading()) showFailure("download-failed", error);
      tell({ ArtFailed: { request: JSON.parse(request), problem: blame(theme, error) } });
    }
  });
}

/**
 * @param {Deck} deck
 * @returns an `Entry` of src/theme/library.rs
 */
function entryOf({ id, name, contents, parent }) {
  return { id, name, is_players: contents !== undefined, parent };
}

/** @param {() => Promise<void>} task one that reports its own failure */
export function enqueue(task) {
  queue = queue.then(task);
}

/**
 * Gives the worker a deck, unless it has it.
 * @param {string} id
 * @param {Set<string>} [asked] the decks that are being fetched for others already
 */
export async function hold(id, asked) {
  const deck = await findDeck(id);
  if (!deck?.fileName || held?.get(deck.id) === deck) return;
  const { fileName, contents } = deck;
  const bytes = await deckBytes(deck).catch((error) => {
    const kind = contents ? { CannotRead: troubleOf(error) } : "NotDownloaded";
    throw new DeckError({ file: fileName, kind });
  });
  const reduced = [];
  for (const [key, copy] of deck.reduced ?? []) {
    reduced.push([key, await bytesOf(copy)]);
  }
  const isPlayers = contents !== undefined;
  await runWithParents({ deck: { id: deck.id, fileName, bytes, isPlayers, reduced } }, asked);
  noteHeld(deck);
}

/** @param {Deck} deck */
export function noteHeld(deck) {
  held?.set(deck.id, deck);
}

/** Takes from the worker each deck that has gone or changed, and gives it the changed ones anew. */
export async function renewHeld() {
  const stale = [];
  for (const [id, deck] of held ?? []) {
    if ((await findDeck(id)) !== deck) stale.push(id);
  }
  // A worker that fails has forgotten them too.
  for (const id of stale) if (held?.delete(id)) await run({ forget: id }).catch(() => {});
  // Now, as a deck that it holds may inherit from these. A broken one is reported when it is used.
  for (const id of stale) await hold(id).catch(() => {});
}

/** The game keeps its previews, so those of decks that have changed are sent unasked. */
export async function renewPreviews() {
  for (const [theme, { request, deck }] of previews) {
    const current = await findDeck(theme);
    if (current && current !== deck) requestArt(request, theme, false);
  }
}

/**
 * Only the worker can read what a deck inherits, so it is given each parent that it misses.
 * @param {object} job a `DeckJob` of workers/art.js
 * @param {Set<string>} asked
 * @returns {Promise<any>}
 */
export async function runWithParents(job, asked = new Set()) {
  const { done, refusal } = await run(job);
  if (!refusal) return done;
  const problem = JSON.parse(refusal);
  const parent = problem.kind.NotFound?.name;
  if (!parent || asked.has(parent)) throw new DeckError(problem);
  await hold(parent, asked.add(parent));
  return runWithParents(job, asked);
}

/** @param {object} job an `ArtJob` of workers/art.js */
async function run(job) {
  try {
    if (!held) await worker.run({ font });
    held ??= new Map();
    return await worker.run(job);
  } catch (error) {
    held = undefined;
    throw error;
  }
}

/**
 * @param {string} file
 * @param {unknown} error
 * @returns {Problem}
 */
export function blame(file, error) {
  if (error instanceof DownloadError) return { file, kind: "NotDownloaded" };
  return error instanceof DeckError ? error.problem : { file, kind: "NotDrawn" };
}
