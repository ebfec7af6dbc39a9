import { button, h, notice } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {HTMLTextAreaElement} box
 * @returns {Promise<boolean>} whether the text reached the clipboard
 */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API. If this fails too, the text is left selected.
    box.select();
    return document.execCommand("copy");
  }
}

/**
 * Shows a text with a button that copies it.
 * @param {string} label
 * @param {string} text
 * @returns {HTMLElement}
 */
export function copyable(label, text) {
  const box = h("textarea", { readonly: true, rows: Math.max(text.split("\n").length, 2), "aria-label": label }, text);
  const outcome = notice();
  const act = button(t("web.copy"), async () => outcome.say(t(await copy(box) ? "web.copied" : "web.copy_by_hand")));
  act.ariaLabel = `${t("web.copy")}: ${label}`;
  return h("div", { class: "copyable" }, h("div", {}, h("span", {}, label), act), box, outcome.element);
}

/**
 * The id is in the fragment, which no server or proxy logs.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function challengeLink(id) {
  return copyable(t("web.challenge_link", { id }), `${location.origin}${location.pathname}#id=${id}`);
}
