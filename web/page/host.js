// Everything that the game calls: src/platform/web/game/page.rs declares the same names.

export { lendFont, requestArt } from "./art.js";
export { setDepth } from "./back.js";
export { copy, paste } from "./clipboard.js";
export { isLoading } from "./curtain.js";
export { showElements } from "./controls.js";
export { deliver, nextParcel, wakeAfter, wakeWith } from "./events.js";
export { chooseImport, offerExport } from "./files.js";
export { hasCommandKey, letTabLeave } from "./input.js";
export { askToKeep, noteRiskTold } from "./keeping.js";
export { mayTakeFocus, showGame, showStopped } from "./lifecycle.js";
export { canSend, linkParameter, ownAddress, rememberGame, send, systemLanguages } from "./link.js";
export { chooseDeck, choosePhotos, orderDeck, saveDeck } from "./own-decks.js";
export { puzzles } from "./puzzles.js";
export { ask } from "./solver.js";
export { playSound } from "./sound.js";
export { stageSize } from "./stage.js";
export { listFiles, readFile, removeFile, writeFile } from "./storage.js";
export { announce, showPlaces } from "./text-view.js";
export { speak } from "./texts.js";
export { troubleOf } from "./trouble.js";
