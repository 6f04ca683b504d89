// The player's own photos, on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { unzip } from "../../web/tools/themes.mjs";
import { eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

/** @import { Game } from "./game.mjs" */

const device = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/**
 * Green between red and blue, and grainy, so that its file is as large as a camera's.
 * @param {Game} game
 */
async function widePhoto(game) {
  const base64 = await game.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4200, height: 1400 });
    const pixels = new ImageData(canvas.width, canvas.height);
    for (let at = 0; at < pixels.data.length; at += 4) {
      pixels.data[at + Math.floor(((at / 4) % 4200) / 1400)] = 200 + Math.random() * 55;
      pixels.data[at + 3] = 255;
    }
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 1).split(",")[1];
  });
  return Buffer.from(base64, "base64");
}

/** @param {Game} game */
async function assertQueenIsGreen(game) {
  const box = await game.frame.locator('[data-card="QH"]').boundingBox();
  assert.ok(box);
  for (const across of [0.2, 0.8]) {
    const clip = {
      x: box.x + box.width * across,
      y: box.y + box.height * 0.7,
      width: 1,
      height: 1,
    };
    const [red, green, blue] = await game.pixels(clip);
    assert.ok(green > 180 && red + blue < 60, `${[red, green, blue]}`);
  }
}

test("a wide photo goes on a Queen, is there after a reload, and is saved as a zip", async (t) => {
  const { context, play } = await visit(t, { device });
  // As Safari's private windows do.
  await context.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (deck, key) {
      const parts = [deck.contents, ...deck.reduced.flat()];
      if (parts.some((it) => it instanceof Blob)) throw new DOMException("No", "DataCloneError");
      return put.call(this, deck, key);
    };
  });
  const game = await play();
  await game.paste(["KH QH", "JH TH 9H 8H 7H 6H 5H 4H 3H AH 2H", ...Array(8).fill(":")].join("\n"));
  await game.reads(/^Column 1: .*Queen of hearts/m);
  await game.openFromMenu("Cards", "Your photos");
  await game.chooseFile(/^Queen of hearts/, "IMG_1234.jpg", await widePhoto(game), "image/jpeg");
  await game.reads(/Drag the photo/);
  await game.press(/^Done/);
  await game.reads(/Queen of hearts, with your picture/);

  game.page.once("dialog", (question) => question.accept("Family"));
  const [zip] = await Promise.all([
    game.page.waitForEvent("download"),
    game.press(/^Name and save/),
  ]);
  const files = unzip(readFileSync(await zip.path()));
  assert.equal(zip.suggestedFilename(), "Family.zip");
  assert.match(Buffer.from(files["theme.toml"]).toString(), /name = "Family"[^]*QH = /);
  await game.press(/^Back/);
  await game.reads(/^Family/m);

  await game.reload();
  await eventually(() => assertQueenIsGreen(game));
});
