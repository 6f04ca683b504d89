// Times the coach in the solver's worker: `node web/tools/measure-coach.mjs dist GAMES`.
// GAMES is the folder that `coach::tests::measure` has written. Each time includes the worker's start.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { launchChromium } from "./chromium.mjs";
import { listen, staticFiles } from "./server.mjs";

const [site, folder] = process.argv.slice(2);
const release = readdirSync(site).find((name) => name.startsWith("release-"));
const host = await listen(staticFiles(site));
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${host.url}${release}/solver.js`);

/**
 * @param {object} question a `Question` of src/jobs/questions.rs
 * @returns {Promise<number>} the seconds until its first answer
 */
function time(question) {
  return page.evaluate(async (job) => {
    const module = await WebAssembly.compileStreaming(fetch("solver.wasm"));
    const start = performance.now();
    const worker = new Worker("solver.js");
    worker.postMessage(module);
    worker.postMessage(job);
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    worker.terminate();
    if (!data.news) throw new Error(data.error);
    return (performance.now() - start) / 1000;
  }, JSON.stringify(question));
}

/** @type {Record<string, number[]>} */
const times = {};
for (const name of readdirSync(folder)) {
  const [kind, question] = Object.entries(JSON.parse(readFileSync(join(folder, name), "utf8")))[0];
  (times[kind] ??= []).push(await time({ [kind]: question }));
}
for (const [kind, all] of Object.entries(times)) {
  all.sort((a, b) => a - b);
  const [median, slow, longest] = [0.5, 0.95, 1].map((share) =>
    all[Math.ceil(all.length * share) - 1].toFixed(2),
  );
  console.log(`${kind}, ${all.length}: median ${median} s, 95% ${slow}, longest ${longest}`);
}
await browser.close();
host.close();
