// The timeline and the review, by touch on a phone.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { WIN_OF_DEAL_1, boardOf } from "./game.mjs";
import { visit } from "./visit.mjs";

/** Where the controls lie in this window, as the page has no elements for them. */
const PHONE = { width: 360, height: 640 };
const MOVE_COUNT = [72, 30];
const START_OF_SLIDER = [22, 503];
const REVIEW = [284, 540];

/** Longer than a double click, whose second half the game ignores. */
const BETWEEN_TAPS_MS = 600;

test("a phone scrubs back, branches, reviews a loss and plays on", async (t) => {
  const game = await (await visit(t, { device: { viewport: PHONE, hasTouch: true } })).play();
  /** @param {number[]} point */
  async function tap([x, y]) {
    await sleep(BETWEEN_TAPS_MS);
    await game.page.touchscreen.tap(x, y);
  }
  const opening = WIN_OF_DEAL_1.slice(0, 8);
  for (const move of opening) await game.dragByTouch(move);
  const beforeLoss = await game.board();
  await game.dragByTouch([9, 7, 1]);

  await tap(MOVE_COUNT);
  await tap(START_OF_SLIDER);
  await game.shows(boardOf(1));
  await game.page.keyboard.press("End");
  await game.says(/At move 9/);

  await tap(REVIEW);
  await game.says(/This is help/);
  await tap(REVIEW);
  await game.says(/Move 9, .+ lost the game\. It covered the only free\s3/);
  await game.says(/9 moves, par 63: one slip/);
  await game.shows(beforeLoss);
  await game.dragByTouch(WIN_OF_DEAL_1[8]);
  await game.says(/Yes!/);
  const saved = await game.board();
  await game.press(/^Play on from here/);
  await game.says(/Yes![^]*At move 9/);

  await game.reload();
  await game.shows(saved);
  await game.page.keyboard.press("l");
  await game.reads(/^Move 9: the 2 of hearts onto the 3 of clubs$/m);
});
