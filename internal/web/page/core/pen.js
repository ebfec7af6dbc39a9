// The player's notes on a game. While the pen is open, what is typed goes to one line of them.

import { redraw } from "./news.js";
import { symbolsOf } from "./row.js";
import { announce, t } from "./words.js";

/** @type {(name: string, mark?: string) => string} */
export const markedName = (name, mark) => mark ? `${name}, ${t(`mark.${mark}`)}` : name;

export class Pen {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.isOpen = false;
    /** A position from 1, or 0 for the whole secret. */
    this.line = 0;
    /** @type {Note[][]} for each change, the marks that it replaced */
    this.undos = [];
  }

  /** @returns {Marks[]} each line's, with the unsent ones */
  get marks() {
    const { game: { board, length }, moves } = this.session;
    const lines = Array.from({ length: length + 1 }, (_, i) => ({ ...board.notes?.marks[i] }));
    for (const { symbol, position = 0, mark } of moves.flatMap((move) => move.kind === "notes" ? move.notes : [])) {
      lines[position][symbol] = mark;
    }
    return lines;
  }

  /** @param {Omit<Note, "mark">} place */
  markAt({ symbol, position = 0 }) {
    return this.marks[position][symbol] ?? "";
  }

  /** @param {Note[]} notes */
  mark(notes) {
    this.undos.push(notes.map((note) => ({ ...note, mark: this.markAt(note) })));
    this.session.make({ kind: "notes", notes });
  }

  undo() {
    const notes = this.undos.pop();
    if (notes) this.session.make({ kind: "notes", notes });
  }

  /**
   * Gives a symbol its next mark. A lesson asks for one kind of mark, and the others are left alone.
   * @param {string} symbol
   */
  step(symbol, line = this.line) {
    const { teaching } = this.session.game.board;
    const cycle = teaching ? ["", teaching.mark] : ["", "out", "in", "unsure"];
    const place = { symbol, position: line || undefined };
    const now = cycle.indexOf(this.markAt(place));
    const mark = cycle[(now + 1) % cycle.length];
    if (now < 0 || mark === undefined) return;
    this.mark([{ ...place, mark }]);
    announce(markedName(symbol, mark || "none"));
  }

  /** @param {string} text */
  write(text) {
    const { alphabet } = this.session.game;
    symbolsOf(text, alphabet).forEach((symbol) => alphabet.includes(symbol) && this.step(symbol));
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.line = 0;
    if (this.isOpen) this.move(0);
    redraw();
  }

  /** @param {number} by so many lines, and round at the ends */
  move(by) {
    const { length } = this.marks;
    this.line = (this.line + by + length) % length;
    announce(this.line ? t("web.notes_at", { position: this.line }) : t("web.notes_anywhere"));
  }
}
