// The download's size, and its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";

import { filesUnder } from "./paths.mjs";

/** With brotli, for everything that the first deal needs. */
const BUDGET_BYTES = 4_500_000;

/** @param {Uint8Array} bytes */
export function brotli(bytes) {
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  return promisify(brotliCompress)(bytes, { params });
}

/**
 * Prints a table, and throws if the budget is passed.
 * @param {string} site
 * @param {string[]} firstDeal
 */
export async function reportSizes(site, firstDeal) {
  const rows = await Promise.all(
    filesUnder(site).map(async (path) => {
      const bytes = readFileSync(join(site, path));
      return { path, sizes: [bytes.length, gzipSync(bytes).length, (await brotli(bytes)).length] };
    }),
  );
  const needed = rows.filter(({ path }) => firstDeal.includes(path));
  const total = [0, 1, 2].map((column) => needed.reduce((sum, row) => sum + row.sizes[column], 0));

  printRow("kB", ["plain", "gzip", "brotli"]);
  for (const { path, sizes } of needed) printRow(path, sizes);
  printRow("= the first deal", total);
  for (const row of rows) if (!needed.includes(row)) printRow(row.path, row.sizes);

  if (total[2] > BUDGET_BYTES) {
    throw new Error(`the first deal takes ${total[2]} bytes, past the budget of ${BUDGET_BYTES}`);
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
