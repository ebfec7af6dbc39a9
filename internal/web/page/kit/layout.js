// What views are laid out with.

import { h } from "preact";
import { keptField } from "../core/storage.js";
import { joined } from "../core/words.js";

/** @param {Maybe<string>[]} names */
export const classes = (...names) => joined(" ", ...names);

/** @param {string} kind a class of layout.css */
const box = (kind) => (/** @type {Children[]} */ ...children) => h("div", { class: kind }, ...children);

export const stack = box("stack");
export const actions = box("actions");
export const pair = box("pair");

/** A bar at the top of the page, which shows once a wait is long enough to notice. */
export const progress = box("progress");

/** @param {string} text in which no line is to end inside a date, or a range such as 0–9 */
export function unbroken(text) {
  const parts = text.split(/(\w–\w|\d{4}-\d\d-\d\d)/);
  return parts.map((part, i) => i % 2 === 1 ? h("span", { class: "unbroken" }, part) : part);
}

/** @param {Maybe<string>[]} texts those that are empty are left out */
export const paragraphs = (...texts) => texts.map((text) => text && h("p", {}, unbroken(text)));

/** @param {Maybe<string>} text */
export const aside = (text) => text && h("p", { class: "aside" }, unbroken(text));

/** @param {string} text what a screen reader is told in place of what is drawn */
export const unseen = (text) => h("span", { class: "unseen" }, text);

/** @param {string} title of a view, which takes the focus when that opens */
export const heading = (title) => h("h1", { tabIndex: -1 }, unbroken(title));

/** @param {Parent<{title: string, about?: string, class?: string}>} props of a view that is read from the top down */
export function Sheet({ title, about, class: kind, children }) {
  return h("section", { class: classes("sheet", kind) },
    h("div", { class: "lead" }, heading(title), aside(about)),
    children);
}

/** @param {Parent<{title?: string, class?: string}>} props */
export function Card({ title, class: kind, children }) {
  return h("div", { class: classes("card stack", kind) }, title && h("h2", {}, title), children);
}

/**
 * A card that unfolds, and stays as it was left.
 * @type {(name: string, title: Children, ...children: Children[]) => Children}
 */
export function panel(name, title, ...children) {
  const isOpen = keptField(`open.${name}`, false);
  const onToggle = (/** @type {On<HTMLDetailsElement>} */ event) => isOpen.set(event.currentTarget.open);
  return h("details", { class: "card", open: isOpen.value, onToggle },
    h("summary", {}, title),
    stack(...children));
}

/** @type {(label: Children, onClick: () => unknown, kind?: string, attributes?: Attributes) => Children} */
export function button(label, onClick, kind = "", attributes = {}) {
  return h("button", { type: "button", class: kind, onClick, ...attributes }, label);
}

/**
 * A link to a view, which looks like a button.
 * @type {(label: string, fragment: string, kind?: string) => Children}
 */
export function link(label, fragment, kind = "") {
  return h("a", { class: classes("button", kind), href: `#${fragment}` }, label);
}
