// Requests for art, done in order by one worker, which is given each deck when it first needs it.

import { isLoading, showFailure } from "./curtain.js";
import { allDecks, deckBytes, findDeck, idFor, keepDeck } from "./decks.js";
import { DownloadError } from "./download.js";
import { deliver, tell } from "./events.js";
import { chooseFile, readBytes } from "./files.js";
import { JobWorker } from "./job-worker.js";
import { answerPlainly } from "./plain-art.js";
import { troubleOf } from "./trouble.js";

/** @import { Deck } from "./decks.js" */

/** Far above any real deck, and what a phone can still hold a few copies of. */
const MAX_DECK_BYTES = 128 * 2 ** 20;

const worker = new JobWorker("art");
/** @type {Uint8Array} */
let font;
/**
 * The decks that the worker holds, or nothing if no worker has been set up.
 * @type {Set<Deck> | undefined}
 */
let held;
let queue = Promise.resolve();
let paintings = 0;

/**
 * A `ThemeProblem` of src/theme/error.rs.
 * @typedef {{ file: string, kind: string | object }} Problem
 */

/** A failure whose cause is known. */
class DeckError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.file);
    this.problem = problem;
  }
}

/** The worker's verdict on a deck. */
class Refusal extends DeckError {}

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
  const number = isPainting ? ++paintings : undefined;
  enqueue(async () => {
    if (isPainting && number !== paintings) return;
    if (theme === undefined) {
      return tell({ Art: { Listed: (await allDecks()).map(({ id, name }) => ({ id, name })) } });
    }
    try {
      const plain = await answerPlainly(request, theme);
      if (plain) return deliver(plain);
      const deck = await findDeck(theme);
      if (deck?.fileName && !held?.has(deck)) await addWithParents(deck, false);
      deliver(await run({ request }));
    } catch (error) {
      // With not even the default deck, there would never be a first deal.
      if (theme === RELEASE.themes[0].id && isLoading()) showFailure("download-failed", error);
      tell({ ArtFailed: { request: JSON.parse(request), problem: blame(theme, error) } });
    }
  });
}

export function chooseDeck() {
  chooseFile(".zip,.svg,.svgz", installDeck);
}

/** @param {File} file */
export function installDeck(file) {
  enqueue(async () => {
    try {
      const bytes = await readBytes(file, MAX_DECK_BYTES).catch((error) => {
        throw new DeckError({ file: file.name, kind: { CannotRead: troubleOf(error) } });
      });
      const contents = new Blob([bytes]);
      const deck = { id: idFor(file.name), name: "", fileName: file.name, contents };
      deck.name = await addWithParents(deck, true);
      const trouble = await keepDeck(deck);
      tell({ DeckInstalled: { Ok: deck.id } });
      if (trouble) tell({ DeckNotKept: trouble });
    } catch (error) {
      tell({ DeckInstalled: { Err: blame(file.name, error) } });
    }
  });
}

/** @param {() => Promise<void>} task one that reports its own failure */
function enqueue(task) {
  queue = queue.then(task);
}

/**
 * Only the worker can read what a deck inherits, so a refused deck gets a second try after the rest.
 * @param {Deck} deck
 * @param {boolean} drawEveryCard
 */
async function addWithParents(deck, drawEveryCard) {
  try {
    return await add(deck, drawEveryCard);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  for (const other of await allDecks()) {
    if (other.fileName && other.id !== deck.id && !held?.has(other)) {
      // If this deck needed the other, its own refusal says so.
      await add(other, false).catch(() => {});
    }
  }
  return add(deck, drawEveryCard);
}

/**
 * @param {Deck} deck
 * @param {boolean} drawEveryCard
 * @returns {Promise<string>} the deck's name
 */
async function add(deck, drawEveryCard) {
  const { id, fileName = "" } = deck;
  const bytes = await deckBytes(deck).catch((error) => {
    const kind = deck.contents ? { CannotRead: troubleOf(error) } : "NotDownloaded";
    throw new DeckError({ file: fileName, kind });
  });
  const { name, refusal } = await run({ deck: { id, fileName, bytes, drawEveryCard } });
  if (refusal) throw new Refusal(JSON.parse(refusal));
  held?.add(deck);
  return name;
}

/** @param {object} job an `ArtJob` of workers/art.js */
async function run(job) {
  try {
    if (!held) await worker.run({ font });
    held ??= new Set();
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
function blame(file, error) {
  if (error instanceof DownloadError) return { file, kind: "NotDownloaded" };
  return error instanceof DeckError ? error.problem : { file, kind: "NotDrawn" };
}
