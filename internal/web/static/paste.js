import { Refusal } from "./api.js";
import { button, h, Notice, waitFor } from "./dom.js";
import { field, form, remembered } from "./forms.js";
import { AssistantRecord } from "./record.js";
import { t } from "./words.js";

/**
 * Makes the box that a whole record is pasted into. Only the player ever writes in it.
 * @param {AssistantRecord} record
 * @param {(refused: boolean) => void} outcome
 * @param {() => void} taken
 * @returns {HTMLElement}
 */
export function pasteBox(record, outcome, taken) {
  const box = remembered("assistant.paste", h("textarea", { rows: 4, spellcheck: "false", placeholder: "1234 1A2B\n5678 0A1B" }));
  const trouble = new Notice();
  let reading = false;

  /** @type {(onto: typeof AssistantRecord.emptied | undefined, choices?: {clues?: string, length?: number}) => Promise<void>} */
  const read = async (onto, choices) => {
    if (!box.value.trim()) return trouble.fail(t("web.paste_empty"));
    if (reading) return;
    reading = true;
    trouble.say("");
    try {
      await waitFor(record.read({ text: box.value, ...choices }, onto));
      outcome(false);
      taken();
    } catch (error) {
      outcome(true);
      // Where the server asks what was meant, each of its choices is a button.
      const { orders = [], lengths = [] } = error instanceof Refusal ? error.failure : {};
      trouble.fail(error,
        ...orders.map((clues) => button(t(`web.order_${clues}`), () => read(onto, { ...choices, clues }))),
        ...lengths.map((length) => button(t("web.length_of", { length }), () => read(onto, { ...choices, length }))));
    }
    reading = false;
  };
  box.addEventListener("input", () => {
    if (trouble.element.hasChildNodes()) outcome(false);
    trouble.say("");
  });
  return form("card stack paste", () => read(AssistantRecord.emptied), field(t("web.paste"), box),
    h("div", { class: "actions" }, h("button", {}, t("web.paste_read")), button(t("web.paste_add"), () => read(undefined), { class: "append" })), trouble.element);
}
