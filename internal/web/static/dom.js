/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Children are added as text or nodes, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 * @returns {Parent}
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return parent;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [kind]
 * @returns {HTMLButtonElement}
 */
export function button(label, action, kind) {
  const element = h("button", { type: "button", class: kind }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes a form that acts in place of loading a page.
 * @param {string} kind
 * @param {() => unknown} action
 * @param {Child[]} children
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
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @returns {HTMLInputElement}
 */
export function codeInput(attributes) {
  return h("input", { autocomplete: "off", autocapitalize: "characters", autocorrect: "off", spellcheck: "false", ...attributes });
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} [chosen]
 * @returns {HTMLSelectElement}
 */
export function select(options, chosen) {
  return h("select", {}, ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 * @returns {HTMLLabelElement}
 */
export function field(label, control) {
  if (control.type === "checkbox") return h("label", { class: "check" }, control, label);
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * Says something to a screen reader, once.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

/**
 * Makes a place for a message, and a function that shows one there and reads it out.
 * @returns {{element: HTMLElement, say: (text: string, ...extras: Child[]) => void, fail: (error: unknown) => void}}
 */
export function notice() {
  const element = h("p", { class: "notice" });
  /** @type {(text: string, ...extras: Child[]) => void} */
  const say = (text, ...extras) => {
    fill(element, text && h("span", {}, text), ...extras).classList.remove("problem");
    if (text) announce(text);
  };
  return {
    element,
    say,
    fail(error) {
      say(error instanceof Error ? error.message : String(error));
      element.classList.add("problem");
    },
  };
}

/**
 * Makes a bar of a chart, whose figure stands beside it as text.
 * @param {number} share from 0 to 1
 * @param {Child[]} labels
 * @returns {HTMLElement}
 */
export function bar(share, ...labels) {
  const element = h("span", { class: "bar" }, h("i"), ...labels);
  element.style.setProperty("--share", String(share));
  return element;
}
