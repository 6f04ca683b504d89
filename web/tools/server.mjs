// A plain static host on this machine alone, with no special headers.

import { once } from "node:events";
import { createServer } from "node:http";

import sirv from "sirv";

/**
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function staticFiles(folder) {
  return sirv(folder, { dev: true, etag: true, brotli: true });
}

/**
 * As GitHub Pages: gzip but no brotli, and everything cached for ten minutes.
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function likeGitHubPages(folder) {
  return sirv(folder, { etag: true, gzip: true, maxAge: 600 });
}

/**
 * @param {import("node:http").RequestListener} respond
 * @param {number} port 0 for any that is free
 */
export async function listen(respond, port = 0) {
  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
