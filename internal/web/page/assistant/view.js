// Help with a game that is played elsewhere. record.js holds what was told; this draws it.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { get, post } from "../core/api.js";
import { keep, keeping } from "../core/storage.js";
import { t } from "../core/words.js";
import { useKept, useNews } from "../parts/hooks.js";
import { button, Notice } from "../parts/sheet.js";
import { ClueHeads, TurnRow } from "../parts/tiles.js";
import { Findings, Question } from "./findings.js";
import { EditTurn, NextTurn } from "./forms.js";
import { bodyOf, change, earlier, emptied, reading, singleOf, singles, told, undo, usePosted } from "./record.js";
import { Notation, Paste, Rules } from "./settings.js";

/** A record that is refused still needs a look to be drawn with, so that it can be mended. */
export const load = () => Promise.all([get("overview"), post("solve", {})]);

/** @param {{data: [Overview, Solution]}} props */
export function View({ data: [{ games }, blank] }) {
  useNews(keeping);
  const record = told();
  const source = reading();
  const body = source ? { ...bodyOf(source.base), ...source.written } : bodyOf(record);
  /** @type {{answer?: Solution, error?: Error, last?: Solution}} */
  const { answer, error, last = blank } = usePosted("solve", body);
  const [editing, setEditing] = useKept("editing", -1);
  const usual = singles.includes(last.look.show) ? "counts" : last.look.show;
  const look = { ...last.look, show: singleOf(record) || record.show || usual };
  const known = { ...last, look };

  const next = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (record.turns.length > 0 || answer?.question) next.current?.scrollIntoView({ block: "end" });
  }, [record.turns.length, answer?.question?.message, last.candidates === 0]);

  /** @param {() => void} act */
  const closing = (act) => () => {
    setEditing(-1);
    act();
  };
  const startAgain = closing(() => {
    keep("turn.next", undefined);
    change(emptied);
  });
  const suspects = [...answer?.suspects ?? [], ...answer?.conflict ?? []];
  const rows = record.turns.map((turn, i) => h("li", { class: suspects.includes(i + 1) ? "turn cited" : "turn" },
    button([h(TurnRow, { turn, number: i + 1, look }), suspects.includes(i + 1) && h("small", {}, t("web.suspect"))],
      () => setEditing(i === editing ? -1 : i),
      { class: "bare", title: t("web.edit_turn", { number: i + 1 }), "aria-expanded": i === editing }),
    i === editing && h(EditTurn, { index: i, known, close: () => setEditing(-1) })));
  const isOver = !answer?.question && (Boolean(answer?.ending) || answer?.candidates === 0);
  const goesOn = !isOver && !answer?.question && !record.turns[editing];
  // A change of notation or rules leaves the guess that the player is about to answer.
  const proposed = JSON.stringify(last.turns) === JSON.stringify(record.turns) ? last.suggestion ?? "" : answer?.suggestion ?? "";
  const findings = answer
    ? h(Findings, { solution: { ...answer, look }, startAgain })
    : !error && h("p", { class: "card aside" }, t("ui.thinking"));

  return h("section", { class: `sheet assistant ${look.colours && !last.names ? "coloured" : ""}` },
    h("div", { class: "lead titled" },
      h("h1", { tabIndex: -1 }, t("ui.assistant")),
      button(t("web.undo"), closing(undo), { disabled: earlier().length === 0 }),
      button(t("web.clear"), startAgain, { disabled: rows.length === 0 })),
    rows.length === 0
      ? h("p", { class: "aside lead" }, t("web.assistant_how"))
      : h("div", {}, h(ClueHeads, { look, length: last.rules.length }), h("ol", { class: "turns" }, rows)),
    h("div", { class: "stack", ref: next },
      h(Notice, { error }),
      answer?.question && source && h(Question, { question: answer.question, source }),
      goesOn && h(NextTurn, { known, proposed }),
      isOver && findings),
    !isOver && findings,
    h(Notation, { show: look.show }),
    h(Rules, { games, known }),
    h(Paste, {}));
}
