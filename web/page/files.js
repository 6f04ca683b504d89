// Files that come from the player, and go to the player.

import { tell } from "./events.js";
import { TooLarge, troubleOf } from "./trouble.js";

/** Long enough for a browser that asks where to save before it reads the file. */
const DOWNLOAD_KEPT_MS = 60_000;
const TEXT_FILE = /^[^.]*$|\.(txt|board|url)$/i;
const PICTURE = /\.(svgz?|png|jpe?g|gif|webp|hei[cf])$/i;
/** As in src/sharing. */
const MAX_GAME_BYTES = 64 * 1024;

/**
 * @param {string} accept
 * @param {(files: File[]) => void} onChosen
 */
export function chooseFiles(accept, onChosen, multiple = true) {
  // Safari forgets a chooser that is not in the document.
  document.querySelector("input[type=file]")?.remove();
  const input = document.body.appendChild(document.createElement("input"));
  Object.assign(input, { type: "file", accept, multiple, hidden: true });
  input.onchange = () => input.files?.[0] && onChosen([...input.files]);
  input.click();
}

/**
 * Text is a game, unless it comes with pictures. Any other files are decks.
 * @param {(files: File[]) => void} onDecks
 */
export function takeDroppedFiles(onDecks) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain");
    if (text && files.length === 0) files.push(new File([text], "text"));
    const hasPictures = files.some((file) => PICTURE.test(file.name));
    const games = files.filter((file) => !hasPictures && TEXT_FILE.test(file.name));
    games.forEach(openGame);
    onDecks(files.filter((file) => !games.includes(file)));
  });
}

/** @param {File} file */
function openGame(file) {
  readBytes(file, MAX_GAME_BYTES).then(
    (bytes) => tell({ GameDropped: { Ok: null } }, [bytes]),
    (error) => tell({ GameDropped: { Err: { file: file.name, trouble: troubleOf(error) } } }),
  );
}

/**
 * @param {File} file
 * @param {number} maxBytes
 */
export async function readBytes(file, maxBytes) {
  if (file.size > maxBytes) throw new TooLarge();
  return new Uint8Array(await file.arrayBuffer());
}

/** @param {number} maxBytes */
export function chooseImport(maxBytes) {
  const read = (/** @type {File[]} */ [file]) =>
    readBytes(file, maxBytes).then(
      (bytes) => tell({ ImportChosen: { Ok: null } }, [bytes]),
      (error) => tell({ ImportChosen: { Err: { file: file.name, trouble: troubleOf(error) } } }),
    );
  chooseFiles(".json,application/json", read, false);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function offerExport(name, bytes) {
  download(name, bytes, "application/json");
  // The game is in the middle of a frame.
  queueMicrotask(() => tell({ Exported: { Ok: null } }));
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} type
 */
export function download(name, bytes, type) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
