// iOS has <dialog> only from 15.4.

import { button, h } from "./dom.js";
import { t } from "./words.js";

/** @type {(() => void) | undefined} */
let close;

export function closeDialog() {
  close?.();
}

/** @returns {boolean} */
export function dialogIsOpen() {
  return close !== undefined;
}

/**
 * Shows a dialog, whose buttons stay in view while its text scrolls. Each of them closes it.
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {{label: string, action?: () => void}[]} [choices] the first is the safe one
 */
export function openDialog(title, content, choices = [{ label: t("web.close") }]) {
  closeDialog();
  const opener = document.activeElement;
  const page = document.querySelectorAll("header, main");
  const buttons = choices.map(({ label, action }, i) => button(label, () => {
    closeDialog();
    action?.();
  }, { class: i === 0 && "primary" }));
  const text = h("div", { class: "stack", tabindex: 0, role: "document" }, h("h2", {}, title), ...content);
  const dialog = h("div", { class: "dialog", role: "dialog", "aria-modal": "true", "aria-label": title },
    text,
    h("div", { class: "actions" }, ...buttons));
  const backdrop = h("div", { class: "backdrop", tabindex: -1 }, dialog);

  backdrop.addEventListener("click", (event) => event.target === backdrop && closeDialog());
  backdrop.addEventListener("keydown", (event) => {
    if (event.key === "Escape") closeDialog();
    if (event.key !== "Tab") return;
    event.preventDefault();
    const stops = [text, ...buttons];
    const step = event.shiftKey ? stops.length - 1 : 1;
    stops[(stops.findIndex((stop) => stop === document.activeElement) + step) % stops.length].focus();
  });
  close = () => {
    close = undefined;
    backdrop.remove();
    page.forEach((part) => part.removeAttribute("aria-hidden"));
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  document.body.append(backdrop);
  buttons[0].focus();
  page.forEach((part) => part.setAttribute("aria-hidden", "true"));
}

/**
 * Asks before something that can't be undone.
 * @param {string} label
 * @param {string} meaning
 * @param {() => void} action
 * @param {string} [refusal] the label of the other choice
 */
export function askFirst(label, meaning, action, refusal = t("web.cancel")) {
  openDialog(label, [h("p", {}, meaning)], [{ label: refusal }, { label, action }]);
}
