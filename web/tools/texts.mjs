// Turns each page.ftl into plain strings, so that the page needs no Fluent.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { ASSETS, visibleNames } from "./paths.mjs";

const LOCALES = join(ASSETS, "locales");

/** Messages with variables are written out once for each value, as `column-3` or `card-TH`. */
const VARIANTS = /** @type {Record<string, [string, Record<string, string>][]>} */ ({
  column: Array.from({ length: 10 }, (_, index) => [`-${index + 1}`, { number: `${index + 1}` }]),
  card: [..."A23456789TJQK"].flatMap((rank) =>
    [..."CDHS"].map((suit) => [`-${rank}${suit}`, { rank, suit }]),
  ),
});

/**
 * Throws if a language lacks a message that English has.
 * @returns {Record<string, Record<string, string>>} by language and id
 */
export function readTexts(locales = LOCALES) {
  /** @param {string} language */
  const read = (language) =>
    new FluentResource(readFileSync(join(locales, language, "page.ftl"), "utf8"));
  const ids = read("en").body.map(({ id }) => id);

  const languages = visibleNames(locales).map((language) => {
    const bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(read(language));
    const texts = ids.flatMap((id) => {
      const pattern = bundle.getMessage(id)?.value;
      if (!pattern) throw new Error(`${language}/page.ftl lacks the message ${id}`);
      const variants = VARIANTS[id] ?? [["", {}]];
      return variants.map(([suffix, values]) => [
        id + suffix,
        bundle.formatPattern(pattern, values),
      ]);
    });
    return [language, Object.fromEntries(texts)];
  });
  return Object.fromEntries(languages);
}
