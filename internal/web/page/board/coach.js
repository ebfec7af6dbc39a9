// The coach's corner: how to begin, and then its answers. It never takes the turns out of sight.

import { button, choice, choose, classes, h, paragraphs, t, useEffect, useScrolling, useState } from "../kit.js";
import { argument } from "../parts/steps.js";
import { Example } from "./help.js";
import { offerNotes } from "./notes.js";

/**
 * One button climbs the ladder of help, and the check comes when there is a mark to check.
 * @param {Board} board
 */
function questionsOf({ commands, ladder }, hasMarks = false) {
  /** @type {Record<string, Maybe<string>>} */
  const labels = { tip: ladder?.label, check: hasMarks && t("web.check_marks"), left: t("web.left") };
  return commands.map((command) => ({ ...command, label: labels[command.name] })).filter(({ label }) => label);
}

/** @param {Session} session whose questions are wanted as buttons */
export function coachTools(session) {
  const { board } = session.game;
  const hasMarks = session.pen.marks.flatMap(Object.values).some((mark) => mark === "in" || mark === "out");
  return questionsOf(board, hasMarks).map(({ name, does, label }) => {
    const notice = name === "tip" && board.ladder?.notice;
    const face = [label, notice && h("small", {}, notice)];
    return button(face, () => session.ask(name), "bare", { key: name, title: does });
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
  const isSilent = answers.length === 0 && !asking;
  const isBeginning = isSilent && guesses === 0 && !board.given;
  const isOpen = Boolean(inForce(game) || asking || isSilent) !== (toggledAt === moment);
  const showsExample = isBeginning && board.example && !choice("seen.example");
  useEffect(() => void (guesses > 0 && board.example && choose("seen.example", "1")), [guesses]);
  const said = useScrolling((element) => {
    const newest = element.querySelector(".answer:last-child");
    if (newest instanceof HTMLElement) element.scrollTop = newest.offsetTop;
  }, [moment]);

  const toggle = () => setToggledAt(toggledAt === moment ? "" : moment);
  const kind = classes("coach card",
    isOpen ? "open" : "folded",
    showsExample && "teaching",
    isSilent && !isBeginning && "idle");
  return h("section", { class: kind, "aria-label": t("web.coach") },
    h("h2", {}, t("web.coach")),
    !isSilent && button(h("span", {}, answers[answers.length - 1]?.message), toggle, "bare fold", {
      "aria-label": t("web.coach"),
      "aria-expanded": isOpen,
    }),
    h("div", { class: "said", ref: said, tabIndex: 0 },
      showsExample && h(Example, { board }),
      isSilent && h("div", { class: "intro" }, paragraphs(!board.given && board.goal, ...board.intro ?? [])),
      // A wide screen has room to say more before any question.
      isSilent && h("div", { class: "primer aside" },
        paragraphs(!showsExample && board.legend),
        h("dl", {}, questionsOf(board).map(({ label, does }) => [h("dt", {}, label), h("dd", {}, does)]))),
      answers.map((answer) => h(Told, { session, answer })),
      asking && h("p", { class: "answer thinking" }, t("ui.thinking"))));
}

/** @param {{session: Session, answer: Answer}} props */
function Told({ session, answer }) {
  const { game } = session;
  const { hint, lead, message, after } = answer;
  const steps = stepsOf(answer);
  const isNewest = answer === inForce(game);
  const isLastDeduction = answer === game.answers.filter(({ fact }) => fact).pop();
  return h("div", { class: classes("answer", isNewest && "newest") },
    !isNewest && after > 0 && h("small", {}, t("web.after_guess", { n: after })),
    hint && after === game.guesses &&
      button(t("ui.use_hint", { guess: hint.guess }), () => session.edit((row) => row.set(hint.guess)), "quiet"),
    paragraphs(lead),
    steps.length > 0 ? steps.map(argument) : paragraphs(message),
    isLastDeduction && offerNotes(session, game.board.notes?.deduced, () => t("web.to_notes")));
}
