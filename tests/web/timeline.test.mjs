// The timeline and the review, by touch on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { WIN_OF_DEAL_1, boardOf } from "./game.mjs";
import { visit } from "./visit.mjs";

const PHONE = { width: 360, height: 640 };

/** Longer than a double click, whose second half the game ignores. */
const BETWEEN_TAPS_MS = 600;

test("a phone scrubs back, branches, reviews a loss and plays on", async (t) => {
  const game = await (await visit(t, { device: { viewport: PHONE, hasTouch: true } })).play();
  /**
   * At the left end of a control, where a slider starts.
   * @param {"button" | "slider"} role
   * @param {RegExp} name
   */
  async function tap(role, name) {
    await sleep(BETWEEN_TAPS_MS);
    const box = await game.page.getByRole(role, { name }).boundingBox();
    assert.ok(box);
    await game.page.touchscreen.tap(box.x + 8, box.y + box.height / 2);
  }
  const opening = WIN_OF_DEAL_1.slice(0, 8);
  for (const move of opening) await game.dragByTouch(move);
  const beforeLoss = await game.board();
  await game.dragByTouch([9, 7, 1]);

  await tap("button", /^Timeline/);
  await tap("slider", /^Timeline/);
  await game.shows(boardOf(1));
  await game.page.keyboard.press("End");
  await game.says(/At move 9/);

  await tap("button", /^Review/);
  await game.says(/This is help/);
  await tap("button", /^Review/);
  await game.says(/could be won until move 9/);
  await game.says(/9 moves, par 63: one key moment/);
  await tap("button", /^Why was it lost/);
  await game.says(/Lost after move 9\. Only the 8 of clubs, .+ can still move/);
  await tap("button", /^The way that stayed open/);
  await game.says(/Move 9 lost the game\. The 3 of clubs needed to move/);
  await game.shows(beforeLoss);
  await game.dragByTouch(WIN_OF_DEAL_1[8]);
  await game.says(/Yes!/);
  const saved = await game.board();
  await game.press(/^Play on from here/);
  await game.says(/Yes![^]*At move 9/);

  await game.reload();
  await game.shows(saved);
  await game.page.keyboard.press("l");
  await game.reads(/^Move 9: the 2 of hearts onto the 3 of clubs\. Ends at move 9$/m);
});
