// A short game in Firefox and in WebKit, for scripts/test-engines.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { listen, staticFiles } from "../../../web/tools/server.mjs";
import { plainCard } from "../dropping.mjs";
import { SPADES_ONE_MOVE_AWAY, boardOf, eventually } from "../game.mjs";
import { SITE, TARGET } from "../visit.mjs";
import { firefox, webkit } from "./drivers.mjs";

for (const [name, start] of Object.entries({ firefox, webkit })) {
  test(`${name} plays by mouse, keys and elements, copies, goes back, resumes offline and wins`, async (t) => {
    const host = await listen(staticFiles(SITE));
    t.after(() => host.close());
    const browser = await start();
    t.after(() => browser.close());

    /** @type {(selector: string, read: string) => Promise<any[]>} */
    const all = (selector, read) =>
      browser.evaluate(`[...document.querySelectorAll('${selector}')].map((it) => ${read})`);
    /** @type {(selector: string, pattern: RegExp) => Promise<unknown>} */
    const has = (selector, pattern) =>
      eventually(async () =>
        assert.match((await all(selector, "it.textContent")).join("\n"), pattern),
      );
    const says = (/** @type {RegExp} */ pattern) => has("#announcements p", pattern);
    const reads = (/** @type {RegExp} */ pattern) => has("#controls :is(p, button)", pattern);
    /** @param {string} start */
    async function activate(start) {
      await reads(new RegExp(`^${start}`, "m"));
      await all("#controls button", `it.textContent.startsWith("${start}") && it.click()`);
    }
    /** @type {(name: string, text: string) => Promise<unknown>} */
    const drop = (name, text) =>
      browser.evaluate(`(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([${JSON.stringify(text)}], "${name}"));
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      })()`);
    /** @param {string} card */
    async function pointOn(card) {
      const [{ x, y }] = await all(`[data-card="${card}"]`, "it.getBoundingClientRect().toJSON()");
      return { x: x + 20, y: y + 10 };
    }

    await browser.open(`${host.url}?deal=1&lang=en`);
    await reads(/^Column 1:/m);
    assert.deepEqual(await all("[data-card]", "it.dataset.card"), boardOf(1).flat());
    const fetched = await browser.evaluate("performance.getEntries().map((it) => it.name).join()");
    assert.doesNotMatch(fetched, /art\.wasm/, "the browser draws the cards");

    await browser.drag(await pointOn("9C"), await pointOn("TC"));
    await says(/Moved the 9 of clubs onto the 10 of clubs/);
    for (const key of "56") await browser.press(key);
    await says(/Moved the 8 of clubs/);
    await browser.press("h");
    await says(/This is help/);
    await browser.press("Tab");
    await has("#controls :focus", /^Help me$/);
    await browser.press("Enter");
    await says(/Move the .+column \d/);
    mkdirSync(join(TARGET, "engines"), { recursive: true });
    writeFileSync(join(TARGET, `engines/${name}.png`), await browser.screenshot(), "base64");

    await browser.press("c", true);
    await says(/Copied: http/);
    await browser.press("d");
    await reads(/^Deals run from/m);
    await browser.press("v", true);
    await reads(/^Timeline: Moves 2$/m);
    await browser.press("m");
    await activate("Share");
    await reads(/^Ask for advice: Copy text/m);
    const boxes = await all(
      "#controls button",
      `/advice: Copy text/.test(it.textContent) && it.getBoundingClientRect().toJSON()`,
    );
    const { x, y, width, height } = boxes.find(Boolean);
    const button = { x: x + width / 2, y: y + height / 2 };
    await browser.drag(button, button);
    await says(/^Share\nCopied$/m);
    await browser.evaluate("history.back()");
    await activate("Settings");
    await reads(/^More settings$/m);
    await browser.evaluate("history.back()");
    await reads(/^How to play$/m);
    await browser.evaluate("history.back()");
    await reads(/^Column 1:/m);

    await drop("6H.svg", plainCard([0, 255, 255]).toString());
    await says(/The 6 of hearts is changed/);

    await eventually(async () =>
      assert.ok(await browser.evaluate("Boolean(navigator.serviceWorker.controller)")),
    );
    host.close();
    await browser.open(`${host.url}?lang=en&again`);
    await reads(/^Timeline: Moves 2$/m);
    await browser.press("m");
    await activate("Cards");
    await reads(/^Remove: /m);
    await browser.evaluate("history.back()");
    await reads(/^How to play$/m);
    await browser.evaluate("history.back()");
    await reads(/^Column 1:/m);
    await drop("game.txt", SPADES_ONE_MOVE_AWAY);
    await reads(/^Column 4: 2 of hearts/m);
    for (const column of [2, 1, 3, 4, 4, 3]) await activate(`Column ${column}:`);
    await reads(/^(You won|A perfect game)!$/m);
  });
}
