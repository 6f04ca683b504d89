// The canvas's size, and what the game must know of its surroundings.

import { canvas, safeArea, stage } from "./elements.js";
import { tell } from "./events.js";

/** The longest side of a surface that the GPU takes, or nothing if there is no WebGL 2. */
export function findTextureLimit() {
  // The canvas is sized first, as resizing it once it has a context waits for the GPU.
  [canvas.width, canvas.height] = stageSize();
  // A context is slow to make, so this is the game's own, with the options that wgpu would give.
  const gl = canvas.getContext("webgl2", { antialias: false });
  if (!gl) return undefined;
  return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
}

/**
 * Keeps the stage filling the window. A window with more pixels than the GPU takes gets a smaller
 * stage, enlarged by the browser. Both events come before Winit observes the new size.
 * @param {number} textureLimit
 */
export function keepStageFitted(textureLimit) {
  function fit() {
    // One pixel is spared for rounding.
    const longest = Math.floor((textureLimit - 1) / devicePixelRatio);
    const scale = Math.max(1, innerWidth / longest, innerHeight / longest);
    stage.style.width = stage.style.height = `${100 / scale}%`;
    stage.style.maxWidth = stage.style.maxHeight = `${longest}px`;
    stage.style.transform = scale > 1 ? `scale(${scale})` : "";

    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(safeArea);
    const margins = [paddingTop, paddingRight, paddingBottom, paddingLeft];
    tell({ SafeArea: margins.map((margin) => (parseFloat(margin) || 0) / scale) });
  }

  function followPixelRatio() {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followPixelRatio, { once: true });
  }

  followPixelRatio();
  addEventListener("resize", fit);
  // A phone's margins can settle after the resize, and swap sides with none.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(safeArea);
  screen.orientation?.addEventListener("change", fit);
}

/** Width and height in the screen's pixels, which in a hidden iframe would be none. */
export function stageSize() {
  const { width, height } = getComputedStyle(stage);
  return [width, height].map((side) => Math.round(parseFloat(side) * devicePixelRatio) || 1);
}

export function reportReducedMotion() {
  const preference = matchMedia("(prefers-reduced-motion: reduce)");
  const report = () => tell({ PrefersReducedMotion: preference.matches });
  report();
  preference.addEventListener("change", report);
}
