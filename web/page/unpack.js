// What a first visit needs comes as xz, which is smaller than brotli and needs nothing of the host.

import { XzReadableStream } from "xz-decompress";

/** @param {Response} packed */
export function unpack(packed) {
  const module = new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (packed.body));
  return new Response(module, { headers: { "Content-Type": "application/wasm" } });
}
