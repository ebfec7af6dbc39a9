// What views are laid out with.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "./announcer.js";
import { useAttempt, useKept } from "./hooks.js";

/** @param {Parent<{title: string, about?: string, class?: string}>} props of a view that is read from the top down */
export function Sheet({ title, about, class: kind = "", children }) {
  return h("section", { class: `sheet ${kind}` },
    h("div", { class: "lead" }, h("h1", { tabIndex: -1 }, title), about && h("p", { class: "aside" }, about)),
    children);
}

/** @param {Parent<{title?: string, class?: string}>} props */
export function Card({ title, class: kind = "", children }) {
  return h("div", { class: `card stack ${kind}` }, title && h("h2", {}, title), children);
}

/** @param {Parent<{name: string, title: Children}>} props of a card that unfolds, and stays as it was left */
export function Panel({ name, title, children }) {
  const [open, setOpen] = useKept(`open.${name}`, false);
  const onToggle = (/** @type {On<HTMLDetailsElement>} */ event) => setOpen(event.currentTarget.open);
  return h("details", { class: "card", open, onToggle },
    h("summary", {}, title),
    h("div", { class: "stack" }, children));
}

/**
 * @param {Children} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {import("preact").ButtonHTMLAttributes<HTMLButtonElement> & Record<`data-${string}`, unknown>} [attributes]
 * @returns {import("preact").VNode<any>}
 */
export function button(label, onClick, attributes) {
  return h("button", { type: "button", onClick, ...attributes }, label);
}

/**
 * Makes a link to a view, which looks like a button.
 * @param {string} label
 * @param {string} fragment
 */
export function link(label, fragment, kind = "") {
  return h("a", { class: `button ${kind}`, href: `#${fragment}` }, label);
}

/** @param {(string | undefined)[]} texts those that are empty are left out */
export function paragraphs(texts) {
  return texts.map((text) => text && h("p", {}, unbroken(text)));
}

/** @param {string} text in which no line is to end inside a date, or a range such as 0–9 */
export function unbroken(text) {
  return text.split(/(\w–\w|\d{4}-\d\d-\d\d)/).map((part, i) => i % 2 === 1 ? h("span", { class: "unbroken" }, part) : part);
}

/** A bar at the top of the page, which shows once a wait is long enough to notice. */
export function Progress() {
  return h("div", { class: "progress" });
}

/**
 * A message, which is brought into view and read out. `h(Notice, attempt, …remedies)` shows how an attempt stands.
 * @param {Parent<{busy?: boolean, said?: string, error?: {message: string}}>} props
 */
export function Notice({ busy, said, error, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const text = error?.message ?? said;
  useLayoutEffect(() => {
    if (text) announce(text);
    element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  if (busy) return h(Progress, {});
  return text ? h("div", { class: error ? "notice problem" : "notice", ref: element }, h("p", {}, text), children) : null;
}

/**
 * Lists things that one tap begins.
 * @param {{offers: {name: string, about?: string, extra?: Children, begin: () => Promise<void>}[], class?: string}} props
 */
export function Offers({ offers, class: kind = "" }) {
  const attempt = useAttempt();
  const items = offers.map(({ name, about, extra, begin }) =>
    h("li", {}, button([h("b", {}, name), about && h("small", {}, about), extra], () => attempt.run(begin))));
  return h("div", { class: "stack" }, h("ul", { class: `offers ${kind}` }, items), h(Notice, attempt));
}
