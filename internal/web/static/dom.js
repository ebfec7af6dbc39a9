/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Makes an element. Children are added as text or nodes, never as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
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
 * Is like fill, but keeps the children that would look the same, so that none goes from under a finger.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function patch(parent, children) {
  children.forEach((child, i) => {
    const old = parent.children[i];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  for (const old of [...parent.children].slice(children.length)) old.remove();
}

/**
 * @param {Child | Child[]} content
 * @param {(event: MouseEvent) => unknown} action
 * @param {Attributes} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(content, action, attributes) {
  const element = h("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes a link to a view, which looks like a button.
 * @param {string} fragment
 * @param {string} label
 * @returns {HTMLElement}
 */
export function link(fragment, label) {
  return h("a", { class: "button", href: `#${fragment}` }, label);
}

/**
 * Makes a view that is read from the top down.
 * @param {string} title
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function sheet(title, ...children) {
  return h("section", { class: "sheet" }, h("h1", { tabindex: -1 }, title), ...children);
}

/**
 * @param {string} title
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function card(title, ...children) {
  return h("div", { class: "card stack" }, h("h2", {}, title), ...children);
}

/**
 * @param {string[]} texts
 * @returns {HTMLElement[]} one for each that is not empty
 */
export function paragraphs(texts) {
  return texts.filter(Boolean).map((text) => h("p", {}, ...unbroken(text)));
}

/**
 * @param {string} text
 * @returns {Child[]} in which no line ends inside a date, or a range such as 0–9
 */
export function unbroken(text) {
  return text.split(/(\w–\w|\d{4}-\d\d-\d\d)/).map((part, i) => i % 2 === 1 ? h("span", { class: "unbroken" }, part) : part);
}

/**
 * Says something to a screen reader, once.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

/** A place for a message, which is also read out. */
export class Notice {
  constructor() {
    this.element = h("div", { class: "notice" });
    this.isBusy = false;
  }

  /**
   * @param {string} text "" hides the notice
   * @param {Child[]} extras
   */
  say(text, ...extras) {
    fill(this.element, text !== "" && h("p", {}, text), ...extras);
    this.element.classList.remove("problem");
    if (text) announce(text);
  }

  /**
   * @param {unknown} error
   * @param {Child[]} extras
   */
  fail(error, ...extras) {
    this.say(error instanceof Error ? error.message : String(error), ...extras);
    this.element.classList.add("problem");
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Does something that may take a while, and shows why if it fails. Until it is done, more taps do nothing.
   * @param {() => Promise<unknown>} work
   * @param {(error: unknown) => Child[]} [remedies] what to offer beside a failure
   * @returns {Promise<void>}
   */
  async attempt(work, remedies = () => []) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.say("");
    try {
      await waitFor(work());
    } catch (error) {
      this.fail(error, ...remedies(error));
    } finally {
      this.isBusy = false;
    }
  }
}

let waiting = 0;

/**
 * Shows the page's progress bar until a promise is settled.
 * @template Value
 * @param {Promise<Value>} promise
 * @returns {Promise<Value>}
 */
export async function waitFor(promise) {
  waiting += 1;
  document.body.classList.add("waiting");
  try {
    return await promise;
  } finally {
    waiting -= 1;
    document.body.classList.toggle("waiting", waiting > 0);
  }
}
