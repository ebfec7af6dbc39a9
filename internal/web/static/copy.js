import { announce, button, h, Notice } from "./dom.js";
import { linkTo } from "./route.js";
import { t } from "./words.js";

const toldMilliseconds = 4000;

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
 * @param {string} [detail] a line under the label
 * @returns {HTMLElement}
 */
export function copyable(label, text, detail) {
  const box = h("pre", {}, text);
  const trouble = new Notice();
  const copyAndTell = async () => {
    const copied = await copy(box);
    if (!copied) return trouble.say(t("web.copy_by_hand"));
    // On the button itself, so that nothing moves.
    act.textContent = t("web.copied");
    announce(t("web.copied"));
    setTimeout(() => act.textContent = t("web.copy"), toldMilliseconds);
  };
  const act = button(t("web.copy"), copyAndTell, { class: "quiet", "aria-label": `${t("web.copy")}: ${label}` });
  const caption = h("span", {}, h("b", {}, label), detail && h("small", {}, detail));
  return h("div", { class: "copyable" }, h("div", {}, caption, act), box, trouble.element);
}

/**
 * @param {Parameters<typeof linkTo>[0]} game
 * @returns {HTMLElement} the link that gives a friend the same game
 */
export function copyableLink(game) {
  if (game.date) return copyable(t("web.daily_link"), linkTo(game));
  return copyable(t("web.challenge_link"), linkTo(game), t("web.challenge_id", { id: game.id ?? "" }));
}
