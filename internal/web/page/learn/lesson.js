// A board that teaches. It is read from the top down: the idea, the rows, and then the question or its answer.

import { trouble, useSession } from "../board/board.js";
import { Ending } from "../board/ending.js";
import { Notes } from "../board/notes.js";
import {
  announce, aside, button, Card, classes, h, joined, link, paragraphs, Sheet, t, useElement, useKeys, useState,
} from "../kit.js";
import { argument } from "../parts/steps.js";
import { Turns } from "../parts/tiles.js";

/** @param {{session: Session}} props */
export function Lesson({ session }) {
  useSession(session);
  const { game } = session;
  const { title, status, goal, ending, prompt, warning } = game.board;
  return h(Sheet, { title, about: joined(" · ", ...status, warning), class: "lesson" },
    paragraphs(goal),
    ending ? h(Ending, { game, isLive: true }) : h(Exercise, { key: prompt?.turn, session }),
    trouble(session),
    link(t("web.all_lessons"), "learn", "quiet"));
}

/** @param {{session: Session}} props */
function Exercise({ session }) {
  const { pen, game: { board, length, alphabet } } = session;
  const { sides: [{ rows }], look, prompt, legend } = board;
  const { known, verdict, wrong, steps = [], choices, mark, by_position: byPosition } = board.teaching ?? {};
  const [line, setLine] = useState(byPosition ? 1 : 0);
  const send = (text = "") => session.awaits("attempts") || session.make({ kind: "attempts", text, turn: prompt?.turn });
  const end = useElement((element) => {
    announce(verdict ?? known, ...steps.map(({ text }) => text), prompt?.text);
    if (verdict || prompt?.text) element.scrollIntoView({ block: "nearest" });
  }, []);
  useKeys((key, target) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (key.length === 1 && alphabet.includes(key.toUpperCase())) pen.step(key.toUpperCase(), line);
    else if (by && byPosition) setLine((line + by + length - 1) % length + 1);
    else if (key === "Enter" && !choices && !target.matches("a, .actions button")) send();
    else return false;
    return true;
  });

  /** @type {(symbol: string, index: number) => void} */
  const tapped = (symbol, index) => pen.step(symbol, byPosition ? index + 1 : 0);
  return h("div", { class: classes("stack", !byPosition && "by-symbol") },
    h(Turns, { turns: rows, look, steps, marks: pen.marks, tapped }),
    aside(prompt?.turn === 1 && legend),
    paragraphs(known),
    steps.length > 0 && h(Card, { title: verdict, class: classes(wrong && "wrong") }, steps.map(argument)),
    prompt?.text && h("h2", {}, prompt.text),
    mark && h(Notes, { session, line: line || undefined }),
    h("div", { class: "actions", ref: end },
      choices?.map((guess) => button(guess, () => send(guess), "code")) ??
        button(mark ? t("web.hand_in") : t("ui.go_on"), () => send(), "primary")));
}
