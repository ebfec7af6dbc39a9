// What the coach makes of the record, and what it asks about it.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { button, Card, Notice, paragraphs, unbroken } from "../parts/sheet.js";
import { Explanation } from "../parts/steps.js";
import { Reviewed } from "../views/review.js";
import { bodyOf, change, read, told, usePosted } from "./record.js";

/** @param {{question: NonNullable<Solution["question"]>, source: {base: Told, written: Written}}} props */
export function Question({ question: { message, answers }, source: { base, written } }) {
  const attempt = useAttempt();
  useLayoutEffect(() => announce(message), [message]);
  const choices = answers.map(({ label, skip = [], ...answer }) =>
    button(label, () => attempt.run(() => read({ ...written, ...answer, skip: [...written.skip ?? [], ...skip] }, base))));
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
  const [opened, open] = useKept("more", { route: "", about: "" });
  useLayoutEffect(() => {
    if (turns.length > 0 && !solution.question) announce(ending ?? solution.text.join(" "));
  }, [about]);
  if (turns.length === 0) return null;

  const hasSteps = !solution.present_only;
  return h("div", { class: "stack" },
    h(Card, {},
      ending ? h("h2", {}, ending) : [h(candidates > 1 ? "p" : "h2", {}, first), paragraphs(rest)],
      !ending && assumptions?.map((assumption) => h("p", { class: "aside" }, unbroken(assumption))),
      h("div", { class: "actions" },
        ending && button(t("ui.again"), startAgain, { class: "primary" }),
        fitsWith.map(relaxing),
        hasSteps && !ending && button(t("web.explain"), () => open({ route: "solve", about })),
        hasSteps && candidates > 0 && button(t("ui.review"), () => open({ route: "review", about })))),
    opened.about === about && h(More, { route: opened.route, solution }));
}

/** @param {{route: string, solution: Solution}} props of the steps, or of the review */
function More({ route, solution: { turns, look } }) {
  /** @type {{answer?: Solution & Review, error?: Error}} */
  const { answer, error } = usePosted(route, { ...bodyOf(told()), explain: true });
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => box.current?.querySelector("h2")?.scrollIntoView({ block: "center" }), [route, Boolean(answer)]);
  if (!answer) return h(Notice, { busy: !error, error });
  return h("div", { ref: box }, route === "review"
    ? h(Reviewed, { review: answer, look })
    : h(Card, { title: t("web.steps") },
      h(Explanation, { steps: answer.steps ?? [], turns, look }),
      h("b", {}, answer.conclusion)));
}
