// Forms. A field shows a value and reports a change; its view keeps the value, mostly with useKept.

import { h } from "preact";

/**
 * @template Value
 * @typedef {{label: string, value: Value, set: (value: Value) => void}} Field
 */
/** @typedef {import("preact").InputHTMLAttributes<HTMLInputElement>} InputAttributes */

/** For an input whose text is no prose. */
export const asCode = /** @type {const} */ ({
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: false,
});

/** @param {Parent<{submit: () => unknown, class?: string}>} props of a form that acts in place of loading a page */
export function Form({ submit, class: kind = "stack", children }) {
  return h("form", {
    class: kind,
    noValidate: true,
    onSubmit(/** @type {Event} */ event) {
      event.preventDefault();
      submit();
    },
    // The Enter that ends a composition belongs to the input method. Safari marks it by its code alone.
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
    },
  }, children);
}

/** @param {Field<string> & {input?: InputAttributes}} props of a line of text, which is a code unless `input` says more */
export function TextField({ label, value, set, input }) {
  return h("label", { class: "field" },
    h("span", {}, label),
    h("input", { ...asCode, ...input, value, onInput: (/** @type {On<HTMLInputElement>} */ e) => set(e.currentTarget.value) }));
}

/** @param {Field<string> & {options: string[], name: (option: string) => string}} props */
export function Select({ label, value, set, options, name }) {
  return h("label", { class: "field" },
    h("span", {}, label),
    h("select", { value, onChange: (/** @type {On<HTMLSelectElement>} */ e) => set(e.currentTarget.value) },
      options.map((option) => h("option", { value: option }, name(option)))));
}

/** @param {Field<boolean>} props */
export function Check({ label, value, set }) {
  const onChange = (/** @type {On<HTMLInputElement>} */ e) => set(e.currentTarget.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked: value, onChange }), label);
}

/**
 * A few options side by side, of which one is chosen.
 * @param {Field<string | undefined> & {options: string[], name: (option: string) => string, caption?: Children}} props
 */
export function Choice({ label, value, set, options, name, caption = label }) {
  return h("div", { class: "choice", role: "radiogroup", "aria-label": label },
    h("b", {}, caption),
    h("div", {}, options.map((option) => h("label", {},
      h("input", { type: "radio", name: label, value: option, checked: option === value, onChange: () => set(option) }),
      h("span", {}, name(option))))));
}
