// Making cards, dropping them on the game, and seeing them there.

import assert from "node:assert/strict";

import { eventually } from "./game.mjs";

/** @import { Game } from "./game.mjs" */

/** @param {number[]} colour */
export const plainCard = (colour) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350">
    <rect width="250" height="350" fill="rgb(${colour})"/></svg>`);

/**
 * @param {Game} game
 * @param {number[]} colour
 */
export const showsColour = (game, colour) =>
  eventually(async () => assert.deepEqual(await game.cardColour(), colour));

/**
 * @param {Game} game
 * @param {Record<string, Uint8Array>} files by name
 */
export async function dropAll(game, files) {
  const dataTransfer = await game.page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of files)
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, contents]) => ({ name, bytes: [...contents] })),
  );
  await game.page.dispatchEvent("canvas", "drop", { dataTransfer });
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Uint8Array} contents
 */
export const drop = (game, name, contents) => dropAll(game, { [name]: contents });
