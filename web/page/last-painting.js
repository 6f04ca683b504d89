// The cards as they were last drawn. The next visit most likely wants the same, and reading them
// takes a fraction of the time that drawing does.

const CACHE = "simple-simon cards";
const ENTRY = "last-painting";
/** A window that is being resized passes many sizes. */
const SETTLED_MS = 500;
/** Enough for a 4K screen. */
const MOST_BYTES = 48 * 2 ** 20;

let timer = 0;

/** @param {string} request */
const labelOf = (request) => encodeURIComponent(RELEASE.folder + request);

/** @type {{ label: string, bytes: ArrayBuffer } | undefined} */
let kept;

/** @returns whether there is one of this release */
export async function findLastPainting() {
  kept = await read();
  return kept !== undefined;
}

async function read() {
  try {
    const response = await caches.match(ENTRY, { cacheName: CACHE });
    const label = response?.headers.get("Label");
    if (!response || !label?.startsWith(RELEASE.folder)) return undefined;
    return { label, bytes: await response.arrayBuffer() };
  } catch {
    // Plain HTTP, or blocked storage.
    return undefined;
  }
}

/**
 * Only the first request of a visit can have it, so that its memory is let go.
 * @param {string} request
 * @param {number[]} lengths those of its pictures, in bytes
 */
export function takeLastPainting(request, lengths) {
  const painting = kept;
  kept = undefined;
  const total = lengths.reduce((sum, length) => sum + length);
  if (painting?.label !== labelOf(request) || painting.bytes.byteLength !== total) return undefined;
  let end = 0;
  return lengths.map((length) => new Uint8Array(painting.bytes, (end += length) - length, length));
}

/**
 * @param {string} request
 * @param {Uint8Array<ArrayBuffer>[]} pictures
 */
export function keepPainting(request, pictures) {
  async function keep() {
    if (pictures.reduce((sum, { length }) => sum + length, 0) > MOST_BYTES) return;
    const response = new Response(new Blob(pictures), { headers: { Label: labelOf(request) } });
    await (await caches.open(CACHE)).put(ENTRY, response);
  }
  clearTimeout(timer);
  // If it cannot be kept, the next visit draws the cards again.
  timer = window.setTimeout(() => keep().catch(() => {}), SETTLED_MS);
}
