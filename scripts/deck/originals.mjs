// The checksums by which the game sees that a regular face has changed without its compact one.

import { gzipSync } from "node:zlib";

/**
 * Carriage returns are left out, as a checkout on Windows may add them.
 * @param {string} drawing
 * @returns {string} its CRC-32
 */
function checksum(drawing) {
  // Node 18 has no `crc32`, but a gzip stream ends with one, then the length.
  const packed = gzipSync(drawing.replaceAll("\r", ""));
  return packed.readUInt32LE(packed.length - 8).toString(16).padStart(8, "0");
}

/**
 * @param {{ name: string, regular: string, compact: string }[]} cards
 * @returns {string} a deck's `compact/originals.txt`
 */
export function originals(cards) {
  return [
    "# A compact face is passed over once its regular face has been changed and it has not.\n",
    ...cards.map(({ name, regular, compact }) => `${name} ${checksum(regular)} ${checksum(compact)}\n`),
  ].join("");
}
