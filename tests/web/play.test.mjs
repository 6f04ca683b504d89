// Playing by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { WIN_OF_DEAL_1, boardOf, eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

test("deal 1 is won by mouse, and reviewed", async (t) => {
  const game = await (await visit(t)).play();
  await game.shows(boardOf(1));
  for (const move of WIN_OF_DEAL_1) await game.drag(move);
  await game.reads(/You won![^]*Par 63: 5 moves more/);
  await game.press(/^Review/);
  await game.says(/Won in 68 moves, where 63 would do/);
  await game.says(/68 moves, par 63: one key moment/);
  await game.press(/^First key moment/);
  await game.says(/Move 22 cost 2 moves\. The 4 of hearts now has to move twice/);

  await game.reload();
  await game.openFromMenu("Statistics");
  await game.reads(/^Gold · Deal 1 .*68 moves/m);
});

test("cards move by touch on a phone, which draws every one of its pixels", async (t) => {
  const { play } = await visit(t, {
    // An emulated ratio alone does not reach the ResizeObserver that Winit measures with.
    flags: ["--force-device-scale-factor=3"],
    device: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true },
  });
  const game = await play();
  for (const move of WIN_OF_DEAL_1.slice(0, 2)) await game.dragByTouch(move);
  assert.deepEqual(await game.surface(), [1080, 1920]);
  assert.deepEqual(await game.page.evaluate(() => [scrollY, visualViewport?.scale]), [0, 1]);
});

test("a new player's cards wait for no solver, which then finds a win for a hint", async (t) => {
  const game = await (await visit(t)).play("");
  const order = await game.page.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert.doesNotMatch(order.slice(0, order.indexOf("first-deal")).join(), /solver|art\.wasm/);
  await game.askForFirstHint();
  await game.says(/Move the .+ (onto the|to empty column) /);
  const solvers = game.page.workers().filter((worker) => worker.url().endsWith("/solver.js"));
  assert.notEqual(solvers.length, 0);
});

test("the game's keys are the game's, and the browser's the browser's", async (t) => {
  const game = await (await visit(t)).play();
  await game.drag(WIN_OF_DEAL_1[0]);

  /** @param {Record<string, string | boolean | undefined>} key */
  const isLeftToBrowser = (key) =>
    game.page.$eval(
      ":focus",
      (focused, init) =>
        focused.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      key,
    );
  for (const key of [
    { key: "F5" },
    { key: "F11" },
    { key: "F12" },
    { key: "r", ctrlKey: true },
    { key: "r", metaKey: true },
    { key: "C", ctrlKey: true, shiftKey: true },
    { key: "+", ctrlKey: true },
    { key: "Tab", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
  ]) {
    assert.ok(await isLeftToBrowser(key), JSON.stringify(key));
  }
  assert.ok(!(await isLeftToBrowser({ key: "Tab" })));

  await game.drag(WIN_OF_DEAL_1[1]);
  await game.tabTo(/^Undo/);
  await game.page.keyboard.press("Space");
  await game.says(/Back at move 1\.$/);
  await game.page.keyboard.press("Enter");
  await game.shows(boardOf(1));
  await game.says(/Back at move 0\.$/);
});

test("sound starts after a gesture, and its context then rests", async (t) => {
  const { context, play } = await visit(t);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const audio = this.context;
      this.onended = () => (document.body.dataset.sound = "played");
      audio.onstatechange = () => (document.body.dataset.audio = audio.state);
      start.call(this);
    };
  });
  const game = await play();
  await game.drag(WIN_OF_DEAL_1[0]);
  const heard = () => game.page.evaluate(() => ({ ...document.body.dataset }));
  await eventually(async () =>
    assert.deepEqual(await heard(), { sound: "played", audio: "suspended" }),
  );
});
