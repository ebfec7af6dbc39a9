import { button, h, Notice } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {HTMLElement} box
 * @returns {Promise<boolean>} whether the text reached the clipboard
 */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.textContent ?? "");
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API. If this fails too, the text is left selected.
    getSelection()?.selectAllChildren(box);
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
  const box = h("pre", {}, text);
  const outcome = new Notice();
  const act = button(t("web.copy"), async () => {
    const copied = await copy(box);
    outcome.say(copied ? t("web.copied") : t("web.copy_by_hand"));
  }, { "aria-label": `${t("web.copy")}: ${label}` });
  return h("div", { class: "copyable" }, h("div", {}, h("span", {}, label), act), box, outcome.element);
}
