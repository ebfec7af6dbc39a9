import { announce, aside, button, h, icon, Notice, t, useLater, useRef, useState } from "../kit.js";

const toldMilliseconds = 4000;

/**
 * @param {HTMLElement} box
 * @returns {Promise<boolean>} whether its text reached the clipboard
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
 * @param {ShareData} data
 * @returns {Promise<boolean>} whether the share sheet was shown, even if the player then closed it
 */
export async function offerToShare(data) {
  try {
    // eslint-disable-next-line old/scripts -- without it, this throws
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Shows a text with a button that hands it to the share sheet, or else copies it.
 * @param {{text: string, label: string, caption?: string, onlyCopies?: boolean}} props
 */
export function Share({ text, label, caption, onlyCopies }) {
  const box = useRef(/** @type {HTMLPreElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  useLater(toldMilliseconds, () => outcome === "copied" && setOutcome(""), [outcome]);
  const share = async () => {
    if (!onlyCopies && await offerToShare({ text })) return;
    if (!box.current || !await copy(box.current)) return setOutcome("selected");
    setOutcome("copied");
    announce(t("web.copied"));
  };
  return h("div", { class: "share stack" },
    button([icon("share"), outcome === "copied" ? t("web.copied") : label], share, "primary"),
    outcome === "selected" && h(Notice, { said: t("web.copy_by_hand") }),
    h("pre", { ref: box }, text),
    aside(caption));
}
