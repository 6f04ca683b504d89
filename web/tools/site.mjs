// Puts the site together from the three WebAssembly modules, the page and the assets.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { buildSync } from "esbuild";

import { COLOUR, appFiles, readArtwork } from "./app.mjs";
import { findFirstDeals } from "./first-deals.mjs";
import { ASSETS, WEB } from "./paths.mjs";
import { previewPicture } from "./preview.mjs";
import { readTexts } from "./texts.mjs";
import { packThemes } from "./themes.mjs";

/** @typedef {Record<string, Uint8Array | string>} Files by path */

const MODULES = ["game", "solver", "art"];
const PREVIEW = "preview.png";

/**
 * @param {string} modules the folder with wasm-bindgen's output
 * @param {string} site the folder to replace
 * @param {{ themesFolder?: string, xz?: string }} options with no settings for xz, nothing is packed
 * @returns {Promise<string[]>} the files that the first deal needs
 */
export async function writeSite(modules, site, { themesFolder = join(ASSETS, "themes"), xz } = {}) {
  const texts = readTexts();
  const { themes, plain, files: decks } = await packThemes(themesFolder, modules);
  const wasm = MODULES.map((name) => [`${name}.wasm`, readFileSync(join(modules, `${name}.wasm`))]);
  /** @type {Files} */
  const release = {
    ...decks,
    ...Object.fromEntries(wasm),
    "artwork.json": JSON.stringify(readArtwork()),
    "puzzles.txt": readFileSync(join(ASSETS, "puzzles.txt")),
    "solver.js": bundle("workers/solver.js", modules),
    "art.js": bundle("workers/art.js", modules),
  };
  const laterFiles = Object.keys(release).filter((name) => name !== "game.wasm");
  const game = xz ? "game.wasm.xz" : "game.wasm";
  const first = plain.find(({ deck }) => deck.id === themes[0].id);
  const faces = first ? [`faces/${first.deck.id}.json`] : [];
  const packed = xz ? ["game.wasm", ...faces] : [];
  for (const name of packed) {
    const options = { input: release[name], maxBuffer: Infinity };
    release[`${name}.xz`] = execFileSync(
      "xz",
      ["--check=crc32", "--threads=1", `--lzma2=${xz}`],
      options,
    );
  }
  const rootFiles = appFiles(texts);
  const plainDecks = plain.map(({ deck }) => deck);
  const firstDeals = await findFirstDeals(modules);
  const gameBytes = release["game.wasm"].length;
  const known = { firstDeals, gameBytes, packed, laterFiles, themes, plainDecks };
  const fan = first?.deck.previewed.map((face) => first.faces[face]);

  /** @param {string} folder */
  const page = (folder) =>
    fillPage(
      texts,
      bundle("page/main.js", modules, { TEXTS: texts, RELEASE: { folder, ...known } }),
    );
  const integrity = hashes(
    Object.fromEntries([game, ...laterFiles].map((name) => [name, release[name]])),
  );
  const everything = JSON.stringify([integrity, hashes(rootFiles), page("")]);
  const folder = `release-${createHash("sha256").update(everything).digest("hex").slice(0, 12)}`;
  const offline = { folder, integrity, rootFiles: Object.keys(rootFiles) };

  rmSync(site, { recursive: true, force: true });
  writeFiles(join(site, folder), release);
  writeFiles(site, {
    ...rootFiles,
    [PREVIEW]: previewPicture(fan ?? []),
    "index.html": page(folder),
    "service-worker.js": bundle("workers/service-worker.js", modules, { OFFLINE: offline }),
  });
  const art = first ? faces.map((name) => (xz ? `${name}.xz` : name)) : ["art.js", "art.wasm"];
  const needed = [game, ...art];
  return ["index.html", "icons/icon.svg", ...needed.map((name) => `${folder}/${name}`)];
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
  const { wordmark, emblem } = readArtwork();
  // Many who show previews take only a whole address.
  const site = process.env.SIMPLE_SIMON_SITE;
  /** @type {Record<string, string>} */
  const parts = {
    colour: COLOUR,
    wordmark: wordmark.replaceAll("#fff", "currentColor"),
    emblem,
    title: escape(texts.en.title),
    description: escape(texts.en.description),
    preview: escape(site ? new URL(PREVIEW, asFolder(site)).href : PREVIEW),
    "needs-javascript": inEveryLanguage.join(""),
    style: readFileSync(join(WEB, "page/style.css"), "utf8"),
    script,
  };
  const template = readFileSync(join(WEB, "page/index.html"), "utf8");
  return template.replace(/\{\{(.+?)\}\}/g, (_, name) => parts[name]);
}

/**
 * A host takes `/simon` for `/simon/`, which a relative address does not.
 * @param {string} site
 */
function asFolder(site) {
  const address = new URL(site);
  if (!/(\/|\.html?)$/.test(address.pathname)) address.pathname += "/";
  return address;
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
