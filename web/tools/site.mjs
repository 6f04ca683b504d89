// Puts the site together from the three WebAssembly modules, the page and the assets.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { buildSync } from "esbuild";

import { COLOUR, appFiles } from "./app.mjs";
import { ASSETS, WEB } from "./paths.mjs";
import { readTexts } from "./texts.mjs";
import { packThemes } from "./themes.mjs";

/** @typedef {Record<string, Uint8Array | string>} Files by path */

const MODULES = ["game", "solver", "art"];

/**
 * @param {string} modules the folder with wasm-bindgen's output
 * @param {string} site the folder to replace
 * @returns {Promise<string[]>} the files that the first deal needs
 */
export async function writeSite(modules, site, themesFolder = join(ASSETS, "themes")) {
  const texts = readTexts();
  const { themes, files: extras } = await packThemes(themesFolder, modules);
  const wasm = MODULES.map((name) => [`${name}.wasm`, readFileSync(join(modules, `${name}.wasm`))]);
  const moduleBytes = Object.fromEntries(wasm.map(([name, bytes]) => [name, bytes.length]));
  /** @type {Files} */
  const core = {
    ...Object.fromEntries(wasm),
    "solver.js": bundle("workers/solver.js", modules),
    "art.js": bundle("workers/art.js", modules),
  };
  const rootFiles = appFiles(texts);

  /** @param {string} folder */
  const page = (folder) =>
    fillPage(
      texts,
      bundle("page/main.js", modules, { TEXTS: texts, RELEASE: { folder, moduleBytes, themes } }),
    );
  const integrity = hashes({ ...core, ...extras });
  const everything = JSON.stringify([integrity, hashes(rootFiles), page("")]);
  const folder = `release-${createHash("sha256").update(everything).digest("hex").slice(0, 12)}`;
  const offline = { folder, integrity, core: Object.keys(core), rootFiles: Object.keys(rootFiles) };

  rmSync(site, { recursive: true, force: true });
  writeFiles(join(site, folder), { ...core, ...extras });
  writeFiles(site, {
    ...rootFiles,
    "index.html": page(folder),
    "service-worker.js": bundle("workers/service-worker.js", modules, { OFFLINE: offline }),
  });
  return ["index.html", "icons/icon.svg", ...offline.core.map((name) => `${folder}/${name}`)];
}

/**
 * @param {string} entry
 * @param {string} modules
 * @param {Record<string, unknown>} constants those of built.d.ts
 */
function bundle(entry, modules, constants = {}) {
  const glue = MODULES.map((name) => [`#${name}`, join(modules, `${name}.mjs`)]);
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    absWorkingDir: WEB,
    entryPoints: [entry],
    alias: { ...Object.fromEntries(glue), "#host": "./page/host.js" },
    define: Object.fromEntries(values),
    bundle: true,
    minify: true,
    charset: "utf8",
    // Older than any browser that runs the game, so that those can at least be told why not.
    target: "es2018",
    // wasm-bindgen names the same host module once for each function that it imports.
    logOverride: { "duplicate-object-key": "silent" },
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * The script and the style go inside the page, which so shows its loading bar after one request.
 * @param {Record<string, Record<string, string>>} texts
 * @param {string} script
 */
function fillPage(texts, script) {
  /** @param {string} words */
  const escape = (words) => words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const inEveryLanguage = Object.entries(texts).map(
    ([language, own]) => `<p lang="${language}">${escape(own["needs-javascript"])}</p>`,
  );
  /** @type {Record<string, string>} */
  const parts = {
    colour: COLOUR,
    title: escape(texts.en.title),
    description: escape(texts.en.description),
    "needs-javascript": inEveryLanguage.join(""),
    style: readFileSync(join(WEB, "page/style.css"), "utf8"),
    script,
  };
  const template = readFileSync(join(WEB, "page/index.html"), "utf8");
  return template.replace(/\{\{(.+?)\}\}/g, (_, name) => parts[name]);
}

/** @param {Files} files */
function hashes(files) {
  const entries = Object.entries(files).map(([path, contents]) => [
    path,
    `sha256-${createHash("sha256").update(contents).digest("base64")}`,
  ]);
  return Object.fromEntries(entries);
}

/**
 * @param {string} folder
 * @param {Files} files
 */
function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}
