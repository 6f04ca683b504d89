// A host and a browser's fresh profile for one test.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

import { launchChromium } from "../../web/tools/chromium.mjs";
import { ROOT } from "../../web/tools/paths.mjs";
import { listen, staticFiles } from "../../web/tools/server.mjs";
import { Game, PATIENCE_MS } from "./game.mjs";

/** @import { TestContext } from "node:test" */
/** @import { ContextOptions } from "../../web/tools/chromium.mjs" */

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const QUICK_BUILD = join(TARGET, "web-quick");
export const MODULES = join(QUICK_BUILD, "modules");
/** `SITE=dist` tests a release. */
export const SITE = resolve(ROOT, process.env.SITE ?? join(QUICK_BUILD, "site"));

/** @type {Map<string, Awaited<ReturnType<typeof launchChromium>>>} */
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/**
 * A file's tests share a browser, and so its compiled shaders. Each has storage of its own.
 * @param {string[]} flags
 */
async function browserWith(flags = []) {
  const browser = browsers.get(flags.join()) ?? (await launchChromium(flags));
  browsers.set(flags.join(), browser);
  return browser;
}

/**
 * The test fails if a page logs an error that `expectedErrors` does not match.
 * @param {TestContext} test
 * @param {object} options
 * @param {import("node:http").RequestListener} [options.respond]
 * @param {string[]} [options.flags] Chromium's
 * @param {ContextOptions} [options.device]
 * @param {RegExp} [options.expectedErrors]
 */
export async function visit(test, { respond, flags, device, expectedErrors } = {}) {
  const browser = await browserWith(flags);

  // Small and still, as every frame is drawn in software.
  const context = await browser.newContext({
    viewport: { width: 800, height: 500 },
    reducedMotion: "reduce",
    locale: "en-GB",
    // Keeping a copy of a quick build takes seconds, so only the tests of that ask for it.
    serviceWorkers: "block",
    ...device,
  });
  const host = await listen(respond ?? staticFiles(SITE));
  /** @type {string[]} */
  const errors = [];
  test.after(async () => {
    await context.close();
    host.close();
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    assert.deepEqual(unexpected, []);
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  /** Opens a tab. */
  async function open(address = "") {
    const page = await context.newPage();
    await page.goto(host.url + address);
    return page;
  }

  /** Opens a tab, and waits for the cards. */
  async function play(address = "?deal=1") {
    return new Game(await open(address)).ready();
  }

  return { host, context, open, play };
}

/** @param {TestContext} test */
export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "simple-simon-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
