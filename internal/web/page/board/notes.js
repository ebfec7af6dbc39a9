// The player's notes: a grid of symbols by position, as people draw on paper.

import { markedName } from "../core/pen.js";
import { aside, button, classes, h, t } from "../kit.js";
import { blank, face } from "../parts/tiles.js";

const mostInBand = 10;

/**
 * Makes a button that takes some notes, unless they are taken.
 * @type {(session: Session, notes: Note[] | undefined, label: (missing: Note[]) => string) => Children}
 */
export function offerNotes({ pen }, notes = [], label) {
  const missing = notes.filter((note) => pen.markAt(note) !== note.mark);
  return missing.length > 0 && button(label(missing), () => pen.mark(missing), "quiet");
}

/** @param {Session} session */
export function crossOut(session) {
  return offerNotes(session, session.game.board.notes?.cross_out, (missing) => {
    const guess = missing.map(({ symbol }) => symbol).join("");
    return t("web.cross_out", { guess });
  });
}

/** @param {{session: Session, line?: number}} props line is the one that typing goes to */
export function Notes({ session, line }) {
  const { pen, game: { alphabet, board } } = session;
  const { marks } = pen;
  const symbols = [...alphabet];
  const bands = Math.ceil(symbols.length / mostInBand);
  const size = Math.ceil(symbols.length / bands);
  /** @type {(symbol: string, position: number) => Children} */
  const cell = (symbol, position) => {
    const kind = classes("cell bare centred", position ? marks[0][symbol] === "out" && "moot" : "symbol");
    const mark = marks[position][symbol];
    return button(!position && face(symbol), () => pen.step(symbol, position), kind, {
      tabIndex: -1, // from a keyboard, the pen marks it
      disabled: !board.prompt,
      "data-mark": mark || undefined,
      "aria-label": markedName(t(position ? "web.symbol_at" : "web.symbol_in", { symbol, position }), mark),
    });
  };
  const grids = blank(bands).map((_, band) => h("div", {}, marks.map((_, position) =>
    h("div", { class: classes("line", position === line && "chosen") },
      h("small", { "aria-hidden": true }, position || ""),
      symbols.slice(band * size, (band + 1) * size).map((symbol) => cell(symbol, position))))));
  return h("section", { class: "notes", "aria-label": t("web.notes"), "data-rapid": true },
    h("h2", {}, t("web.notes")),
    h("div", { class: "bands stack", style: { "--size": size }, tabIndex: 0 }, grids),
    board.prompt && h("div", { class: "footing cluster" },
      aside(t("web.notes_key")),
      crossOut(session),
      button(t("web.undo"), () => pen.undo(), "quiet", { disabled: pen.undos.length === 0 })));
}
