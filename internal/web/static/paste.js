import { Refusal } from "./api.js";
import { button, h, Notice } from "./dom.js";
import { field, form, remembered } from "./forms.js";
import { AssistantRecord } from "./record.js";
import { t } from "./words.js";

/** @typedef {{clues?: string, length?: number}} Meaning what the player has said of a record that can be read in several ways */

const example = "1234 1A2B\n5678 0A1B";

/**
 * @param {unknown} error
 * @param {(meaning: Meaning) => void} choose
 * @returns {HTMLElement[]} a button for each choice, where the server asks what was meant
 */
function meanings(error, choose) {
  const { orders = [], lengths = [] } = error instanceof Refusal ? error.failure : {};
  return [
    ...orders.map((clues) => button(t(`web.order_${clues}`), () => choose({ clues }))),
    ...lengths.map((length) => button(t("web.length_of", { length }), () => choose({ length }))),
  ];
}

/**
 * Makes the box that a whole record is pasted into. Only the player ever writes in it.
 * @param {AssistantRecord} record
 * @param {(refused: boolean) => void} outcome
 * @param {() => void} taken
 * @returns {HTMLElement}
 */
export function pasteBox(record, outcome, taken) {
  const box = remembered("assistant.paste", h("textarea", { rows: 4, spellcheck: "false", placeholder: example }));
  const trouble = new Notice();

  /** @type {(onto?: typeof AssistantRecord.emptied, meaning?: Meaning) => void} */
  const read = (onto, meaning) => {
    if (!box.value.trim()) return trouble.fail(t("web.paste_empty"));
    const send = async () => {
      await record.read({ text: box.value, ...meaning }, onto);
      outcome(false);
      taken();
    };
    trouble.attempt(send, (error) => {
      outcome(true);
      return meanings(error, (more) => read(onto, { ...meaning, ...more }));
    });
  };
  box.addEventListener("input", () => {
    if (trouble.element.hasChildNodes()) outcome(false);
    trouble.say("");
  });
  return form("card stack paste", () => read(AssistantRecord.emptied),
    field(t("web.paste"), box),
    h("div", { class: "actions" },
      h("button", {}, t("web.paste_read")),
      button(t("web.paste_add"), () => read(), { class: "append" })),
    trouble.element);
}
