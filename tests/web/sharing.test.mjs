// Games that travel, and puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";

import { staticFiles } from "../../web/tools/server.mjs";
import { WIN_OF_DEAL_1, boardOf, eventually } from "./game.mjs";
import { SITE, visit } from "./visit.mjs";

test("a game goes through the share sheet, and opens by link, paste and drop", async (t) => {
  const { host, context, play } = await visit(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (document.title = data?.text ?? "");
  });
  const game = await play();
  await game.drag(WIN_OF_DEAL_1[0]);
  const board = await game.board();
  await game.openFromMenu("Share");
  await game.reads(/^Show how you played$/m);
  await game.press(/^Show how you played: Send/);
  await eventually(async () => assert.match(await game.page.title(), /\?game=[a-z0-9]+$/));
  const link = await game.page.title();
  await game.press(/^Ask for advice: Copy text/);
  await game.says(/Copied/);

  await game.page.goto(link);
  await game.ready();
  await game.says(/A shared game/);
  await game.shows(boardOf(1));
  assert.equal(game.page.url(), host.url);
  await game.page.keyboard.press("Control+v");
  await game.shows(board);

  const dataTransfer = await game.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["24\n"], "for you.txt"));
    return transfer;
  });
  await game.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await game.shows(boardOf(24));
});

test("copying is done within the press, and a share that fails is copied instead", async (t) => {
  const { context, play } = await visit(t);
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
    let inHand = "nothing";
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => (inHand = type), { capture: true });
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (run) => request((time) => ((inHand = "a frame"), run(time)));
    document.addEventListener("copy", () => (document.title += `|${inHand}`));
  });
  const game = await play();
  const copiedIn = (/** @type {RegExp} */ events) =>
    eventually(async () => assert.match(await game.page.title(), events));
  await game.page.keyboard.press("Control+c");
  await copiedIn(/^[^|]*\|keydown$/);
  await game.openFromMenu("Share");
  await game.tap(/^Challenge a friend: Copy text/);
  await copiedIn(/\|keydown\|pointerup$/);
  await game.press(/^Challenge a friend: Send/);
  await copiedIn(/\|pointerup\|[^|]+$/);
});

test("a daily link's cards do not wait for the solver", async (t) => {
  const files = staticFiles(SITE);
  /** @type {import("node:http").RequestListener} */
  const respond = (request, response) =>
    void (request.url?.includes("solver") || files(request, response));
  const game = await (await visit(t, { respond })).play("?daily=2026-12-25");
  await game.reads(/25 Dec/);
});

test("a cut link gives a message, and a normal game with puzzles to solve", async (t) => {
  const game = await (await visit(t)).play("?game=0400");
  await game.says(/could not be opened: the link or text is cut short or changed/);
  await game.press(/^Close/);
  await game.page.keyboard.press("q");
  await game.reads(/^Puzzles/);
  await game.page.keyboard.press("Enter");
  await game.says(/ in \d+ moves\./);
  await game.page.keyboard.press("s");
  await game.says(/Solved, with help/);
});
