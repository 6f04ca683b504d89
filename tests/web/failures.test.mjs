// What the player is told when the game cannot run, and what it plays on without.

import assert from "node:assert/strict";
import { test } from "node:test";

import { staticFiles } from "../../web/tools/server.mjs";
import { Game, WIN_OF_DEAL_1, eventually } from "./game.mjs";
import { SITE, visit } from "./visit.mjs";

/**
 * @param {import("../../web/tools/chromium.mjs").Page} page
 * @param {RegExp} explanation
 */
async function explains(page, explanation) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  assert.match(await page.getByRole("alert").innerText(), explanation);
}

/**
 * The site, but for the files that `isMissing` picks.
 * @param {(path: string) => boolean} isMissing
 * @returns {import("node:http").RequestListener}
 */
function siteWithout(isMissing) {
  const files = staticFiles(SITE);
  return (request, response) =>
    isMissing(request.url ?? "") ? response.writeHead(404).end() : files(request, response);
}

test("a browser without WebGL 2 is told so", async (t) => {
  const { open } = await visit(t, { flags: ["--disable-webgl2"] });
  await explains(await open(), /needs WebGL 2/);
});

test("a failed download is explained, and Reload tries again", async (t) => {
  let isDown = true;
  const respond = siteWithout((path) => isDown && path.includes("game.wasm"));
  const page = await (await visit(t, { respond, expectedErrors: /404/ })).open("?deal=1");
  await explains(page, /could not be downloaded/);
  assert.match(await page.innerText("#cause"), /^game.wasm(.xz)?: HTTP 404$/);

  isDown = false;
  await Promise.all([page.waitForEvent("load"), page.getByRole("button").click()]);
  await (await new Game(page).ready()).drag(WIN_OF_DEAL_1[0]);
});

test("a download that breaks off is explained", async (t) => {
  const files = staticFiles(SITE);
  /** @type {import("node:http").RequestListener} */
  const respond = (request, response) => {
    if (!request.url?.includes("game.wasm")) return files(request, response);
    response.writeHead(200, { "Content-Type": "application/wasm", "Content-Length": 1000 });
    response.write("\0asm", () => response.socket?.end());
  };
  const page = await (await visit(t, { respond, expectedErrors: /LENGTH_MISMATCH/ })).open();
  await explains(page, /could not be downloaded/);
});

test("cards that neither the page nor the art worker can get are explained", async (t) => {
  const respond = siteWithout((path) => path.endsWith("art.js") || path.includes("/faces/"));
  const page = await (await visit(t, { respond, expectedErrors: /404/ })).open();
  await explains(page, /could not be downloaded/);
});

test("a lost context brings the game back, unless it is lost again and again", async (t) => {
  const { play } = await visit(t, { expectedErrors: /wgpu|unreachable|lost/i });
  const game = await play();
  const { page } = game;
  const loseContext = () =>
    page.$eval("canvas", (canvas) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );
  await game.drag(WIN_OF_DEAL_1[0]);
  const [board, colour] = [await game.board(), await game.cardColour()];
  await Promise.all([page.waitForEvent("load"), loseContext()]);
  await game.ready();
  await game.shows(board);
  await eventually(async () => assert.deepEqual(await game.cardColour(), colour));

  await page.evaluate(() => {
    sessionStorage["simple-simon losses"] += `,${Date.now()}`.repeat(3);
  });
  await loseContext();
  await explains(page, /took the graphics away/);
});

test("play goes on without the solver", async (t) => {
  const respond = siteWithout((path) => path.endsWith("solver.js"));
  const game = await (await visit(t, { respond, expectedErrors: /404/ })).play("");
  await game.reads(/^Deal number: Easy deal \d+$/m);
  await game.press(/^New$/);
  await game.press(/^Easy/);
  await game.says(/The solver did not answer/);
  await game.askForFirstHint();
  await game.says(/Unsure whether this can be won/);
});

test("play goes on with storage that is blocked", async (t) => {
  const { context, play } = await visit(t);
  await context.addInitScript(() => {
    for (const storage of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  const game = await play();
  await game.says(/cannot save: access is not allowed/);
  await game.drag(WIN_OF_DEAL_1[0]);
  await game.openFromMenu("Cards");
  await game.reads(/Four colours/);
});

test("play goes on with storage that is full", async (t) => {
  const game = await (await visit(t)).play();
  await game.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await game.drag(WIN_OF_DEAL_1[0]);
  await game.says(/cannot save: there is no room left/);
  await game.drag(WIN_OF_DEAL_1[1]);
});
