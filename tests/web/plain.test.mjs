// The site's decks are drawn by the browser, unless they have been made more than plain SVG.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { render } from "../../web/tools/app.mjs";
import { ASSETS } from "../../web/tools/paths.mjs";
import { packThemes } from "../../web/tools/themes.mjs";
import { eventually } from "./game.mjs";
import { MODULES, temporaryFolder, visit } from "./visit.mjs";

test("the browser's cards are like the art worker's, which it does without", async (t) => {
  const device = { viewport: { width: 360, height: 300 } };
  const pictures = [];
  for (const canReadCanvas of [true, false]) {
    const { context, play } = await visit(t, { device });
    if (!canReadCanvas) {
      // As a browser does that resists fingerprinting.
      await context.addInitScript(() => {
        CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(1, 1);
      });
    }
    const game = await play();
    const fetched = () =>
      game.page.evaluate(() =>
        performance
          .getEntries()
          .map((it) => it.name)
          .join(),
      );
    assert.equal((await fetched()).includes("/art.wasm"), !canReadCanvas);
    pictures.push(await game.columnPixels());
    if (canReadCanvas) {
      await eventually(async () =>
        assert.ok(await game.page.evaluate('caches.match("last-painting").then(Boolean)')),
      );
      await game.reload();
      assert.doesNotMatch(await fetched(), /faces/, "a later visit has the cards ready drawn");
      assert.deepEqual(await game.columnPixels(), pictures[0]);
    }
    await game.page.close();
  }
  const [own, workers] = pictures;
  const difference = own.reduce((sum, value, at) => sum + Math.abs(value - workers[at]), 0);
  assert.ok(new Set(own).size > 100, "there are cards in the picture");
  assert.ok(difference / own.length < 3, `a channel is off by ${difference / own.length}`);
});

/** Runs in the page. Marks each drawing, and finds how much of the first frame is light. */
function watchFirstFrame() {
  const mark = performance.mark.bind(performance);
  /** @type {[any, string][]} */
  const drawings = [
    [WebGL2RenderingContext.prototype, "drawArrays"],
    [CanvasRenderingContext2D.prototype, "drawImage"],
  ];
  for (const [owner, name] of drawings) {
    owner[name] = new Proxy(owner[name], {
      apply(draw, context, values) {
        // The emblem and the wordmark come later, and unlike cards are not upright.
        const isArtwork = values[0].naturalWidth >= values[0].naturalHeight;
        if (!isArtwork) mark(name);
        return Reflect.apply(draw, context, values);
      },
    });
  }
  function findPaper() {
    const copy = new OffscreenCanvas(100, 100).getContext("2d");
    copy?.drawImage(document.getElementsByTagName("canvas")[0], 0, 0, 100, 100);
    const pixels = [...(copy?.getImageData(0, 0, 100, 100).data ?? [])];
    const light = pixels.filter((red, at) => at % 4 === 0 && red > 200);
    Object.assign(window, { paperInFirstFrame: light.length / 100 });
  }
  performance.mark = (name) => {
    if (name === "first-deal") queueMicrotask(findPaper);
    return mark(name);
  };
}

test("the first frame has the cards, at their right size, on a first and a later visit", async (t) => {
  const desktop = { device: { viewport: { width: 1000, height: 640 } } };
  // Its sides are no whole number of the screen's pixels.
  const phone = {
    flags: ["--force-device-scale-factor=2.625"],
    device: { viewport: { width: 393, height: 641 }, deviceScaleFactor: 2.625 },
  };
  for (const screen of [desktop, phone]) {
    const { context, play } = await visit(t, screen);
    await context.addInitScript(watchFirstFrame);
    const game = await play();
    for (const paints of [["drawImage"], []]) {
      await eventually(async () =>
        assert.ok(await game.page.evaluate('caches.match("last-painting").then(Boolean)')),
      );
      const marks = await game.page.evaluate(() =>
        performance.getEntriesByType("mark").map((it) => it.name),
      );
      const steps = marks.filter((name, at) => name !== marks[at - 1]);
      assert.deepEqual(steps, [...paints, "first-deal", "drawArrays"]);
      const paper = Number(await game.page.evaluate("paperInFirstFrame"));
      assert.ok(paper > 10, `cards cover ${paper}% of the first frame`);
      if (paints.length) await game.reload();
    }
    await game.page.close();
  }
});

test("a deck that a browser would draw otherwise is left to the art worker", async (t) => {
  const themes = temporaryFolder(t);
  const ace = readFileSync(join(ASSETS, "themes/classic/2C.svg"), "utf8");
  const square = ace.replace(/<svg.*?>/, '$&<rect width="100%" height="100%"/>');
  const everyDeck = {
    "theme.toml": 'inherit = "classic"\n[compact]\nfolder = "compact"\n',
    "compact/AC.svg": ace,
  };
  const changes = {
    recoloured: { "AC.svg": ace.replace("</svg>", '<circle cx="90" cy="90" r="9"/></svg>') },
    bitmap: { "AC.png": render(ace, 100).asPng() },
    lettered: { "AC.svg": ace.replace("</svg>", '<text x="90" y="90">A</text></svg>') },
    square: { "AC.svg": square },
    clothed: { "cloth.svg": square },
    "one-size": { "AD.svg": ace },
  };
  for (const [name, files] of Object.entries(changes)) {
    mkdirSync(join(themes, name, "compact"), { recursive: true });
    for (const [file, contents] of Object.entries({ ...everyDeck, ...files })) {
      writeFileSync(join(themes, name, file), contents);
    }
  }
  appendFileSync(join(themes, "clothed/theme.toml"), '[table]\npicture = "cloth.svg"\n');
  cpSync(join(ASSETS, "themes"), themes, { recursive: true });
  const { plain } = await packThemes(themes, MODULES);
  assert.deepEqual(
    plain.map(({ deck }) => deck.id),
    ["classic", "dark", "four-colour", "recoloured"],
  );
});
