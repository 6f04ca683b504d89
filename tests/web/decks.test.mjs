// The site's themes, and the player's own decks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "../../web/tools/paths.mjs";
import { zip } from "../../web/tools/themes.mjs";
import { drop, dropAll, plainCard, showsColour } from "./dropping.mjs";
import { WIN_OF_DEAL_1, boardOf, eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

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

test("dropped cards add up, a deck of the same name is kept apart, and one can be removed", async (t) => {
  const [cyan, yellow] = [
    [0, 255, 255],
    [255, 255, 0],
  ];
  const game = await (await visit(t)).play();
  await drop(game, "6H.svg", plainCard(cyan));
  await drop(game, "QH.svg", plainCard(cyan));
  await game.says(/The Queen of hearts is changed/);
  await game.reload();
  await showsColour(game, cyan);

  await drop(
    game,
    "my-classic.zip",
    zip({
      "theme.toml": Buffer.from('name = "Twin"\ninherit = "my-classic"'),
      "6H.svg": plainCard(yellow),
    }),
  );
  await game.says(/added, with 1 of the 52 cards/);
  await showsColour(game, yellow);
  await game.openFromMenu("Cards");
  await game.press(/^Remove: Twin/);
  await game.reads(/from the game\?/);
  await game.press(/^Remove$/);
  await game.reads(/2 of the 52 cards are/);
  await game.reload();
  await showsColour(game, cyan);
  await game.openFromMenu("Cards");
  await game.reads(/My classic/);
  assert.doesNotMatch(await game.text(), /Twin/);
});

test("pictures that are counted from 0 are one deck, whose order is asked for and kept", async (t) => {
  const [cyan, red] = [
    [0, 255, 255],
    [255, 0, 0],
  ];
  const pictures = ["clubs", "diamonds", "hearts", "spades"].flatMap((suit) =>
    Array.from({ length: 13 }, (_, at) => [`${suit}_${at}.svg`, plainCard(at === 4 ? cyan : red)]),
  );
  const game = await (await visit(t)).play();
  await dropAll(game, Object.fromEntries(pictures));
  await game.reads(/Pick the Ace of clubs/);
  await game.press(/^Picture 13$/);
  await game.reads(/Pick the 2 of clubs/);
  await game.page.keyboard.press("Enter");
  await game.reads(/Pick the King of clubs/);
  await game.press(/^Picture 12$/);
  await game.reads(/Use these cards/);
  await game.page.keyboard.press("Enter");
  await showsColour(game, cyan);
  await game.reload();
  await showsColour(game, cyan);
});

test("a deck's own sound is played, and a scan's reduced copy is kept with it", async (t) => {
  const game = await (await visit(t)).play();
  const scan = await game.page.evaluate(async () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.body.dataset.heard = `${this.buffer?.duration.toFixed(2)}`;
      start.call(this);
    };
    const canvas = new OffscreenCanvas(1000, 1400);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#0ff";
    pen.fillRect(0, 0, 1000, 1400);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  const tick = readFileSync(join(ROOT, "tests/fixtures/theme-version-1-look/tick.wav"));
  const wav = Buffer.concat([tick.subarray(0, 44), Buffer.alloc(12_000)]);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - 44, 40);
  const manifest = 'inherit = "classic"\n[sounds]\nplace = "a.wav"\nwin = "cut.wav"';
  await dropAll(game, {
    "theme.toml": Buffer.from(manifest),
    "6H.png": Uint8Array.from(scan),
    "a.wav": wav,
    "cut.wav": tick.subarray(0, 20),
  });
  await game.says(/A sound cannot be played: the file is damaged/);
  await showsColour(game, [0, 255, 255]);
  await game.drag(WIN_OF_DEAL_1[0]);
  await eventually(async () =>
    assert.equal(await game.page.getAttribute("body", "data-heard"), "0.75"),
  );

  // A copy that is changed to white shows that a later visit draws from it.
  await game.page.evaluate(async () => {
    /** @param {IDBRequest} request */
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("simple-simon"));
    const decks = () => database.transaction("decks", "readwrite").objectStore("decks");
    const deck = await done(decks().get("pictures"));
    // As a Blob, which is how earlier releases stored it.
    deck.reduced[0][1] = new Blob([deck.reduced[0][1].fill(255, 0, -8)]);
    await done(decks().put(deck, "pictures"));
  });
  await game.page.keyboard.press("u");
  await game.shows(boardOf(1));
  await game.reload();
  await showsColour(game, [255, 255, 255]);
});

test("where the browser refuses to open its database, decks last for the visit", async (t) => {
  const { context, play } = await visit(t);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is blocked", "SecurityError");
    };
  });
  const game = await play();
  await drop(game, "6H.svg", plainCard([0, 255, 255]));
  await game.says(/only here for this visit: access is not allowed/);
  await drop(game, "QH.svg", plainCard([255, 0, 0]));
  await game.openFromMenu("Cards");
  await game.reads(/2 of the 52 cards are/);
});

test("decks whose names differ only in the case of a Danish letter are both kept", async (t) => {
  const game = await (await visit(t)).play();
  for (const [file, name, red] of /** @type {const} */ ([
    ["Øl.zip", "Lager", 255],
    ["øl.zip", "Stout", 0],
  ])) {
    const manifest = Buffer.from(`name = "${name}"\ninherit = "classic"`);
    await drop(game, file, zip({ "theme.toml": manifest, "6H.svg": plainCard([red, 255, 0]) }));
    await showsColour(game, [red, 255, 0]);
  }
  await game.reload();
  await game.openFromMenu("Cards");
  await game.reads(/Stout/);
  assert.match(await game.text(), /Lager/);
});
