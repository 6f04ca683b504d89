// Any static host: sub-folders, iframes, offline play and new releases.

import assert from "node:assert/strict";
import { cpSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ASSETS } from "../../web/tools/paths.mjs";
import { listen, staticFiles } from "../../web/tools/server.mjs";
import { writeSite } from "../../web/tools/site.mjs";
import { drop, plainCard } from "./dropping.mjs";
import { Game, WIN_OF_DEAL_1, boardOf, eventually } from "./game.mjs";
import { MODULES, SITE, temporaryFolder, visit } from "./visit.mjs";

/** @import { Page } from "../../web/tools/chromium.mjs" */

const device = /** @type {const} */ ({ serviceWorkers: "allow" });

/** @param {Page} page */
const keptForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** @param {string} site */
const releaseOf = (site) => readdirSync(site).filter((name) => name.startsWith("release-"));

/**
 * The release folders that a page has fetched from.
 * @param {Page} page
 */
async function releasesUsedBy(page) {
  const urls = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  return [...new Set(urls.flatMap((url) => url.match(/release-\w+/) ?? []))];
}

/**
 * Looks for a new release, as a visit does, and waits for the outcome.
 * @param {Page} page
 */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker?.state;
  });
}

/**
 * @param {import("node:test").TestContext} t
 * @param {string} deck the name of one more, which makes the release differ
 * @param {string} [xz]
 */
async function anotherRelease(t, deck, xz) {
  const [themesFolder, site] = [temporaryFolder(t), join(temporaryFolder(t), "site")];
  cpSync(join(ASSETS, "themes"), themesFolder, { recursive: true });
  cpSync(join(themesFolder, "dark"), join(themesFolder, deck), { recursive: true });
  await writeSite(MODULES, site, { themesFolder, xz });
  return site;
}

/**
 * A hint needs the solver, and a dropped card the art worker.
 * @param {Game} game
 */
async function assertAllWorks(game) {
  await game.askForFirstHint();
  await game.says(/Move the /);
  await drop(game, "6H.svg", plainCard([0, 255, 255]));
  await game.says(/The 6 of hearts is changed/);
}

/**
 * A headless tab is never really hidden.
 * @param {Page} page
 * @param {boolean} value
 */
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("from a sub-folder, it can be installed and plays offline after one visit", async (t) => {
  const root = temporaryFolder(t);
  cpSync(SITE, join(root, "games/simple simon"), { recursive: true });
  const { host, context, play } = await visit(t, { device, respond: staticFiles(root) });
  const game = await play("games/simple simon/?deal=1");
  await keptForOffline(game.page);
  const browser = await context.newCDPSession(game.page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Playwright's contexts are private windows.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  host.close();
  await game.reload();
  await game.drag(WIN_OF_DEAL_1[0]);
  await game.askForFirstHint();
  await game.says(/Move the /);
  await game.openFromMenu("Cards");
  for (const [name, id] of [
    [/^Four colours/, "four-colour"],
    [/^Dark/, "dark"],
  ]) {
    await game.press(new RegExp(name));
    await eventually(async () => assert.match(await game.stored("settings.json"), new RegExp(id)));
  }
  assert.ok(await game.page.evaluate(`fetch("${releaseOf(SITE)}/art.wasm").then((it) => it.ok)`));
  await (await play("games/simple simon/index.html?deal=24")).shows(boardOf(24));
});

test("a first visit compiles the cached game too, so that Chromium stores its code", async (t) => {
  const { context, play } = await visit(t, { device });
  const kept = context.waitForEvent(
    "response",
    (response) => response.url().endsWith("/game.wasm") && response.fromServiceWorker(),
  );
  const game = await play();
  assert.equal(await (await kept).headerValue("Content-Type"), "application/wasm");
  await game.drag(WIN_OF_DEAL_1[0]);
});

test("it plays in another site's iframe, from a host that knows no media types", async (t) => {
  const files = staticFiles(SITE);
  const { host, context } = await visit(t, {
    respond(request, response) {
      if (request.url?.endsWith(".wasm")) response.setHeader("Content-Type", "text/plain");
      files(request, response);
    },
  });
  const outer = await listen((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<link rel="icon" href="data:,"><input id="before" autofocus><br>
      <iframe src="${host.url}?deal=1" width="700" height="440"></iframe><input id="after">
      <div style="height: 3000px"></div>`);
  });
  t.after(() => outer.close());
  const page = await context.newPage();
  await page.goto(outer.url.replace("localhost", "127.0.0.1"));
  const game = await new Game(page, page.frames()[1]).ready();
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "INPUT");

  await game.drag(WIN_OF_DEAL_1[0]);
  await page.keyboard.press("z");
  await game.shows(boardOf(1));

  const focusOutside = () => page.evaluate(() => document.activeElement?.id);
  await page.keyboard.press("Shift+Tab");
  assert.equal(await focusOutside(), "before");
  await page.keyboard.press("Tab");
  await game.tabTo(/^Timeline/);
  await page.keyboard.press("Tab");
  assert.equal(await focusOutside(), "after");

  const scrolled = () => page.evaluate(() => scrollY);
  const helpTop = async () => (await game.frame.getByText("Playing well").boundingBox())?.y ?? NaN;
  await game.openFromMenu("How to play");
  const top = await helpTop();
  await page.mouse.move(350, 250);
  await page.mouse.wheel(0, 100);
  await eventually(async () => assert.ok((await helpTop()) < top));
  assert.equal(await scrolled(), 0);
  await game.press(/^Close/);
  await game.reads(/^Column 1/);
  await eventually(async () => {
    await page.mouse.wheel(0, 10);
    assert.ok((await scrolled()) > 0);
  });

  // Playwright's browser gives another site's iframe no storage, so this host differs only by port.
  const framed = () => new Game(page, page.frames()[1]).ready();
  await page.goto(outer.url);
  const saving = await framed();
  await saving.paste("24");
  await saving.shows(boardOf(24));
  await page.reload();
  await (await framed()).shows(boardOf(24));
});

test("a new release replaces the old one whole, or not at all", async (t) => {
  const next = await anotherRelease(t, "darker");
  assert.notDeepEqual(releaseOf(next), releaseOf(SITE));

  let files = staticFiles(SITE);
  const { host, play } = await visit(t, { device, respond: (...exchange) => files(...exchange) });
  const game = await play();
  await keptForOffline(game.page);
  await game.openFromMenu("Cards");
  await game.press(/^Dark/);
  await eventually(async () => assert.match(await game.stored("settings.json"), /"dark"/));

  const late = join(next, releaseOf(next)[0], "solver.wasm");
  renameSync(late, `${late}.part`);
  files = staticFiles(next);
  assert.equal(await update(game.page), "redundant");
  await game.reload();
  assert.deepEqual(await releasesUsedBy(game.page), releaseOf(SITE));

  renameSync(`${late}.part`, late);
  await eventually(async () => {
    await update(game.page);
    const served = await game.page.evaluate(async () => (await fetch("./")).text());
    assert.ok(served.includes(releaseOf(next)[0]));
  });

  host.close();
  await game.reload();
  assert.deepEqual(await releasesUsedBy(game.page), releaseOf(next));
  const [red, green, blue] = await game.cardColour();
  assert.ok(red + green + blue < 300, "the dark deck came along");
});

test("tabs outlive releases A, B, C and A again, online and offline", async (t) => {
  const [a, b, c] = [SITE, await anotherRelease(t, "b", "preset=0"), await anotherRelease(t, "c")];
  let files = staticFiles(a);
  const { host, play } = await visit(t, { device, respond: (...exchange) => files(...exchange) });
  const first = await play();
  await keptForOffline(first.page);
  /** @param {string} site */
  async function publish(site) {
    files = staticFiles(site);
    await eventually(async () => {
      await update(first.page);
      const served = await first.page.evaluate(async () => (await fetch("./")).text());
      assert.ok(served.includes(releaseOf(site)[0]));
    });
  }
  const hasSolver = (/** @type {Page} */ page, /** @type {string} */ site) =>
    page.evaluate(`fetch("${releaseOf(site)}/solver.js").then((it) => it.ok)`);

  await publish(b);
  const second = await play("?deal=24");
  assert.deepEqual(await releasesUsedBy(second.page), releaseOf(b));
  await publish(c);
  assert.ok(await hasSolver(first.page, a));

  // A rollback whose files are not all there yet must not cost the first tab its own.
  const whole = staticFiles(a);
  files = (request, response) =>
    request.url?.includes("/release-")
      ? void response.writeHead(404).end()
      : whole(request, response);
  await update(first.page);
  await publish(a);
  assert.ok(await hasSolver(second.page, b));
  host.close();
  await assertAllWorks(first);

  // The second tab moves on when it is out of sight, and nothing is open in it.
  await second.page.keyboard.press("m");
  await second.reads(/^Simple Simon/);
  await second.page.keyboard.press("Escape");
  await second.reads(/^Column 1/m);
  await Promise.all([second.page.waitForEvent("load"), setHidden(second.page, true)]);
  await second.ready();
  assert.deepEqual(await releasesUsedBy(second.page), releaseOf(a));
  await second.shows(boardOf(24));
});

test("with no service worker a tab outlives its release, and later learns of the next", async (t) => {
  const [packed, next] = [await anotherRelease(t, "packed", "preset=0"), SITE];
  let files = staticFiles(packed);
  const { context, play } = await visit(t, {
    respond: (...exchange) => files(...exchange),
    expectedErrors: /404/,
  });
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "serviceWorker", { value: undefined });
  });
  const held = context.waitForEvent("requestfinished", (it) => it.url().endsWith("/art.js"));
  const game = await play();
  await held;
  files = staticFiles(next);
  await game.drag(WIN_OF_DEAL_1[0]);
  const board = await game.board();
  await assertAllWorks(game);

  await game.page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
  });
  await Promise.all([game.page.waitForEvent("load"), setHidden(game.page, true)]);
  await game.ready();
  assert.deepEqual(await releasesUsedBy(game.page), releaseOf(next));
  await game.shows(board);
});
