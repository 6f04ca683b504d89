// Having the browser decode photos: it is quicker than the art worker, and Safari reads HEIC.

import { readsBack } from "./drawing.js";

/** As in src/theme/photo/import.rs. */
const SIDE = 2048;
/** The art worker takes a smaller file in a moment. */
const LARGE_BYTES = 2e6;

/**
 * @param {File} file
 * @param {boolean} isPhoto any other picture may be a sheet of cards, which must keep its size
 * @returns {Promise<File>} a smaller JPEG, or else the file itself, for the worker to judge
 */
export async function readable(file, isPhoto) {
  const isLarge = isPhoto && file.type === "image/jpeg" && file.size > LARGE_BYTES;
  if (!isLarge && !/\.hei[cf]$/i.test(file.name)) return file;
  try {
    const photo = await createImageBitmap(file, { resizeWidth: SIDE, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(1, 1);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context || !readsBack(context)) return file;
    Object.assign(canvas, { width: photo.width, height: photo.height });
    context.drawImage(photo, 0, 0);
    photo.close();
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
    return new File([jpeg], file.name.replace(/\.\w+$/, ".jpg"));
  } catch {
    return file;
  }
}
