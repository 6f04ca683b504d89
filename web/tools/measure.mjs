// Measures the time to the first deal, and idle wake-ups: `node web/tools/measure.mjs dist`.
// With a second site, the two take turns, and only their loading is compared. The host is like
// GitHub Pages.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Game, WIN_OF_DEAL_1 } from "../../tests/web/game.mjs";
import { launchChromium } from "./chromium.mjs";
import { ROOT } from "./paths.mjs";
import { likeGitHubPages, listen } from "./server.mjs";

/**
 * @import { Browser } from "playwright-core"
 * @import { Page } from "./chromium.mjs"
 */

const RUNS = Number(process.env.RUNS ?? 5);
const IDLE_SECONDS = 30;
/** The browser is at rest when it uses less of a core than this. */
const RESTING_SHARE = 0.05;
const SLOW_LINE = { downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8, latency: 50 };

/** @param {string} kind */
const linkFixture = (kind) =>
  `?${readFileSync(join(ROOT, `tests/fixtures/sharing/${kind}.link`), "utf8").trim()}`;
const LINKS = ["?deal=24", "?daily=2026-12-25", ...["position", "game"].map(linkFixture)];

const sites = process.argv.length > 2 ? process.argv.slice(2) : ["dist"];
const hosts = await Promise.all(sites.map((site) => listen(likeGitHubPages(site))));

/**
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 */
async function inNewBrowser(measure) {
  const browser = await launchChromium();
  try {
    return await measure(
      await (await browser.newContext({ viewport: { width: 1280, height: 720 } })).newPage(),
    );
  } finally {
    await browser.close();
  }
}

/**
 * A new page has a window of its own, which keeps the browser busy for seconds.
 * @param {Page} page
 */
async function letBrowserRest(page) {
  const browser = await /** @type {Browser} */ (page.context().browser()).newBrowserCDPSession();
  async function cpuSeconds() {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
  for (let used = Infinity; Math.abs(used) > RESTING_SHARE;) {
    const before = await cpuSeconds();
    await sleep(1000);
    used = (await cpuSeconds()) - before;
  }
}

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>} until the frame with the first cards is drawn
 */
async function secondsToFirstDeal(page, url) {
  await page.addInitScript(() => {
    const mark = performance.mark.bind(performance);
    performance.mark = (name) => {
      // A microtask runs when the frame is over.
      if (name === "first-deal") queueMicrotask(() => mark("drawn"));
      return mark(name);
    };
  });
  await letBrowserRest(page);
  await page.goto(url);
  const polling = { polling: 250, timeout: 0 };
  await page.waitForFunction(() => performance.getEntriesByName("drawn")[0], null, polling);
  return page.evaluate(() => performance.getEntriesByName("drawn")[0].startTime / 1000);
}

/**
 * As it came over the line.
 * @param {Page} page
 */
function megabytesBeforeFirstDeal(page) {
  return page.evaluate(() => {
    const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
    const before = entries.slice(
      0,
      entries.findIndex(({ name }) => name === "first-deal"),
    );
    return before.reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0) / 1e6;
  });
}

/**
 * A first visit, and then another in a new tab.
 * @param {Page} page
 * @param {string} url
 */
async function visitTwice(page, url) {
  const context = page.context();
  const browser = await context.newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_LINE });
  const first = await secondsToFirstDeal(page, url);
  const fetched = await megabytesBeforeFirstDeal(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });
  await page.close();
  const later = await secondsToFirstDeal(await context.newPage(), url);
  return {
    "fetched before the first cards, MB": fetched,
    "first visit at 10 Mbit/s and 50 ms, s": first,
    "second visit with no play, s": later,
  };
}

/**
 * Visits that follow some play, which is when Chromium stores the compiled game.
 * @param {Page} page
 * @param {string} url
 */
async function returnAfterPlay(page, url) {
  const context = page.context();
  await secondsToFirstDeal(page, `${url}?deal=1`);
  const seconds = [];
  for (const moves of [WIN_OF_DEAL_1.slice(0, 24), WIN_OF_DEAL_1.slice(24, 48)]) {
    const game = await new Game(page).ready();
    for (const move of moves) await game.drag(move);
    await page.close();
    page = await context.newPage();
    seconds.push(await secondsToFirstDeal(page, url));
  }
  return { "second visit after play, s": seconds[0], "third visit after play, s": seconds[1] };
}

/**
 * @param {Page} page
 * @param {string} label
 */
async function printIdle(page, label) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    const { metrics } = await browser.send("Performance.getMetrics");
    const counts = await page.evaluate(() =>
      ["timer", "frame"].map((name) => performance.getEntriesByName(name).length),
    );
    return [...counts, metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN];
  }
  // Animations and sounds end first.
  await sleep(10_000);
  const before = await read();
  await sleep(IDLE_SECONDS * 1000);
  const [timers, frames, seconds] = (await read()).map((after, index) => after - before[index]);
  const share = ((100 * seconds) / IDLE_SECONDS).toFixed(2);
  console.log(
    `${label}, ${IDLE_SECONDS} s: ${timers} timers, ${frames} frames, ${share}% of a core`,
  );
}

async function printLoading() {
  /** @type {Record<string, number>[][]} */
  const results = sites.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, { url }] of hosts.entries()) {
      results[index].push({
        ...(await inNewBrowser((page) => visitTwice(page, url))),
        ...(await inNewBrowser((page) => returnAfterPlay(page, url))),
      });
    }
  }
  for (const label of Object.keys(results[0][0])) {
    console.log(label);
    const medians = results.map((runs, index) => {
      const values = runs.map((run) => run[label]).sort((a, b) => a - b);
      const [least, median, most] = [0, RUNS >> 1, RUNS - 1].map((at) => values[at].toFixed(2));
      console.log(`  ${sites[index]}: median ${median} (${least} to ${most})`);
      return values[RUNS >> 1];
    });
    if (medians.length > 1) console.log(`  ratio ${(medians[0] / medians[1]).toFixed(2)}`);
  }
}

/** @param {Page} page */
async function printIdling(page) {
  await page.addInitScript(() => {
    /** @type {(name: string, schedule: Function) => Function} */
    const counted =
      (name, schedule) => (/** @type {Function} */ callback, /** @type {number} */ delay) =>
        schedule((/** @type {number} */ time) => performance.mark(name) && callback(time), delay);
    Object.assign(window, {
      setTimeout: counted("timer", setTimeout),
      requestAnimationFrame: counted("frame", requestAnimationFrame),
    });
  });
  await secondsToFirstDeal(page, `${hosts[0].url}?deal=1`);
  await printIdle(page, "before the first move");
  await page.keyboard.type("86");
  await printIdle(page, "game in progress");
  // A headless tab is never really hidden.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await printIdle(page, "hidden");
}

async function printLinkSizes() {
  for (const query of LINKS) {
    const megabytes = await inNewBrowser(async (page) => {
      await secondsToFirstDeal(page, hosts[0].url + query);
      return megabytesBeforeFirstDeal(page);
    });
    console.log(
      `fetched before the first cards of ${query.slice(0, 20)}, MB: ${megabytes.toFixed(3)}`,
    );
  }
}

await printLoading();
if (sites.length === 1) await printLinkSizes();
if (sites.length === 1) await inNewBrowser(printIdling);
for (const host of hosts) host.close();
