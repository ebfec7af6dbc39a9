// What the coach makes of the record, and what it asks about it.

import {
  actions, announce, aside, button, Card, h, keptField, Notice, paragraphs, stack, t, useAttempt, useElement, useLayoutEffect,
} from "../kit.js";
import { Explanation } from "../parts/steps.js";
import { Reviewed } from "../views/review.js";
import { bodyOf, change, read, told, usePosted } from "./record.js";

/** The route of the steps or of the review, if one was asked for, and the record that it was about. */
const opened = keptField("more", { route: "", about: "" });

/** @param {{question: NonNullable<Solution["question"]>, source: {base: Told, written: Written}}} props */
export function Question({ question: { message, answers }, source: { base, written } }) {
  const attempt = useAttempt();
  useLayoutEffect(() => announce(message), [message]);
  const choices = answers.map(({ label, skip = [], ...answer }) => {
    const answered = { ...written, ...answer, skip: [...written.skip ?? [], ...skip] };
    return button(label, () => attempt.run(() => read(answered, base)));
  });
  return h(Card, { class: "question" }, h("p", {}, message), choices, h(Notice, attempt));
}

/** @param {string} flags such as "--repeats --leading-zero", which one tap allows */
function relaxing(flags) {
  const names = flags.split(" ").map((flag) => flag.slice(2).replace("-", "_"));
  const allowed = Object.fromEntries(names.map((name) => [name, true]));
  const label = names.map((name) => t(`web.allow_${name}`)).join(" + ");
  return button(label, () => change({ rules: { ...told().rules, ...allowed } }));
}

/** @param {{solution: Solution, startAgain: () => void}} props */
export function Findings({ solution, startAgain }) {
  const { turns, candidates, ending, text: [first, ...rest], assumptions, fits_with: fitsWith = [] } = solution;
  const about = JSON.stringify(told());
  useLayoutEffect(() => {
    if (turns.length > 0 && !solution.question) announce(ending ?? solution.text.join(" "));
  }, [about]);
  const hasSteps = !solution.present_only;
  return turns.length > 0 && stack(
    h(Card, { title: ending },
      !ending && [h(candidates > 1 ? "p" : "h2", {}, first), paragraphs(...rest), assumptions?.map(aside)],
      actions(
        ending && button(t("ui.again"), startAgain, "primary"),
        fitsWith.map(relaxing),
        hasSteps && !ending && button(t("web.explain"), () => opened.set({ route: "solve", about })),
        hasSteps && candidates > 0 && button(t("ui.review"), () => opened.set({ route: "review", about })))),
    opened.value.about === about && h(More, { route: opened.value.route, solution }));
}

/** @param {{route: string, solution: Solution}} props of the steps, or of the review */
function More({ route, solution: { turns, look } }) {
  /** @type {Asked<Solution & Review>} */
  const { answer, error } = usePosted(route, { ...bodyOf(told()), explain: true });
  const ref = useElement((box) => {
    box.querySelector("h2")?.scrollIntoView({ block: "center" });
  }, [route, Boolean(answer)]);
  if (!answer) return h(Notice, { busy: !error, error });
  return h("div", { ref }, route === "review"
    ? h(Reviewed, { review: answer, look })
    : h(Card, {},
      h(Explanation, { steps: answer.steps ?? [], turns, look }),
      h("b", {}, answer.conclusion)));
}
