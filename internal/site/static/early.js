// Answers that need no program.
// The builder got them from the same routes, for a player who has no games.

import { choice } from "../../web/page/core/storage.js";
import { download } from "./downloads.js";

/**
 * @param {string[]} tags such as zh-Hant-HK, the most wanted first
 * @returns {string} the first that has a catalogue, by the longest start of it that is known
 */
function languageOf(tags) {
  for (const tag of tags) {
    for (const parts = tag.toLowerCase().split("-"); parts.length > 0; parts.pop()) {
      const language = built.languages[parts.join("-")];
      if (typeof language === "string") return language;
    }
  }
  return "en";
}

/**
 * @param {PageRequest} request
 * @returns {Promise<object | undefined>}
 */
export async function earlyAnswer({ method, path, body = "" }) {
  const [route, search] = path.split("?");
  const query = new URLSearchParams(search);
  const language = languageOf([query.get("lang") ?? "", ...navigator.languages]);
  // A board that could never give a clue would only mislead.
  const isBlank = !choice("site.ran") && !query.get("show") && typeof WebAssembly !== "undefined";
  ["front", "lang", "show", "today"].forEach((name) => query.delete(name));
  const answer = built.answers[`${language} ${method} ${route}?${query} ${body}`.trim()];
  if (route !== "messages") return isBlank ? answer : undefined;
  const catalogue = await download(`${language}.json`);
  return { ...answer, messages: JSON.parse(catalogue) };
}
