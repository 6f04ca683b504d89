// When the game draws, and when it sleeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { WIN_OF_DEAL_1, boardOf, eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

/** @import { TestContext } from "node:test" */

/** More than two ticks of the clock. */
const QUIET_MS = 2500;

/**
 * A game whose frames and timers are counted.
 * @param {TestContext} t
 */
async function watchedGame(t) {
  const { context, play } = await visit(t);
  await context.addInitScript(() => {
    const { requestAnimationFrame, setTimeout } = window;
    const count = () => performance.mark("scheduled");
    Object.assign(window, {
      /** @param {FrameRequestCallback} callback */
      requestAnimationFrame: (callback) => count() && requestAnimationFrame(callback),
      setTimeout: (/** @type {[TimerHandler, number]} */ ...call) => count() && setTimeout(...call),
    });
  });
  const game = await play();
  const scheduled = () =>
    game.page.evaluate(() => performance.getEntriesByName("scheduled").length);

  /** Waits until nothing more is scheduled, and gives the count. */
  async function fallsAsleep() {
    await eventually(async () => {
      const before = await scheduled();
      // A frame that a busy machine holds up is not sleep: wait for it, by one that is not counted.
      await game.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
      await sleep(QUIET_MS);
      assert.equal(await scheduled(), before);
    });
    return scheduled();
  }

  async function keepsTicking() {
    await sleep(QUIET_MS);
    const before = await scheduled();
    await eventually(async () => assert.ok((await scheduled()) > before, "the clock ticks"));
  }
  return { game, fallsAsleep, keepsTicking };
}

test("the game sleeps before the first move, and when hidden", async (t) => {
  const { game, fallsAsleep, keepsTicking } = await watchedGame(t);
  await fallsAsleep();

  await game.drag(WIN_OF_DEAL_1[0]);
  await keepsTicking();
  // A headless tab is never really hidden.
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await fallsAsleep();
});

test("motion follows the system's preference, also when that changes", async (t) => {
  const { game, fallsAsleep } = await watchedGame(t);
  /** @param {number} deal */
  async function framesToDeal(deal) {
    await game.page.keyboard.type(`d${deal}`);
    await game.reads(new RegExp(`^${deal}$`, "m"));
    const before = await fallsAsleep();
    await game.page.keyboard.press("Enter");
    await game.shows(boardOf(deal));
    return (await fallsAsleep()) - before;
  }
  const still = await framesToDeal(24);
  await game.page.emulateMedia({ reducedMotion: "no-preference" });
  const moving = await framesToDeal(1);
  assert.ok(moving > still + 4, `${moving} frames with motion, and ${still} without`);
});
