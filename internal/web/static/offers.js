import { button, h, Notice } from "./dom.js";
import { t } from "./words.js";

/**
 * Lists things that one tap begins.
 * @param {{name: string, about?: string, result?: string, begin: () => Promise<void>}[]} offers a daily has a result
 * @param {"down" | "across"} [direction]
 * @returns {HTMLElement}
 */
export function offerList(offers, direction = "down") {
  const trouble = new Notice();
  const items = offers.map(({ name, about, result, begin }) => {
    const content = [
      h("b", {}, name),
      result && h("span", { class: `badge ${result}` }, t(`ui.daily_${result}`)),
      about && h("small", {}, about),
    ];
    return h("li", {}, button(content, () => trouble.attempt(begin)));
  });
  const list = h("ul", { class: direction === "across" ? "card list across" : "card list" }, ...items);
  return h("div", { class: "stack" }, list, trouble.element);
}
