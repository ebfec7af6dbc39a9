import { h } from "preact";
import { News } from "../core/news.js";
import { useNews } from "./hooks.js";

const said = new News();
let latest = "";

/**
 * Says something to a screen reader, once.
 * @param {string} text
 */
export function announce(text) {
  latest = text;
  said.tell();
}

export function Announcer() {
  // A new paragraph is read out even if its words are the last one's.
  return h("div", { id: "announcer", class: "unseen", role: "status" }, h("p", { key: useNews(said) }, latest));
}
