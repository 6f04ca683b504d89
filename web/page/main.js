// Checks the browser, downloads the game and starts it.

import startGame from "#game";

import { startArt } from "./art.js";
import { mendClipboard } from "./clipboard.js";
import { showFailure, showLoading, showProgress } from "./curtain.js";
import { downloadModules } from "./download.js";
import { takeDroppedFiles } from "./files.js";
import { shareInput } from "./input.js";
import { watchForCrashes } from "./lifecycle.js";
import { linkParameter, systemLanguages } from "./link.js";
import { installDecks } from "./own-decks.js";
import { startSolver } from "./solver.js";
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
  const textureLimit = findTextureLimit();
  if (!textureLimit) return showFailure("no-webgl2");

  let modules;
  try {
    modules = await downloadModules(showProgress);
  } catch (error) {
    return showFailure("download-failed", error);
  }

  startSolver(modules.solver);
  startArt(modules.art);
  takeDroppedFiles(installDecks);
  keepStageFitted(textureLimit);
  reportVisibility();
  reportReducedMotion();
  shareInput();
  mendClipboard();
  unlockSoundOnGesture();
  watchForCrashes();
  await startGame({ module_or_path: modules.game });
}

main().catch((error) => showFailure("crashed", error));
