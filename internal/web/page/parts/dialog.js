import { Fragment, h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../core/words.js";
import { button } from "./sheet.js";

/**
 * A dialog, which is open for as long as it is drawn. Its buttons stay in view while its text scrolls, and each closes it.
 * @param {Parent<{title: string, closed: () => void, choices?: {label: string, action?: () => void}[]}>} props
 *   the first choice is the safe one
 */
export function Dialog({ title, closed, choices = [{ label: t("web.close") }], children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const buttons = choices.map(({ label, action }, i) => button(label, () => {
    close();
    action?.();
  }, { class: i === 0 ? "primary" : "", autofocus: i === 0 }));
  const onClick = (/** @type {Event} */ event) => event.target === dialog.current && close();
  return h("dialog", { ref: dialog, "aria-label": title, onClose: closed, onClick },
    h("div", { class: "stack", tabIndex: 0 }, h("h2", {}, title), children),
    h("div", { class: "actions" }, buttons));
}

/**
 * A button that asks before it does something that can't be undone. Its children say what that means.
 * @param {Parent<{label: string, action: () => void, refusal?: string, class?: string}>} props
 */
export function AskFirst({ label, action, refusal = t("web.cancel"), class: kind, children }) {
  const [isAsking, setAsking] = useState(false);
  const choices = [{ label: refusal }, { label, action }];
  return h(Fragment, {},
    button(label, () => setAsking(true), { class: kind }),
    isAsking && h(Dialog, { title: label, choices, closed: () => setAsking(false) }, children));
}
