import { button, h } from "./dom.js";
import { t } from "./words.js";

/**
 * Makes the keys on the screen. They keep their places, and so the focus, when the notes change.
 * @param {string} alphabet
 * @param {{type: (symbol: string) => void, erase: () => void, submit: () => void}} actions
 * @returns {{element: HTMLElement, mark: (notes: Notes) => void}}
 */
export function keypad(alphabet, actions) {
  const symbols = [...alphabet];
  const keys = symbols.map((symbol) => button(symbol, () => actions.type(symbol), "key"));
  const erase = button("⌫", actions.erase, "key erase");
  erase.ariaLabel = t("web.erase");

  // A small alphabet has two even rows, with the other keys at their ends. A large one has those in its last row.
  const small = symbols.length <= 12;
  const submit = button(small ? t("web.guess") : "↵", actions.submit, "key primary");
  submit.ariaLabel = t("web.guess");
  const columns = small ? Math.ceil(symbols.length / 2) + 1 : symbols.length <= 26 ? 7 : 8;
  const element = h("div", { class: small ? "keypad small" : "keypad", role: "group", "aria-label": t("web.keypad") }, ...keys, erase, submit);
  element.style.setProperty("--columns", String(columns));
  // A tap leaves the focus in the row, where Enter sends it.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return {
    element,
    mark(notes) {
      keys.forEach((key, i) => {
        const mark = notes[symbols[i]];
        key.dataset.mark = mark ?? "";
        key.ariaLabel = mark ? `${symbols[i]}, ${t(`mark.${mark}`)}` : null;
      });
    },
  };
}
