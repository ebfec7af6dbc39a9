// Answers that need no program. The builder got them from the same routes, for a player who has no games.

import { choice, choose } from "../../web/page/core/storage.js";
import { text } from "./downloads.js";
import { started } from "./workers.js";

const { answers, languages } = built.early;

// From then on, this browser may have games.
started.games.listen(() => choose("site.ran", "1"));

/**
 * @param {string[]} tags such as zh-Hant-HK, the most wanted first
 * @returns {string} the first that has a catalogue, by the longest start of it that is known
 */
function languageOf(tags) {
  for (const tag of tags) {
    for (const parts = tag.toLowerCase().split("-"); parts.length > 0; parts.pop()) {
      const language = languages[parts.join("-")];
      if (typeof language === "string") return language;
    }
  }
  return "en";
}

/**
 * @param {string} method
 * @param {string} path with its query
 * @param {string | Blob} body
 * @returns {Promise<object | undefined>}
 */
export async function earlyAnswer(method, path, body) {
  const [route, search] = path.split("?");
  const query = new URLSearchParams(search);
  const language = languageOf([query.get("lang") ?? "", ...navigator.languages]);
  const inLanguage = answers[language];
  if (route === "messages") return { ...inLanguage["GET messages?"], messages: JSON.parse(await text(`${language}.json`)) };
  // A board that could never give a clue would only mislead.
  if (choice("site.ran") || query.get("show") || typeof WebAssembly === "undefined") return undefined;
  ["front", "lang", "show", "today"].forEach((name) => query.delete(name));
  return inLanguage[`${method} ${route}?${query} ${body}`.trim()];
}
