// The page around the game: links, languages and size.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { ASSETS } from "../../web/tools/paths.mjs";
import { readTexts } from "../../web/tools/texts.mjs";
import { WIN_OF_DEAL_1, boardOf, eventually } from "./game.mjs";
import { SITE, temporaryFolder, visit } from "./visit.mjs";

test("a bad link gives a message, as text, and a normal game", async (t) => {
  const game = await (await visit(t)).play("?deal=<b>x</b>");
  await game.says(/“<b>x<\/b>” is not a deal number/);
  assert.equal(await game.page.locator("b").count(), 0);
  assert.equal((await game.board()).flat().length, 52);
});

test("Share copies a link with no clipboard API, and says so only if it did", async (t) => {
  const { host, context, play } = await visit(t);
  await context.grantPermissions(["clipboard-read"]);
  await context.addInitScript(() => {
    const { clipboard } = navigator;
    addEventListener("paste-test", async () => (document.title = await clipboard.readText()));
    // As on plain HTTP.
    Reflect.deleteProperty(Navigator.prototype, "clipboard");
  });
  const game = await play("?deal=24&lang=en");
  await game.page.keyboard.press("Control+c");
  await game.says(/Copied/);
  await eventually(async () => {
    await game.page.dispatchEvent("body", "paste-test");
    assert.equal(await game.page.title(), `${host.url}?deal=24`);
  });

  await game.page.evaluate(() => void (document.execCommand = () => false));
  await game.page.keyboard.press("Control+c");
  await game.says(/out of reach\. To share: http\S+$/);

  await game.page.keyboard.type("d98");
  await game.press(/^Paste/);
  await game.reads(/no text to paste[^]*^98$/m);
  await game.page.keyboard.press("Control+v");
  await game.reads(/^Column 1/);
});

test("Back leaves each dialog, then a link's game, and only then the site", async (t) => {
  const { host, play } = await visit(t);
  const game = await play();
  const { page } = game;
  await game.drag(WIN_OF_DEAL_1[0]);
  const own = await game.board();
  await page.goto(`${host.url}?deal=24`);
  await game.ready();
  await game.openFromMenu("Settings");
  await page.goBack();
  await game.reads(/^Simple Simon/);
  // A dialog that is closed in the game leaves no entry behind.
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => history.state.depth === 1);
  await game.shows(boardOf(24));
  await page.goBack();
  await game.shows(own);
  assert.deepEqual(await page.evaluate(() => [history.state, location.search]), [null, ""]);
});

test("a link has a title and a picture, for those who run no script", () => {
  const page = readFileSync(join(SITE, "index.html"), "utf8");
  assert.match(page, /property="og:title" content="Simple Simon solitaire"/);
  const address = /property="og:image" content="(.*?)"/.exec(page)?.[1] ?? "";
  const picture = readFileSync(join(SITE, basename(address)));
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});

test("the page and the game follow the browser's language, or the link's", async (t) => {
  const { play } = await visit(t, { device: { locale: "da-DK" } });
  const danish = await play();
  await danish.reads(/^Kolonne 1/);
  assert.equal(await danish.page.title(), "Simple Simon-kabale");
  assert.equal(await danish.page.getAttribute("html", "lang"), "da");
  assert.equal(await danish.page.getAttribute("[data-card=QH]", "aria-label"), "Hjerter dame");

  const english = await play("?lang=en");
  await english.reads(/^Column 1/);
  assert.equal(await english.page.getAttribute("[data-card=QH]", "aria-label"), "Queen of hearts");
});

test("a text that a language lacks is in English", (t) => {
  const locales = temporaryFolder(t);
  cpSync(join(ASSETS, "locales"), locales, { recursive: true });
  const danish = join(locales, "da/page.ftl");
  writeFileSync(
    danish,
    readFileSync(danish, "utf8")
      .replace(/^reload = .*/m, "")
      .replace(/^title = .*/m, "title = { $x }"),
  );
  cpSync(join(locales, "da/game.ftl"), join(locales, "pt_BR/game.ftl"));
  const texts = readTexts(locales);
  assert.deepEqual([texts.da.reload, texts.da.title], [texts.en.reload, texts.en.title]);
  assert.notEqual(texts.da.table, texts.en.table);
  assert.deepEqual(texts["pt-br"], texts.en);
});

test("the surface follows the window, but never past the texture limit", async (t) => {
  const limit = 2048;
  const { context, play } = await visit(t);
  await context.addInitScript((limit) => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? limit : getParameter.call(this, name);
    };
  }, limit);
  const game = await play();
  assert.deepEqual(await game.surface(), [800, 500]);

  await game.page.setViewportSize({ width: 2600, height: 500 });
  await eventually(async () => assert.equal((await game.surface())[0], limit - 1));
  const box = await game.page.locator("canvas").boundingBox();
  assert.equal(Math.round(box?.width ?? 0), 2600);
  await game.drag(WIN_OF_DEAL_1[0]);
});

test("the cards keep out of a phone's notch", async (t) => {
  const { context, play } = await visit(t);
  const game = await play();
  const screen = await context.newCDPSession(game.page);
  await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 150 } });
  const firstColumn = game.page.locator('[data-column="1"]');
  await eventually(async () => assert.ok(((await firstColumn.boundingBox())?.x ?? 0) >= 150));
});
