import { button, h } from "./dom.js";
import { face } from "./tiles.js";
import { t } from "./words.js";

/**
 * Makes the keys on the screen. They keep their places, and so the focus, when the notes change.
 * @param {string} alphabet
 * @param {{type: (symbol: string) => void, erase: () => void, submit: () => void}} actions
 * @returns {{element: HTMLElement, mark: (notes: Notes) => void}}
 */
export function keypad(alphabet, actions) {
  const symbols = [...alphabet];
  const keys = symbols.map((symbol) => button(face(symbol), () => actions.type(symbol), { class: "key" }));
  const erase = button("⌫", actions.erase, { class: "key erase", "aria-label": t("web.erase") });

  // A small alphabet has two even rows, with the other keys at their ends. A large one has those in its last row.
  const small = symbols.length <= 10;
  const submit = button(small ? t("web.guess") : "↵", actions.submit, { class: "key primary", "aria-label": t("web.guess") });
  const element = h("div", { class: "keypad", role: "group", "aria-label": t("web.keypad"), "data-rapid": true },
    ...keys, erase, submit);
  element.classList.toggle("small", small);
  element.style.setProperty("--columns", String(Math.ceil(symbols.length / 2)));
  return {
    element,
    mark(notes) {
      keys.forEach((key, i) => {
        const mark = notes[symbols[i]] ?? "";
        key.dataset.mark = mark;
        key.setAttribute("aria-label", mark ? `${symbols[i]}, ${t(`mark.${mark}`)}` : symbols[i]);
      });
    },
  };
}
