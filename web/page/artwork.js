// The emblem, medals and other artwork, which the browser draws without the art worker.

import { curtainRaised } from "./curtain.js";
import { fetchFile } from "./download.js";
import { draw, load } from "./drawing.js";

/** @type {Promise<Record<string, string>> | undefined} */
let files;

/**
 * @param {{ artwork: string, size: number[] }} request an `ArtRequest::Artwork`
 * @returns {Promise<import("./events.js").Parcel>}
 */
export async function drawArtwork({ artwork, size: [width, height] }) {
  await curtainRaised;
  files ??= fetchFile("artwork.json").then((response) => response.json());
  files.catch(() => (files = undefined));
  const picture = { width, height };
  const image = await load((await files)[artwork]);
  return [JSON.stringify({ Art: { Artwork: { artwork, picture } } }), ...draw([[image, picture]])];
}
