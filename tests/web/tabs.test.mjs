// The player's decks, in two tabs at once.

import assert from "node:assert/strict";
import { test } from "node:test";

import { zip } from "../../web/tools/themes.mjs";
import { drop, dropAll, plainCard, showsColour } from "./dropping.mjs";
import { eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

/** @import { Game } from "./game.mjs" */

const CYAN = [0, 255, 255];
const YELLOW = [255, 255, 0];
const RED = [255, 0, 0];

/**
 * A zip with its own 6 of hearts, the card that `showsColour` looks at.
 * @param {string} name
 * @param {number[]} colour
 */
const deckZip = (name, colour, parent = "classic") =>
  zip({
    "theme.toml": Buffer.from(`name = "${name}"\ninherit = "${parent}"`),
    "6H.svg": plainCard(colour),
  });

/**
 * The names of the stored decks, in alphabetical order.
 * @param {Game} game
 */
function storedDecks(game) {
  return game.page.evaluate(async () => {
    /** @param {IDBRequest} request */
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("simple-simon"));
    const decks = await done(database.transaction("decks").objectStore("decks").getAll());
    return decks.map((/** @type {{ name: string }} */ deck) => deck.name).sort();
  });
}

/**
 * Starts to add a deck, and stops the tab between reading the store and writing to it.
 * @param {Game} game
 * @param {Record<string, Uint8Array>} files
 * @returns what lets it go on
 */
async function dropAndStall(game, files) {
  await game.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (!job.names) return postMessage.call(this, job);
      Worker.prototype.postMessage = postMessage;
      addEventListener("go-on", () => this.postMessage(job), { once: true });
      document.body.dataset.stalled = "";
    };
  });
  await dropAll(game, files);
  await game.page.waitForSelector("body[data-stalled]", { state: "attached" });
  return () => game.page.dispatchEvent("body", "go-on");
}

/**
 * @param {Game} game
 * @param {string} name
 */
async function choose(game, name) {
  await game.openFromMenu("Cards");
  await game.press(new RegExp(`^${name}$`));
  await closeDialog(game);
}

/** @param {Game} game */
async function closeDialog(game) {
  await game.page.keyboard.press("Escape");
  await game.reads(/Column 1:/);
}

/**
 * @param {Game} game
 * @param {string} name
 */
async function askToRemove(game, name) {
  await game.openFromMenu("Cards");
  await game.press(new RegExp(`^Remove: ${name}$`));
  await game.reads(/from the game\?/);
}

/**
 * @param {Game} game
 * @param {string} name
 */
async function remove(game, name) {
  await askToRemove(game, name);
  await game.press(/^Remove$/);
  await eventually(async () => assert.ok(!(await storedDecks(game)).includes(name)));
}

test("decks of one name from two tabs are both kept, and each tab shows the other's", async (t) => {
  const { play } = await visit(t);
  const [one, other] = [await play(), await play()];
  await other.openFromMenu("Cards");
  await other.reads(/^Dark$/m);

  await drop(one, "deck.zip", deckZip("Sea", CYAN));
  await showsColour(one, CYAN);
  await drop(other, "deck.zip", deckZip("Sun", YELLOW));
  await other.says(/The deck is added/);
  assert.deepEqual(await storedDecks(one), ["Sea", "Sun"]);
  await showsColour(one, CYAN);

  await one.openFromMenu("Cards");
  await drop(other, "deck.zip", deckZip("Rose", RED));
  await one.press(/^Rose$/);
  await closeDialog(one);
  await showsColour(one, RED);
});

test("loose pictures that two tabs add at the same moment make two decks", async (t) => {
  const { play } = await visit(t);
  const tabs = [await play(), await play()];
  /** @param {number[]} colour */
  const pictures = (colour) => ({ "6H.svg": plainCard(colour), "7H.svg": plainCard(colour) });
  const stalled = [
    await dropAndStall(tabs[0], pictures(CYAN)),
    await dropAndStall(tabs[1], pictures(YELLOW)),
  ];
  await Promise.all(stalled.map((goOn) => goOn()));
  for (const tab of tabs) await tab.says(/The deck is added/);
  assert.deepEqual(await storedDecks(tabs[0]), ["Pictures", "Pictures 2"]);
  await showsColour(tabs[0], CYAN);
  await showsColour(tabs[1], YELLOW);
});

test("cards that two tabs drop on one deck at the same moment all reach it", async (t) => {
  const { play } = await visit(t);
  const one = await play();
  await drop(one, "QH.svg", plainCard(RED));
  await one.says(/The Queen of hearts is changed/);
  await eventually(async () => assert.match(await one.stored("settings.json"), /my-classic/));
  const other = await play();

  const goOn = await dropAndStall(other, { "KH.svg": plainCard(RED) });
  await drop(one, "6H.svg", plainCard(CYAN));
  await showsColour(one, CYAN);
  await goOn();
  await other.says(/The King of hearts is changed/);
  await other.openFromMenu("Cards");
  await other.reads(/of the 52 cards/);
  assert.match(await other.text(), /3 of the 52 cards/);

  await drop(other, "6H.svg", plainCard(YELLOW));
  await showsColour(one, YELLOW);
  assert.deepEqual(await storedDecks(one), ["My classic"]);
});

test("a deck that another tab removes stays on the table, and a new card does not bring it back", async (t) => {
  const { play } = await visit(t);
  const one = await play();
  await drop(one, "sea.zip", deckZip("Sea", CYAN));
  await showsColour(one, CYAN);
  const other = await play();
  await one.openFromMenu("Cards");
  await one.reads(/^Sea$/m);

  await remove(other, "Sea");
  await eventually(async () => assert.doesNotMatch(await one.text(), /Sea/));
  await closeDialog(one);
  await showsColour(one, CYAN);
  assert.doesNotMatch(await one.text(), /cannot be used/);

  await drop(one, "6H.svg", plainCard(RED));
  await showsColour(one, RED);
  assert.deepEqual(await storedDecks(one), ["My classic"]);
});

test("a deck is not added on top of one that another tab has just removed", async (t) => {
  const { play } = await visit(t);
  const one = await play();
  await drop(one, "sea.zip", deckZip("Sea", CYAN));
  await showsColour(one, CYAN);
  const other = await play();

  const goOn = await dropAndStall(one, { "wave.zip": deckZip("Wave", RED, "sea") });
  await remove(other, "Sea");
  await goOn();
  await one.says(/it needs “sea”, which is not there/);
  assert.deepEqual(await storedDecks(one), []);
});

test("a tab that hears of no changes does not remove a deck that a new one needs", async (t) => {
  const { context, play } = await visit(t);
  await context.addInitScript(() => Reflect.deleteProperty(window, "BroadcastChannel"));
  const one = await play();
  await drop(one, "sea.zip", deckZip("Sea", CYAN));
  await showsColour(one, CYAN);
  const other = await play();

  await askToRemove(other, "Sea");
  await drop(one, "wave.zip", deckZip("Wave", RED, "sea"));
  await showsColour(one, RED);
  await other.press(/^Remove$/);
  await other.says(/The deck could not be removed/);
  assert.deepEqual(await storedDecks(one), ["Sea", "Wave"]);
});

test("giving a deck's order does not bring it back once another tab has removed it", async (t) => {
  const { play } = await visit(t);
  const one = await play();
  const pictures = ["clubs", "diamonds", "hearts", "spades"].flatMap((suit) =>
    Array.from({ length: 13 }, (_, at) => [`${suit}_${at}.svg`, plainCard(CYAN)]),
  );
  await dropAll(one, Object.fromEntries(pictures));
  for (const [card, picture] of Object.entries({ Ace: 1, "the 2": 2, King: 13 })) {
    await one.reads(new RegExp(`${card} of clubs`));
    await one.press(new RegExp(`^Picture ${picture}$`));
  }
  await one.reads(/Use these cards/);

  await remove(await play(), "Pictures");
  await one.press(/^Use these cards/);
  await one.says(/That deck cannot be used: the file or its folder is missing/);
  assert.deepEqual(await storedDecks(one), []);
});

test("a deck that the first release stored opens, and is kept beside a new one", async (t) => {
  const { play } = await visit(t);
  const game = await play();
  await drop(game, "sun.zip", deckZip("Sun", YELLOW));
  await showsColour(game, YELLOW);
  // As a tab with that release does, which tells no other.
  await game.page.evaluate(
    async (bytes) => {
      const opening = indexedDB.open("simple-simon");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const contents = new Blob([Uint8Array.from(bytes)]);
      const deck = { id: "Deck", name: "Sea", fileName: "Deck.zip", contents, keptAt: 1 };
      const writing = opening.result.transaction("decks", "readwrite");
      writing.objectStore("decks").put(deck, "deck");
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    [...deckZip("Sea", CYAN)],
  );

  await drop(game, "deck.zip", deckZip("Rose", RED));
  await showsColour(game, RED);
  assert.deepEqual(await storedDecks(game), ["Rose", "Sea", "Sun"]);
  await choose(game, "Sea");
  await showsColour(game, CYAN);
});
