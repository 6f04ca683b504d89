// Nothing is lost: reloads, two tabs, export and import.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { staticFiles } from "../../web/tools/server.mjs";
import { WIN_OF_DEAL_1, boardOf } from "./game.mjs";
import { SITE, visit } from "./visit.mjs";

test("a reload resumes the game and its history, not the link's deal", async (t) => {
  const game = await (await visit(t)).play("?deal=24");
  await game.page.keyboard.type("d");
  await game.reads(/^Deal number/);
  await game.page.keyboard.type("1");
  await game.press(/^Play$/);
  await game.shows(boardOf(1));
  await game.drag(WIN_OF_DEAL_1[0]);
  const board = await game.board();

  await game.reload();
  await game.shows(board);
  await game.page.keyboard.press("Control+z");
  await game.shows(boardOf(1));
});

test("leaving the page saves the clock", async (t) => {
  // The page that it leaves for names no icon, so the browser asks for a favicon.ico.
  const files = staticFiles(SITE);
  const { play } = await visit(t, {
    respond: (request, response) =>
      request.url === "/favicon.ico" ? response.writeHead(204).end() : files(request, response),
  });
  const game = await play();
  await game.drag(WIN_OF_DEAL_1[0]);
  const thinkingSeconds = 2;
  await sleep(thinkingSeconds * 1000);
  await game.page.goto(new URL("icons/icon.svg", game.page.url()).href);
  const saves = await game.page.evaluate(() =>
    Object.entries(localStorage).filter(([name]) => name.includes("/game-")),
  );
  const clocks = saves.map(([, json]) => JSON.parse(json).elapsed.secs);
  assert.ok(Math.max(...clocks) >= thinkingSeconds, `the saved clocks are ${clocks}`);
});

test("two tabs keep both their results", async (t) => {
  const { play } = await visit(t);
  const tabs = [await play("?deal=1"), await play("?deal=24")];
  for (const game of tabs) {
    await game.page.bringToFront();
    await game.askForFirstHint();
    await game.says(/Move the /);
    await game.page.keyboard.press("p");
    await game.says(/Moved the /);
  }
  for (const game of tabs) {
    await game.page.bringToFront();
    await game.page.keyboard.press("n");
    await game.reads(/^New game/);
    await game.press(/^Any deal/);
    await game.reads(/^Column 1/);
  }
  await tabs[1].page.close();
  await tabs[0].reload();
  await tabs[0].openFromMenu("Statistics");
  await tabs[0].reads(/^Given up · Deal 24 [^]*^Given up · Deal 1 /m);
});

test("an export moves a game to another browser", async (t) => {
  const first = await (await visit(t)).play();
  await first.drag(WIN_OF_DEAL_1[0]);
  await first.openFromMenu("Settings", "Your data");
  const [download] = await Promise.all([
    first.page.waitForEvent("download"),
    first.press(/^Export/),
  ]);
  assert.match(download.suggestedFilename(), /^simple-simon-.*\.json$/);

  const second = await (await visit(t)).play("?deal=24");
  await second.openFromMenu("Settings", "Your data");
  await second.chooseFile(/^Import/, "notes.json", Buffer.from("{}"));
  await second.says(/Nothing was imported: the file is not an export/);
  await second.chooseFile(/^Import/, "mine.json", readFileSync(await download.path()));
  await second.reads(/^Are you sure/);
  await second.press(/^Replace$/);
  await second.shows(await first.board());
});

test("a second tab does not undo a reset, and the backup brings the result back", async (t) => {
  const { play } = await visit(t);
  const first = await play();
  await first.drag(WIN_OF_DEAL_1[0]);
  await first.page.keyboard.press("n");
  await first.press(/^Any deal/);
  await first.reads(/^Column 1/);
  const second = await play();
  await second.drag(WIN_OF_DEAL_1[0]);

  await first.page.bringToFront();
  await first.openFromMenu("Statistics", "All figures");
  await first.press(/^Reset the statistics/);
  await first.press(/^Reset$/);
  await first.reads(/^Column 1/);
  await second.page.bringToFront();
  await second.page.keyboard.press("z");
  await second.says(/Another window has replaced your data/);
  await second.openFromMenu("Statistics");
  await second.reads(/^No game has ended yet/m);

  await second.page.keyboard.press("Escape");
  await second.openFromMenu("Settings", "Your data");
  await second.press(/^Backups/);
  await second.press(/^Restore: Before a reset\. .* 1 played/);
  await second.press(/^Restore$/);
  await second.reads(/^Column 1/);
  await second.openFromMenu("Statistics");
  await second.reads(/^Given up · Deal 1 /m);
});
