// Turns each page.ftl into plain strings, so that the page needs no Fluent.

import { existsSync, readFileSync } from "node:fs";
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
 * A message that a language lacks, or has a mistake in, is in English.
 * @returns {Record<string, Record<string, string>>} by language and id
 */
export function readTexts(locales = LOCALES) {
  /** @param {string} language */
  const read = (language) => {
    const file = join(locales, language, "page.ftl");
    return new FluentResource(existsSync(file) ? readFileSync(file, "utf8") : "");
  };
  const english = bundleOf("en", read("en"));
  const ids = read("en").body.map(({ id }) => id);

  const languages = visibleNames(locales).map((language) => {
    const code = language.toLowerCase().replace("_", "-");
    const own = bundleOf(code, read(language));
    const texts = ids.flatMap((id) =>
      (VARIANTS[id] ?? [["", {}]]).map(([suffix, values]) => [
        id + suffix,
        format(own, id, values) ?? format(english, id, values) ?? id,
      ]),
    );
    return [code, Object.fromEntries(texts)];
  });
  return Object.fromEntries(languages);
}

/**
 * @param {string} code
 * @param {FluentResource} resource
 */
function bundleOf(code, resource) {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(resource);
  return bundle;
}

/**
 * @param {FluentBundle} bundle
 * @param {string} id
 * @param {Record<string, string>} values
 */
function format(bundle, id, values) {
  const pattern = bundle.getMessage(id)?.value;
  /** @type {Error[]} */
  const errors = [];
  const text = pattern && bundle.formatPattern(pattern, values, errors);
  return text && errors.length === 0 ? text : undefined;
}
