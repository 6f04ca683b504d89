// The page's own texts, in the player's language.

import { cards } from "./elements.js";

let texts = TEXTS.en;

/** @param {string} id a message of page.ftl */
export function text(id) {
  return texts[id];
}

/** @param {readonly string[]} tags language tags, best first */
export function speak(tags) {
  const codes = tags
    .flatMap((tag) => [tag.replace("_", "-"), tag.split(/[-_]/)[0]])
    .map((code) => code.toLowerCase());
  const language = codes.find((code) => Object.keys(TEXTS).includes(code)) ?? "en";
  texts = TEXTS[language];
  document.documentElement.lang = language;
  document.title = text("title");
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `${language}.webmanifest`);
  cards.setAttribute("aria-label", text("cards"));
}
