// Cuts the game's two fonts down to the letters that the web game needs: `fonts.mjs FOLDER`.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import subsetFont from "subset-font";

import { ASSETS, ROOT, filesUnder } from "./paths.mjs";

/** @param {string[]} ranges each a first and a last letter */
function letters(ranges) {
  const codes = ranges.flatMap((range) => {
    const [first, last] = [range.charCodeAt(0), range.charCodeAt(1)];
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });
  return String.fromCharCode(...codes);
}

/** Hinting instructions are most of the fonts' size. */
const OPTIONS = /** @type {const} */ ({
  targetFormat: "sfnt",
  noHinting: true,
  keepFeatures: ["kern", "ccmp", "mark"],
});

const locales = join(ASSETS, "locales");
const texts = filesUnder(locales).map((file) => readFileSync(join(locales, file), "utf8"));
const common = letters([" ÿ", "\u2010\u2026"]) + texts.join("");
/** The sans also sets the names of decks and files, in Latin, Greek or Cyrillic letters. */
const names = letters(["Āſ", "Șț", "Άώ", "Ѐџ"]);

const metadata = [
  "metadata",
  "--locked",
  "--format-version=1",
  "--filter-platform=wasm32-unknown-unknown",
];
/** @type {{ packages: { name: string, manifest_path: string }[] }} */
const { packages } = JSON.parse(
  execFileSync("cargo", metadata, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity }),
);

const [folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [name, crate, file, wanted] of [
  ["serif.ttf", "dejavu", "DejaVuSerifCondensed-Bold.ttf", common],
  ["sans.ttf", "notosans", "NotoSans-Regular.ttf", common + names],
]) {
  const home = dirname(packages.find((it) => it.name === crate)?.manifest_path ?? "");
  const source = filesUnder(home).find((path) => path.endsWith(file)) ?? file;
  const font = await subsetFont(readFileSync(join(home, source)), wanted, OPTIONS);
  const target = join(folder, name);
  // Cargo builds the game again whenever this is written.
  if (!existsSync(target) || !font.equals(readFileSync(target))) writeFileSync(target, font);
}
