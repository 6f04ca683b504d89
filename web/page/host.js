// Everything that the game calls: src/platform/web/game/page.rs declares the same names.

export { lendFont, requestArt } from "./art.js";
export { nextParcel, wakeAfter, wakeWith } from "./events.js";
export { chooseImport, offerExport } from "./files.js";
export { letTabLeave } from "./input.js";
export { mayTakeFocus, showGame, showStopped } from "./lifecycle.js";
export { canSend, linkParameter, ownAddress, send, systemLanguages } from "./link.js";
export { chooseDeck, orderDeck } from "./own-decks.js";
export { ask } from "./solver.js";
export { playSound } from "./sound.js";
export { stageSize } from "./stage.js";
export { listFiles, readFile, removeFile, writeFile } from "./storage.js";
export { announce, showLines, showPlaces } from "./text-view.js";
export { speak } from "./texts.js";
export { troubleOf } from "./trouble.js";
