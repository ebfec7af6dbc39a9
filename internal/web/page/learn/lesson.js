// A board that teaches. It is read from the top down: the idea, the rows, and then the question or its answer.

import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../board/board.js";
import { Ending } from "../board/ending.js";
import { Notes } from "../board/notes.js";
import { t } from "../core/words.js";
import { announce } from "../parts/announcer.js";
import { useKeys } from "../parts/hooks.js";
import { button, Card, link, Notice, paragraphs, Sheet } from "../parts/sheet.js";
import { argument, spokenOf } from "../parts/steps.js";
import { ClueHeads, TurnRow } from "../parts/tiles.js";

/** @typedef {{session: import("../core/session.js").Session}} Props */

/** @param {Props} props */
export function Lesson({ session }) {
  useSession(session);
  const { game, problem, connection } = session;
  const { title, status, goal, ending, prompt, warning } = game.board;
  return h(Sheet, { title, about: [...status, warning].filter(Boolean).join(" · "), class: "lesson" },
    paragraphs([goal]),
    ending ? h(Ending, { game, isLive: true }) : h(Exercise, { key: prompt?.turn, session }),
    h(Notice, { error: problem, said: connection && t(`web.connection_${connection}`) }),
    link(t("web.all_lessons"), "learn", "quiet"));
}

/** @param {Props} props */
function Exercise({ session }) {
  const { board, length } = session.game;
  const { sides: [{ rows }], look, prompt, legend } = board;
  const { known, verdict, wrong, steps = [], choices, mark, by_position: byPosition } = board.teaching ?? {};
  /** @type {(text?: string) => void} */
  const send = (text = "") => void (session.awaits("attempts") || session.make({ kind: "attempts", text, turn: prompt?.turn }));
  const pen = useMarker(session, send);
  const end = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    announce([verdict ?? known, ...steps.map(({ text }) => text), prompt?.text].filter(Boolean).join(" "));
    if (verdict || prompt?.text) end.current?.scrollIntoView({ block: "nearest" });
  }, []);

  /** @type {(turn: Row, i: number) => Children} */
  const row = (turn, i) => {
    const lit = spokenOf(steps, turn, i + 1);
    /** @type {(index: number) => void} */
    const tapped = (index) => pen.step([...turn.guess][index], byPosition ? index + 1 : 0);
    return h("div", { class: `turn ${turn.doubted ? "cited" : lit ? "reasoned" : ""}`, "data-rapid": true },
      h(TurnRow, { turn, number: i + 1, look, lit, marks: session.marks, tapped: mark ? tapped : undefined }));
  };
  return h("div", { class: byPosition ? "stack by-position" : "stack" },
    h("div", {}, h(ClueHeads, { look, length }), rows.map(row)),
    prompt?.turn === 1 && h("p", { class: "aside" }, legend),
    paragraphs([known]),
    steps.length > 0 && h(Card, { title: verdict, class: wrong ? "wrong" : "" }, steps.map(argument)),
    prompt?.text && h("h2", {}, prompt.text),
    mark && h(Notes, { session, pen }),
    h("div", { class: "actions", ref: end },
      choices?.map((guess) => button(guess, () => send(guess), { class: "code" })) ??
        button(mark ? t("web.hand_in") : t("ui.go_on"), () => send(), { class: "primary" })));
}

/**
 * A pen that makes only the mark that is asked for, by a tap or a key, and leaves other marks alone.
 * @param {Props["session"]} session
 * @param {() => void} send
 */
function useMarker(session, send) {
  const { alphabet, length, board } = session.game;
  const { mark, choices, by_position: byPosition } = board.teaching ?? {};
  const [line, setLine] = useState(byPosition ? 1 : 0);
  /** @type {(symbol: string, position: number) => void} */
  const step = (symbol, position) => {
    const now = session.marks[position][symbol];
    if (mark && (!now || now === mark)) session.mark([{ symbol, position: position || undefined, mark: now ? "" : mark }]);
  };
  useKeys((event) => {
    const { key, target } = event;
    const by = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (target instanceof Element && target.matches("select")) return;
    if (key.length === 1 && alphabet.includes(key.toUpperCase())) step(key.toUpperCase(), line);
    else if (by && byPosition) setLine((line + by + length - 1) % length + 1);
    else if (key === "Enter" && !choices && !(target instanceof Element && target.matches("a, .actions button"))) send();
    else return;
    event.preventDefault();
  });
  return { line: byPosition ? line : undefined, step };
}
