// The last step of scripts/build-web.

import { resolve } from "node:path";
import { parseArgs } from "node:util";

import { listen, staticFiles } from "./server.mjs";
import { writeSite } from "./site.mjs";
import { compress, reportSizes } from "./sizes.mjs";

/** Code has no alignment, and 16 MB holds all of it. */
const XZ = "preset=9e,dict=16M,lc=4,pb=0,depth=1000";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sizes: { type: "boolean" }, port: { type: "string" } },
});
const [modules, site] = positionals.map((path) => resolve(path));

try {
  const firstDeal = await writeSite(modules, site, { xz: values.sizes ? XZ : undefined });
  console.log(`The site is in ${site}`);
  if (values.sizes) reportSizes(await compress(site), firstDeal);
  if (values.port) {
    const { url } = await listen(staticFiles(site), Number(values.port));
    console.log(`Serving it at ${url} until Ctrl+C`);
  }
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
