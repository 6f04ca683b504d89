// The download's size, and its budget.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";

import { filesUnder } from "./paths.mjs";

/** @typedef {{ path: string, sizes: number[] }} Row plain, gzip and brotli, in bytes */

/**
 * From a host that has only gzip, for everything that the first deal needs. The art worker is left out: only a default
 * deck that has been changed to other than plain SVG needs it, and that must still build.
 */
const BUDGET_BYTES = 3_000_000;
const COMPRESSIBLE = /\.(wasm|js|html|svg|json|txt)$/;
const BROTLI = { params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS } };

/**
 * Writes `.gz` and `.br` copies beside the files, for hosts that serve those.
 * @param {string} site
 * @returns {Promise<Row[]>}
 */
export function compress(site) {
  const rows = filesUnder(site).map(async (path) => {
    const file = join(site, path);
    const plain = readFileSync(file);
    // Only a service worker that has lost its copy asks for the plain game.
    if (!COMPRESSIBLE.test(path) || path.endsWith("game.wasm"))
      return { path, sizes: Array(3).fill(plain.length) };
    const gzip = gzipSync(plain, { level: 9 });
    const brotli = await promisify(brotliCompress)(plain, BROTLI);
    writeFileSync(`${file}.gz`, gzip);
    writeFileSync(`${file}.br`, brotli);
    return { path, sizes: [plain.length, gzip.length, brotli.length] };
  });
  return Promise.all(rows);
}

/**
 * Prints a table, and throws if the budget is passed.
 * @param {Row[]} rows
 * @param {string[]} firstDeal
 */
export function reportSizes(rows, firstDeal) {
  const needed = rows.filter(({ path }) => firstDeal.includes(path));
  const total = [0, 1, 2].map((column) => needed.reduce((sum, row) => sum + row.sizes[column], 0));

  printRow("kB", ["plain", "gzip", "brotli"]);
  for (const { path, sizes } of needed) printRow(path, sizes);
  printRow("= the first deal", total);
  for (const row of rows) if (!needed.includes(row)) printRow(row.path, row.sizes);

  const art = needed.find(({ path }) => path.endsWith("art.wasm"))?.sizes[1] ?? 0;
  if (total[1] - art > BUDGET_BYTES) {
    throw new Error(`the first deal takes ${total[1]} bytes, past the budget of ${BUDGET_BYTES}`);
  }
}

/**
 * @param {string} label
 * @param {(string | number)[]} cells
 */
function printRow(label, cells) {
  const shown = cells.map((cell) => (typeof cell === "number" ? (cell / 1000).toFixed(0) : cell));
  console.log(label.padEnd(48) + shown.map((cell) => cell.padStart(8)).join(""));
}
