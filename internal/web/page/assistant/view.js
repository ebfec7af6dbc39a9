// Help with a game that is played elsewhere. record.js holds what was told; this draws it.

import { aside, button, classes, get, h, heading, keptField, Notice, post, t, useElement } from "../kit.js";
import { heads, TurnRow } from "../parts/tiles.js";
import { Findings, Question } from "./findings.js";
import { EditTurn, nextDraft, NextTurn } from "./forms.js";
import { bodyOf, change, earlier, emptied, reading, singleOf, singles, told, undo, usePosted } from "./record.js";
import { Notation, Paste, Rules } from "./settings.js";

/** The index of the turn whose form is open. */
const editing = keptField("editing", -1);

/** A record that is refused still needs a look to be drawn with, so that it can be mended. */
export const load = () => Promise.all([get("overview"), post("solve", {})]);

function goBack() {
  editing.forget();
  undo();
}

function startAgain() {
  editing.forget();
  nextDraft.forget();
  change(emptied);
}

/** @param {{data: [Overview, Solution]}} props */
export function View({ data: [{ games }, blank] }) {
  const record = told();
  const source = reading();
  const body = source ? { ...bodyOf(source.base), ...source.written } : bodyOf(record);
  /** @type {Asked<Solution>} */
  const { answer, error, last = blank } = usePosted("solve", body);
  const { question, ending, candidates, suspects = [], conflict = [] } = answer ?? {};
  const usual = singles.includes(last.look.show) ? "counts" : last.look.show;
  const look = { ...last.look, show: singleOf(record) || record.show || usual };
  const known = { ...last, look };
  const next = useElement((element) => {
    if (record.turns.length > 0 || question) element.scrollIntoView({ block: "end" });
  }, [record.turns.length, question?.message, last.candidates === 0]);

  const rows = record.turns.map((turn, index) => {
    const number = index + 1;
    const isSuspect = [...suspects, ...conflict].includes(number);
    const isOpen = index === editing.value;
    const face = [h(TurnRow, { turn, number, look }), isSuspect && h("small", {}, t("web.suspect"))];
    return h("li", { class: classes("turn", isSuspect && "cited") },
      button(face, () => editing.set(isOpen ? -1 : index), "bare", {
        title: t("web.edit_turn", { number }),
        "aria-expanded": isOpen,
      }),
      isOpen && h(EditTurn, { index, known, close: editing.forget }));
  });
  const isOver = !question && (Boolean(ending) || candidates === 0);
  const goesOn = !isOver && !question && !record.turns[editing.value];
  // A change of notation or rules leaves the guess that the player is about to answer.
  const proposed = (JSON.stringify(last.turns) === JSON.stringify(record.turns) ? last : answer)?.suggestion ?? "";
  const findings = answer
    ? h(Findings, { solution: known, startAgain })
    : !error && h("p", { class: "card aside" }, t("ui.thinking"));

  return h("section", { class: classes("sheet assistant", look.colours && !last.names && "coloured") },
    h("div", { class: "lead cluster" },
      heading(t("ui.assistant")),
      button(t("web.undo"), goBack, "", { disabled: earlier().length === 0 }),
      button(t("web.clear"), startAgain, "", { disabled: rows.length === 0 })),
    rows.length === 0
      ? h("div", { class: "lead" }, aside(t("web.assistant_how")))
      : h("div", {}, heads(look, last.rules.length), h("ol", { class: "turns" }, rows)),
    h("div", { class: "stack", ref: next },
      h(Notice, { error }),
      question && source && h(Question, { question, source }),
      goesOn && h(NextTurn, { known, proposed }),
      isOver && findings),
    !isOver && findings,
    h(Notation, { show: look.show }),
    h(Rules, { games, known }),
    h(Paste, {}));
}
