import { button, card, fill, h, Notice, paragraphs, unbroken } from "./dom.js";
import { AssistantRecord } from "./record.js";
import { reviewed } from "./review.js";
import { explanation } from "./steps.js";
import { t } from "./words.js";

/**
 * Shows what the coach makes of the assistant's record.
 * @param {AssistantRecord} record
 * @param {ClueStyle} style
 * @param {() => void} startAgain
 * @returns {HTMLElement | false}
 */
export function findings(record, style, startAgain) {
  const { solution, refusal, told } = record;
  const trouble = new Notice();
  if (refusal) {
    trouble.fail(refusal, refusal.temporary && button(t("web.retry"), () => record.solve(), { class: "quiet" }));
    return trouble.element;
  }
  if (!solution) return h("p", { class: "card thinking" }, t("ui.thinking"));
  if (solution.turns.length === 0) return false;

  const more = h("div", { class: "stack" });
  /** @type {(label: string, load: () => Promise<HTMLElement>) => HTMLElement} */
  const offer = (label, load) => button(label, () => trouble.attempt(async () => {
    fill(more, await load()).firstElementChild?.querySelector("h2")?.scrollIntoView({ block: "center" });
  }));
  const explain = offer(t("web.explain"), async () => {
    /** @type {Solution} */
    const { steps, conclusion = "" } = await AssistantRecord.ask("solve", told, { explain: true });
    return card(t("web.steps"), explanation(steps ?? [], solution.turns, style), h("p", {}, h("b", {}, conclusion)));
  });
  const review = offer(t("ui.review"), async () => reviewed(await AssistantRecord.ask("review", told), style));
  const actions = h("div", { class: "actions" },
    solution.solved ? button(t("ui.again"), startAgain, { class: "primary" }) : explain,
    solution.candidates > 0 && review);
  return h("div", { class: "stack" }, h("div", { class: "card stack" }, ...said(solution), actions, trouble.element), more);
}

/**
 * @param {Solution} solution
 * @returns {HTMLElement[]} its sentences, with a heading once there is nothing more to guess
 */
function said({ ending, text, candidates, assumptions }) {
  if (ending) return [h("h2", {}, ending)];
  const [first, ...rest] = text;
  return [
    h(candidates > 1 ? "p" : "h2", {}, first),
    ...paragraphs(rest),
    ...(assumptions ?? []).map((assumption) => h("p", { class: "aside" }, ...unbroken(assumption))),
  ];
}
