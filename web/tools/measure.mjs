// Measures the time to the first deal, and idle wake-ups: `node web/tools/measure.mjs dist`.

import { setTimeout as sleep } from "node:timers/promises";

import { launchChromium } from "./chromium.mjs";
import { listen, staticFiles } from "./server.mjs";

/** @import { Page } from "./chromium.mjs" */

const RUNS = 3;
const IDLE_SECONDS = 30;
const SLOW_LINE = { downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8, latency: 50 };

const host = await listen(staticFiles(process.argv[2] ?? "dist"));

/**
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 */
async function inNewBrowser(measure) {
  const browser = await launchChromium();
  try {
    return await measure(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  } finally {
    await browser.close();
  }
}

/** @param {Page} page */
async function secondsToFirstDeal(page, address = "") {
  await page.goto(host.url + address);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("first-deal")[0]?.startTime,
    null,
    { polling: 250, timeout: 0 },
  );
  return (await mark.jsonValue()) / 1000;
}

/** @type {Record<string, (page: Page) => Promise<number>>} */
const VISITS = {
  "first visit, localhost": secondsToFirstDeal,
  async "first visit, 10 Mbit/s and 50 ms"(page) {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_LINE });
    return secondsToFirstDeal(page);
  },
  async "later visit"(page) {
    await secondsToFirstDeal(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return secondsToFirstDeal(page);
  },
};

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

for (const [label, visit] of Object.entries(VISITS)) {
  const times = [];
  while (times.length < RUNS) times.push(await inNewBrowser(visit));
  const shown = times.sort((a, b) => a - b).map((seconds) => seconds.toFixed(1));
  console.log(`${label}: median ${shown[RUNS >> 1]} s (${shown[0]} to ${shown.at(-1)})`);
}

await inNewBrowser(async (page) => {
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
  await secondsToFirstDeal(page, "?deal=1");
  await printIdle(page, "before the first move");
  await page.keyboard.type("86");
  await printIdle(page, "game in progress");
  // A headless tab is never really hidden.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await printIdle(page, "hidden");
});

host.close();
