// The controls of a form. Each shows a Field, which is mostly a keptField.

import { h } from "preact";
import { useState } from "preact/hooks";

/** For an input whose text is no prose. */
export const asCode = /** @type {const} */ ({
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: false,
});

/** @type {<Value>(initial: Value) => Field<Value>} A field that lasts as long as its component. */
export function useField(initial) {
  const [value, set] = useState(initial);
  return { value, set };
}

/** @type {<Whole, Value>(whole: Field<Whole>, name: keyof Whole, otherwise: Value) => Field<Value>} */
export function partOf(whole, name, otherwise) {
  return {
    value: /** @type {typeof otherwise} */ (whole.value[name]) ?? otherwise,
    set: (value) => whole.set({ ...whole.value, [name]: value }),
  };
}

/** @param {Field<string>} field whose control is to have these attributes */
export function bound({ value, set }) {
  return { value, onInput: (/** @type {On<{value: string}>} */ event) => set(event.currentTarget.value) };
}

/** @type {(label: string, control: Children) => Children} */
export function labelled(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * A line of text, which is a code unless the attributes say more.
 * @type {(label: string, field: Field<string>, attributes?: Attributes) => Children}
 */
export function textBox(label, field, attributes) {
  return labelled(label, h("input", { ...asCode, ...bound(field), ...attributes }));
}

/** @type {(label: string, field: Field<string>, options: string[], name: (option: string) => string) => Children} */
export function select(label, field, options, name) {
  const items = options.map((value) => h("option", { value }, name(value)));
  return labelled(label, h("select", bound(field), items));
}

/** @type {(label: string, field: Field<boolean>) => Children} */
export function check(label, { value, set }) {
  return h("label", { class: "check spread" },
    h("input", { type: "checkbox", checked: value, onChange: () => set(!value) }),
    label);
}
