// What the page keeps in the browser. If storage is refused or full, it lasts until the page is closed.
// The page is drawn again whenever anything is kept, by this tab or another.

import { outdated, redraw } from "./news.js";

/** All tabs share these, and they outlive the tab. Everything else is one tab's own. */
const shared = ["lang", "show", "seen", "assistant", "rooms", "learn", "site"];

/** @type {Map<string, string>} */
const unstored = new Map();

addEventListener("storage", ({ key }) => key === "moo.lang" || key === "moo.show" ? outdated.tell() : redraw());

/** @param {string} name */
function storageFor(name) {
  return shared.includes(name.split(".")[0]) ? localStorage : sessionStorage;
}

/** @param {string} name */
export function choice(name) {
  try {
    return unstored.get(name) ?? storageFor(name).getItem(`moo.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @type {(name: string, value: string) => void} "" forgets it */
export function choose(name, value) {
  try {
    if (value) storageFor(name).setItem(`moo.${name}`, value);
    else storageFor(name).removeItem(`moo.${name}`);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
  redraw();
}

/** @type {<Value>(name: string, otherwise: Value) => Value} */
export function kept(name, otherwise) {
  try {
    return JSON.parse(choice(name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {(name: string, value: unknown) => void} undefined forgets it */
export function keep(name, value) {
  choose(name, JSON.stringify(value) ?? "");
}

/**
 * A field that outlasts a reload, and a look at another view.
 * @type {<Value>(name: string, otherwise: Value) => Field<Value> & {forget(): void}}
 */
export function keptField(name, otherwise) {
  return {
    get value() {
      return kept(name, otherwise);
    },
    set: (value) => keep(name, value),
    forget: () => keep(name, undefined),
  };
}

/**
 * A choice of how all answers are worded.
 * @type {(name: "lang" | "show", otherwise?: string) => Field<string>}
 */
export function preference(name, otherwise = "") {
  return {
    value: choice(name) || otherwise,
    set(value) {
      choose(name, value);
      outdated.tell();
    },
  };
}
