import { button, h, Notice } from "./dom.js";
import { start } from "./sessions.js";
import { t } from "./words.js";

/**
 * Lists games that one tap starts.
 * @param {{name: string, about?: string, result?: string, setup: () => Setup}[]} offers the result is that of a daily
 * @returns {HTMLElement}
 */
export function offerList(offers) {
  const trouble = new Notice();
  const items = offers.map(({ name, about, result, setup }) => h("li", {}, button(
    [h("b", {}, name), result && h("span", { class: `badge ${result}` }, t(`ui.daily_${result}`)), about && h("small", {}, about)],
    () => trouble.attempt(() => start(setup())))));
  return h("div", { class: "stack" }, h("ul", { class: "card list" }, ...items), trouble.element);
}
