import { h } from "./dom.js";
import { keep, kept } from "./storage.js";
import { t } from "./words.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * Makes a form that acts in place of loading a page.
 * @param {string} kind
 * @param {() => unknown} action
 * @param {import("./dom.js").Child[]} children
 * @returns {HTMLFormElement}
 */
export function form(kind, action, ...children) {
  const element = h("form", { class: kind, novalidate: true }, ...children);
  // The Enter that ends a composition belongs to the input method. Safari marks it by its code alone.
  let composing = false;
  element.addEventListener("compositionstart", () => composing = true);
  element.addEventListener("compositionend", () => composing = false);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!composing) action();
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
  return element;
}

/**
 * @param {import("./dom.js").Attributes} [attributes]
 * @returns {HTMLInputElement}
 */
export function codeInput(attributes) {
  return h("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    ...attributes,
  });
}

/**
 * @param {number} min
 * @returns {HTMLInputElement}
 */
export function numberInput(min) {
  return h("input", { type: "number", inputmode: "numeric", min });
}

/** @returns {HTMLInputElement} */
export function checkbox() {
  return h("input", { type: "checkbox" });
}

/**
 * @param {string[]} values
 * @param {(value: string) => string} label
 * @param {string} [chosen]
 * @returns {HTMLSelectElement}
 */
export function select(values, label, chosen) {
  return h("select", {}, ...values.map((value) => h("option", { value, selected: value === chosen }, label(value))));
}

/**
 * @param {Offer[]} games
 * @returns {HTMLSelectElement}
 */
export function gameSelect(games) {
  return select(games.map(({ name }) => name), (name) => t(`game.${name}`));
}

/**
 * @param {string} label
 * @param {Control} control
 * @returns {HTMLLabelElement}
 */
export function field(label, control) {
  if (control.type === "checkbox") return h("label", { class: "check" }, control, label);
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {HTMLInputElement} control
 * @returns {string | number | boolean | undefined} undefined if it is empty
 */
export function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.value.trim() === "") return undefined;
  if (control.type !== "number") return control.value;
  // Any number that a route can read as an integer will do, since it words the refusal.
  return Math.max(Math.min(Math.trunc(Number(control.value)), 1e6), -1);
}

/**
 * @param {HTMLInputElement} control
 * @param {unknown} value
 */
export function setValue(control, value) {
  if (control.type === "checkbox") control.checked = Boolean(value);
  else control.value = String(value ?? "");
}

/**
 * Makes a control keep what is in it through a reload, a change of language and a look at another view.
 * @template {Control} Kind
 * @param {string} name
 * @param {Kind} control
 * @returns {Kind}
 */
export function remembered(name, control) {
  const property = control.type === "checkbox" ? "checked" : "value";
  Reflect.set(control, property, kept(name, Reflect.get(control, property)));
  for (const event of ["input", "change"]) {
    control.addEventListener(event, () => keep(name, Reflect.get(control, property)));
  }
  return control;
}

/**
 * Makes a card that unfolds, and stays as it was left.
 * @param {string} name
 * @param {import("./dom.js").Child} title
 * @param {HTMLElement} content
 * @returns {HTMLDetailsElement}
 */
export function panel(name, title, content) {
  const element = h("details", { class: "card", open: kept(`open.${name}`, false) }, h("summary", {}, title), content);
  element.addEventListener("toggle", () => keep(`open.${name}`, element.open));
  return element;
}
