// The coach's corner: how to begin, and then its answers. It never takes the turns out of sight.

import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { choice, choose } from "../core/storage.js";
import { t } from "../core/words.js";
import { button, paragraphs } from "../parts/sheet.js";
import { argument } from "../parts/steps.js";
import { edit } from "./entry.js";
import { Example } from "./help.js";
import { offerNotes } from "./notes.js";

/** @typedef {import("../core/session.js").Session} Session */

/**
 * One button climbs the ladder of help, and the check comes when there is a mark to check.
 * @param {Board} board
 * @param {Marks[]} marks
 */
function questionsOf({ commands, ladder }, marks = []) {
  const hasMarks = marks.some((line) => Object.values(line).some((mark) => mark === "in" || mark === "out"));
  /** @type {Record<string, string | undefined>} */
  const labels = { tip: ladder?.label, check: hasMarks ? t("web.check_marks") : undefined, left: t("web.left") };
  return commands.map(({ name, does }) => ({ name, does, label: labels[name] })).filter(({ label }) => label);
}

/** @param {Session} session whose questions are wanted as buttons */
export function coachTools(session) {
  const { board } = session.game;
  return questionsOf(board, session.marks).map(({ name, does, label }) => {
    const notice = name === "tip" && board.ladder?.notice;
    const face = [label, notice && h("small", { class: "aside" }, notice)];
    return button(face, () => session.ask(name), { key: name, title: does });
  });
}

/** @param {Game} game whose last answer is wanted, unless a guess has followed it */
function inForce({ answers, guesses, board }) {
  const last = answers[answers.length - 1];
  return board.prompt && last?.after === guesses ? last : undefined;
}

/** @param {Answer | undefined} answer of whose steps only the new ones are wanted */
function stepsOf(answer) {
  return answer?.fact?.steps?.filter(({ told }) => !told) ?? [];
}

/** @param {Game} game whose turns and symbols to light are wanted */
export function stepsInForce(game) {
  const answer = inForce(game);
  return answer?.nudge ? [{ turns: answer.nudge.turns, text: answer.message }] : stepsOf(answer);
}

/**
 * Where there is no column for it, it folds to a line once the game has moved on.
 * @param {{session: Session}} props
 */
export function Coach({ session }) {
  const { game, asking } = session;
  const { answers, guesses, board } = game;
  const moment = `${answers.length} ${guesses} ${asking}`;
  const [toggledAt, setToggledAt] = useState("");
  const said = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isBeginning = guesses === 0 && answers.length === 0 && !asking;
  const isOpen = Boolean(inForce(game) || asking || isBeginning) !== (toggledAt === moment);
  const toggle = () => setToggledAt(toggledAt === moment ? "" : moment);
  const isFirstGame = !choice("seen.example");
  useEffect(() => void (guesses > 0 && board.example && choose("seen.example", "1")), [guesses]);
  useLayoutEffect(() => {
    const { current } = said;
    const newest = current?.querySelector(".answer:last-child");
    if (!current || !(newest instanceof HTMLElement)) return;
    const show = () => current.scrollTop = newest.offsetTop;
    const observer = new ResizeObserver(show);
    show();
    observer.observe(current);
    return () => observer.disconnect();
  }, [moment]);

  const isSilent = answers.length === 0 && !asking;
  const showsExample = isBeginning && isFirstGame && board.example && !board.given;
  const hasIntro = isBeginning && !board.given;
  const kind = !isSilent ? "" : showsExample ? "teaching" : hasIntro ? "" : "idle";
  return h("section", { class: `coach ${kind} ${isOpen ? "open" : "folded"}`, "aria-label": t("web.coach") },
    h("h2", {}, t("web.coach")),
    !isSilent && button(h("span", {}, answers[answers.length - 1]?.message), toggle, {
      class: "fold",
      "aria-label": t("web.coach"),
      "aria-expanded": isOpen,
    }),
    h("div", { class: "said", ref: said, tabIndex: 0 },
      showsExample && h(Example, { board }),
      isSilent && h("div", { class: "intro" }, paragraphs([board.given ? "" : board.goal, ...board.intro ?? []])),
      isSilent && h(Primer, { board, withLegend: !showsExample }),
      answers.map((answer) => h(Told, { session, answer })),
      asking && h("p", { class: "answer thinking" }, t("ui.thinking"))));
}

/** @param {{board: Board, withLegend: boolean}} props of what a wide screen has room to say before any question */
function Primer({ board, withLegend }) {
  return h("div", { class: "primer aside" },
    withLegend && paragraphs([board.legend]),
    h("dl", {}, questionsOf(board).map(({ label, does }) => [h("dt", {}, label), h("dd", {}, does)])));
}

/** @param {{session: Session, answer: Answer}} props */
function Told({ session, answer }) {
  const { game } = session;
  const { hint, lead, message, after } = answer;
  const steps = stepsOf(answer);
  const isNewest = answer === inForce(game);
  const isLastDeduction = answer === game.answers.filter(({ fact }) => fact).pop();
  return h("div", { class: isNewest ? "answer newest" : "answer" },
    !isNewest && after > 0 && h("small", {}, t("web.after_guess", { n: after })),
    hint && after === game.guesses &&
      button(t("ui.use_hint", { guess: hint.guess }), () => edit(session, (row) => row.set(hint.guess)), { class: "quiet" }),
    lead && h("p", {}, lead),
    steps.length > 0 ? steps.map(argument) : h("p", {}, message),
    isLastDeduction && offerNotes(session, game.board.notes?.deduced, () => t("web.to_notes")));
}
