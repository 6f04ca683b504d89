// Writes the built-in themes and the app icon: `node scripts/deck/draw.mjs`.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { compactFace, face } from "./faces.mjs";
import { RANKS } from "./glyphs.mjs";
import { icon } from "./icon.mjs";
import { SUITS } from "./pips.mjs";
import { CLASSIC, THEMES, manifest } from "./themes.mjs";

const ASSETS = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "assets");
const SIZES = [
  { folder: ".", draw: face },
  { folder: "compact", draw: compactFace },
];

for (const theme of THEMES) {
  const root = join(ASSETS, "themes", theme.folder);
  for (const { folder, draw } of SIZES) {
    mkdirSync(join(root, folder), { recursive: true });
    for (const suit of SUITS) {
      for (const rank of RANKS) {
        const file = join(root, folder, `${rank}${suit}.svg`);
        const drawing = draw(rank, suit, theme);
        const inherited = theme !== CLASSIC && drawing === draw(rank, suit, CLASSIC);
        if (inherited) rmSync(file, { force: true });
        else writeFileSync(file, drawing);
      }
    }
  }
  writeFileSync(join(root, "theme.toml"), manifest(theme));
}
writeFileSync(join(ASSETS, "icon.svg"), icon());
