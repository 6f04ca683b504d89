// The site's themes, and the player's own decks.

import assert from "node:assert/strict";
import { test } from "node:test";

import { zip } from "../../web/tools/themes.mjs";
import { boardOf, eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

/** @import { Game } from "./game.mjs" */

/** @param {number[]} colour */
const plainCard = (colour) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350">
    <rect width="250" height="350" fill="rgb(${colour})"/></svg>`);

/**
 * @param {Game} game
 * @param {number[]} colour
 */
const showsColour = (game, colour) =>
  eventually(async () => assert.deepEqual(await game.cardColour(), colour));

/**
 * @param {Game} game
 * @param {string} name
 * @param {Uint8Array} contents
 */
async function drop(game, name, contents) {
  const dataTransfer = await game.page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    { name, bytes: [...contents] },
  );
  await game.page.dispatchEvent("canvas", "drop", { dataTransfer });
}

test("a chosen zip is shown at once, and kept for the next visit", async (t) => {
  const magenta = [255, 0, 255];
  const files = boardOf(1)
    .flat()
    .map((card) => [`pack/${card}.svg`, plainCard(magenta)]);
  const game = await (await visit(t)).play();
  await game.openFromMenu("Cards");
  await game.chooseFile(/^Add a deck/, "loud.zip", Buffer.from(zip(Object.fromEntries(files))));
  await game.reads(/Loud/);
  await game.page.keyboard.press("Escape");
  await showsColour(game, magenta);

  await game.reload();
  await showsColour(game, magenta);
});

test("a dropped deck may inherit from a theme, which is fetched only then", async (t) => {
  const { context, play } = await visit(t);
  /** @type {string[]} */
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  const hasFetchedDark = () => fetched.some((url) => url.endsWith("/themes/dark.zip"));
  const game = await play();
  assert.ok(!hasFetchedDark());

  const cyan = [0, 255, 255];
  const files = { "theme.toml": Buffer.from('inherit = "dark"'), "6H.svg": plainCard(cyan) };
  await drop(game, "one-card.zip", zip(files));
  await showsColour(game, cyan);
  assert.ok(hasFetchedDark());

  const broken = { ...files, "KS.svg": Buffer.from("<svg") };
  await drop(game, "one-card.zip", zip(broken));
  await game.says(/That deck cannot be used: the file is damaged \(one-card.zip\/KS.svg/);
  await game.reload();
  await showsColour(game, cyan);
});

test("a deck that the browser cannot keep is shown, and the player is told", async (t) => {
  const game = await (await visit(t)).play();
  await game.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room is left", "QuotaExceededError");
    };
  });
  const cyan = [0, 255, 255];
  await drop(game, "6H.svg", plainCard(cyan));
  await game.says(/only here for this visit: there is no room left/);
  await showsColour(game, cyan);
});

test("a dropped SVG sheet, with text in it, is a deck", async (t) => {
  const ranks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, "jack", "queen", "king"];
  const cards = ["club", "diamond", "heart", "spade"].flatMap((suit, row) =>
    ranks.map(
      (rank, column) => `<g id="${suit}_${rank}" transform="translate(${column * 80} ${row * 120})">
        <rect width="80" height="120" fill="white"/>
        <text x="40" y="110" font-size="140" text-anchor="middle" fill="blue">I</text></g>`,
    ),
  );
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="1040" height="600">${cards.join("")}</svg>`;
  const game = await (await visit(t)).play();
  await drop(game, "letters.svg", Buffer.from(sheet));
  await showsColour(game, [0, 0, 255]);
});
