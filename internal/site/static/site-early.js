// Answers that need no wasm. The builder got them from the same routes, for a player who has no games.

import { answers, languages } from "./site-built.js";
import { hasRunBefore } from "./site-engine.js";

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
 * @returns {object | undefined}
 */
export function earlyAnswer(method, path, body) {
  const [route, search] = path.split("?");
  const query = new URLSearchParams(search);
  const inLanguage = answers[languageOf([query.get("lang") ?? "", ...navigator.languages])];
  if (route === "messages") return inLanguage["GET messages"];
  if (hasRunBefore() || query.get("show")) return undefined;
  ["front", "lang", "show", "today"].forEach((name) => query.delete(name));
  return inLanguage[[method, route, String(query), body].filter(Boolean).join(" ")];
}
