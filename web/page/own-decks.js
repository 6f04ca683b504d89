// Adding, changing and removing the player's decks, and following which one is on the table.

import {
  DeckError,
  blame,
  enqueue,
  hold,
  noteHeld,
  renewHeld,
  renewPreviews,
  runWithParents,
} from "./art.js";
import {
  Overtaken,
  allDecks,
  findDeck,
  forgetDeck,
  keepDeck,
  offeredDeck,
  readDecks,
} from "./decks.js";
import { tell } from "./events.js";
import { chooseFiles, download, readBytes } from "./files.js";
import { readable } from "./photos.js";
import { useRecordings } from "./sound.js";
import { text } from "./texts.js";
import { troubleOf } from "./trouble.js";

/** Far above any real deck, and what a phone can still hold a few copies of. */
const MAX_DECK_BYTES = 128 * 2 ** 20;
/** A check that takes longer is worth a word. */
const PATIENCE_MS = 1000;
const KINDS = ".zip,.svg,.svgz,.png,.jpg,.jpeg,.gif,.webp,.heic,.toml,.xml,.json,.wav,.ogg";

let inUse = RELEASE.themes[0].id;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @param {object | string} news a `LibraryEvent` of src/jobs/decks.rs */
const tellNews = (news) => tell({ Deck: news });

/** Shows the decks that other tabs add, change and remove. */
export function followOtherTabs() {
  try {
    otherTabs = new BroadcastChannel("simple-simon decks");
  } catch {
    // Firefox refuses it where storage is blocked, and then tabs share no decks.
    return;
  }
  otherTabs.onmessage = () =>
    enqueue(async () => {
      await readDecks();
      await renewHeld();
      tellNews("ThemesChanged");
      await renewPreviews();
    });
}

export function chooseDeck() {
  chooseFiles(KINDS, installDecks);
}

/** @param {string} spot an `Option<Spot>` of src/theme/photo/mod.rs, as JSON */
export function choosePhotos(spot) {
  chooseFiles("image/*", (files) =>
    change(files[0].name, async () => ({ ...(await readAll(files, true)), spot })),
  );
}

/**
 * @param {string} theme
 * @param {string} suggestion
 */
export function saveDeck(theme, suggestion) {
  // After the frame. The browser's own question brings a phone's keyboard up.
  queueMicrotask(() => {
    const name = prompt(text("deck-name"), suggestion)?.trim();
    if (name) enqueue(() => save(theme, name));
  });
}

/**
 * @param {string} theme
 * @param {string} name
 */
async function save(theme, name) {
  try {
    await hold(theme);
    download(`${name}.zip`, await runWithParents({ export: theme, name }), "application/zip");
    tellNews("Saved");
    if ((await offeredDeck(theme))?.contents)
      change(theme, () => onDeck(theme, { rename: theme, name }));
  } catch (error) {
    tellNews({ Refused: blame(theme, error) });
  }
}

/**
 * Each zip is a deck, and the other files make one together.
 * @param {File[]} files
 */
export function installDecks(files) {
  const zips = files.filter((file) => /\.zip$/i.test(file.name));
  const loose = files.filter((file) => !zips.includes(file));
  for (const group of [...zips.map((zip) => [zip]), loose]) {
    if (group.length > 0) change(group[0].name, () => receive(group));
  }
}

/** @param {string} json a `LibraryCommand` of src/jobs/decks.rs */
export function orderDeck(json) {
  const { Use: used, Sort, Edit, Remove: removed } = JSON.parse(json);
  const { theme } = Sort ?? Edit ?? {};
  if (used) enqueue(() => use(used.theme, used.has_sounds));
  if (theme) change(theme, () => onDeck(theme, { order: json }));
  if (removed) enqueue(() => remove(removed));
}

/**
 * @param {File[]} files
 * @param {boolean} arePhotos
 */
async function readAll(files, arePhotos) {
  const [names, contents] = /** @type {[string[], Uint8Array[]]} */ ([[], []]);
  let room = MAX_DECK_BYTES;
  for (const chosen of files) {
    const file = await readable(chosen, arePhotos);
    names.push(file.name);
    const bytes = await readBytes(file, room).catch((error) => {
      throw new DeckError({ file: file.name, kind: { CannotRead: troubleOf(error) } });
    });
    contents.push(bytes);
    room -= file.size;
  }
  return { names, contents };
}

/** @param {File[]} files */
async function receive(files) {
  const read = await readAll(files, false);
  // The worker then sees if the file has been added before. A broken deck is no match.
  for (const { id, contents } of await allDecks()) {
    const size = contents instanceof Blob ? contents.size : contents?.length;
    if (size === files[0].size) await hold(id).catch(() => {});
  }
  const base = await baseDeck();
  await hold(base);
  return { ...read, inUse: base };
}

/** The deck that new cards go on: the one in use, unless another tab has removed that. */
async function baseDeck() {
  const parent = (await findDeck(inUse))?.parent ?? "";
  return ((await offeredDeck(inUse)) ?? (await offeredDeck(parent)) ?? RELEASE.themes[0]).id;
}

/**
 * @param {string} theme
 * @param {object} job
 */
async function onDeck(theme, job) {
  if (!(await offeredDeck(theme))) {
    throw new DeckError({ file: theme, kind: { CannotRead: "Missing" } });
  }
  await hold(theme);
  return job;
}

/**
 * Makes a change to the latest decks, and makes it again if another tab changes them meanwhile.
 * @template T
 * @param {() => Promise<T>} attempt
 */
async function onLatestDecks(attempt) {
  await readDecks();
  await renewHeld();
  for (;;) {
    try {
      const result = await attempt();
      otherTabs?.postMessage("changed");
      return result;
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    } finally {
      await renewHeld();
    }
  }
}

/**
 * Has the worker make or change a deck, and keeps what it gives.
 * @param {string} subject what to blame if nothing else is
 * @param {() => Promise<object>} prepare gives an `ArtJob` of workers/art.js
 */
function change(subject, prepare) {
  /**
   * The worker reduces a big picture only once, however many attempts there are.
   * @type {[string, Uint8Array<ArrayBuffer>][]}
   */
  const copies = [];

  /** @param {string[]} avoided ids that are no deck's, and still not free */
  async function attempt(avoided = []) {
    const taken = [...(await allDecks()).map(({ id }) => id), ...avoided];
    const { news, bytes, reduced, ...about } = await runWithParents({
      ...(await prepare()),
      taken,
    });
    // Photos that wait for a card are in no deck yet.
    if (!about.id) return { id: inUse, news, trouble: undefined };
    copies.push(...reduced);
    const old = await offeredDeck(about.id);
    const deck = { ...old, ...about, contents: bytes };
    deck.reduced = [...(old?.reduced ?? []), ...copies];
    noteHeld(deck);
    // The worker tells "Ø" from "ø", but the store's keys do not.
    if (old && old.id !== deck.id && !avoided.includes(deck.id)) {
      await renewHeld();
      return attempt([...avoided, deck.id]);
    }
    // The worker may have filled it out from a deck that another tab has removed.
    if (deck.parent && !(await offeredDeck(deck.parent))) {
      throw new DeckError({ file: subject, kind: { NotFound: { name: deck.parent } } });
    }
    return { id: deck.id, news, trouble: await keepDeck(deck) };
  }

  enqueue(async () => {
    const waiting = setTimeout(() => tellNews("Arriving"), PATIENCE_MS);
    try {
      const { id, news, trouble } = await onLatestDecks(attempt);
      inUse = id;
      tellNews(JSON.parse(news));
      if (trouble) tellNews({ NotKept: trouble });
    } catch (error) {
      tellNews({ Refused: blame(subject, error) });
    } finally {
      clearTimeout(waiting);
    }
  });
}

/**
 * @param {string} theme
 * @param {boolean} hasSounds
 */
async function use(theme, hasSounds) {
  inUse = theme;
  try {
    await useRecordings([]);
    if (!hasSounds) return;
    await hold(theme);
    const problem = await useRecordings(await runWithParents({ sounds: theme }));
    if (problem) tellNews({ BadSound: problem });
  } catch (error) {
    tellNews({ BadSound: blame(theme, error) });
  }
}

/** @param {string} id */
async function remove(id) {
  const trouble = await onLatestDecks(() => forgetDeck(id));
  tellNews(trouble ? { NotRemoved: trouble } : "ThemesChanged");
}
