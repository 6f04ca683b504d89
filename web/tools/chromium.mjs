// Starting the system's Chromium, for the tests and for measuring.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").Frame} Frame
 * @typedef {import("playwright-core").BrowserContextOptions} ContextOptions
 */

/** Software drawing is the same on every machine, and needs no GPU. */
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** @param {string[]} flags */
export function launchChromium(flags = []) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((bin) => join(bin, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("no chromium on PATH; install it, or name one in CHROMIUM");
  return chromium.launch({ executablePath, args: [...SOFTWARE_WEBGL, "--disable-quic", ...flags] });
}
