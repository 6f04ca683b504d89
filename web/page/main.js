// Checks the browser, downloads the game and starts it.

import startGame from "#game";

import { reportBack } from "./back.js";
import { takePastes } from "./clipboard.js";
import { listenToControls } from "./controls.js";
import { showFailure, showLoading, showProgress } from "./curtain.js";
import { downloadGame } from "./download.js";
import { takeDroppedFiles } from "./files.js";
import { hurryFrames } from "./frames.js";
import { shareInput } from "./input.js";
import { watchForCrashes } from "./lifecycle.js";
import { linkParameter, systemLanguages } from "./link.js";
import { followOtherTabs, installDecks } from "./own-decks.js";
import { fetchFaces, prepareFaces } from "./plain-art.js";
import { recoverFromLostContext } from "./recovery.js";
import { claimRelease, isKeptOffline } from "./releases.js";
import { unlockSoundOnGesture } from "./sound.js";
import { findTextureLimit, keepStageFitted, reportReducedMotion } from "./stage.js";
import { speak } from "./texts.js";
import { reportVisibility } from "./visibility.js";

/** The smallest module that uses SIMD, the newest feature that the game needs. */
const SIMD_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

async function main() {
  speak([linkParameter("lang") ?? "", ...systemLanguages()]);
  showLoading();
  if (!globalThis.WebAssembly?.validate(SIMD_MODULE)) return showFailure("no-webassembly");

  claimRelease();
  // The downloads go on while the context is made, which holds this thread up.
  const deck = fetchFaces(!isKeptOffline());
  const download = downloadGame(isKeptOffline() ? undefined : showProgress, deck).catch((error) =>
    showFailure("download-failed", error),
  );
  const faces = deck.then(prepareFaces);
  const textureLimit = findTextureLimit();
  if (!textureLimit) return showFailure("no-webgl2");
  recoverFromLostContext();
  const [game] = await Promise.all([download, faces]);
  if (!game) return;

  takeDroppedFiles(installDecks);
  followOtherTabs();
  keepStageFitted(textureLimit);
  reportVisibility();
  reportReducedMotion();
  shareInput();
  hurryFrames();
  listenToControls();
  takePastes();
  reportBack();
  unlockSoundOnGesture();
  watchForCrashes();
  await startGame({ module_or_path: game });
}

main().catch((error) => showFailure("crashed", error));
