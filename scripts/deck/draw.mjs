// Writes the built-in themes, the artwork and the app icon: `node scripts/deck/draw.mjs`.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { artwork, icon } from "./artwork/artwork.mjs";
import { compactFace, face } from "./faces.mjs";
import { RANKS } from "./glyphs.mjs";
import { originals } from "./originals.mjs";
import { SUITS } from "./pips.mjs";
import { THEMES, manifest } from "./themes.mjs";

const ASSETS = join(dirname(fileURLToPath(import.meta.url)), "..", "..", "assets");

for (const theme of THEMES) {
  const root = join(ASSETS, "themes", theme.folder);
  const cards = SUITS.flatMap((suit) =>
    RANKS.map((rank) => ({
      name: rank + suit,
      regular: face(rank, suit, theme),
      compact: compactFace(rank, suit, theme),
    })),
  );
  mkdirSync(join(root, "compact"), { recursive: true });
  for (const { name, regular, compact } of cards) {
    writeFileSync(join(root, `${name}.svg`), regular);
    writeFileSync(join(root, "compact", `${name}.svg`), compact);
  }
  writeFileSync(join(root, "compact", "originals.txt"), originals(cards));
  writeFileSync(join(root, "theme.toml"), manifest(theme));
}
mkdirSync(join(ASSETS, "artwork"), { recursive: true });
for (const [name, svg] of Object.entries(artwork())) {
  writeFileSync(join(ASSETS, "artwork", `${name}.svg`), svg);
}
writeFileSync(join(ASSETS, "icon.svg"), icon());
