// Having the browser draw SVG as pixels.

/** @typedef {{ width: number, height: number }} Size */

/**
 * @param {string} svg
 * @returns {Promise<HTMLImageElement>}
 */
export function load(svg) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("a picture was not loaded"));
    image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  });
}

/** @param {[HTMLImageElement, Size][]} pictures */
export function* draw(pictures) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(...pictures.map(([, size]) => size.width));
  canvas.height = Math.max(...pictures.map(([, size]) => size.height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !readsBack(context)) throw new Error("a canvas cannot be read");
  for (const [image, { width, height }] of pictures) {
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, width, height);
    yield new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  }
}

/**
 * A browser that resists fingerprinting gives noise in place of what was drawn.
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 */
export function readsBack(context) {
  const colour = [40, 120, 200];
  context.fillStyle = `rgb(${colour})`;
  context.fillRect(0, 0, 1, 1);
  const { data } = context.getImageData(0, 0, 1, 1);
  return colour.every((value, index) => Math.abs(data[index] - value) < 8);
}
