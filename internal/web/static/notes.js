import { announce, button, fill, h } from "./dom.js";
import { t } from "./words.js";

const marks = ["", "out", "in", "unsure"];

/** The player's notes. While the pad is open, a key marks its symbol: in the whole secret, or at the chosen position. */
export class NotePad {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.isOpen = false;
    /** From 1, or 0 for the whole secret. */
    this.position = 0;
    this.places = Array.from({ length: session.game.length + 1 }, (_, position) => button("", () => this.choose(position)));
    this.help = h("p", { class: "aside" });
    this.element = h("div", { class: "pad" },
      h("div", { class: "places", role: "group", "aria-label": t("web.notes_for") }, ...this.places),
      this.help);
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.choose(0);
  }

  /** @param {number} position */
  choose(position) {
    this.position = (position + this.places.length) % this.places.length;
    this.session.changed();
    if (this.isOpen) announce(this.help.textContent ?? "");
  }

  /** @returns {Notes} the marks for the keys to show */
  get marks() {
    return this.session.notes[this.isOpen ? this.position : 0];
  }

  /**
   * Gives a symbol its next mark.
   * @param {string} symbol
   * @param {number} position
   */
  step(symbol, position = this.position) {
    if (!this.session.game.alphabet.includes(symbol)) return;
    const mark = marks[(marks.indexOf(this.session.notes[position][symbol] ?? "") + 1) % marks.length];
    this.session.make({ kind: "notes", notes: [{ symbol, position: position || undefined, mark }] });
    announce(`${symbol}, ${t(`mark.${mark || "none"}`)}`);
  }

  /**
   * @param {string} label
   * @param {Note[]} notes
   * @returns {HTMLElement | false} a button that makes them all, unless they are made
   */
  offer(label, notes) {
    const missing = () => {
      const made = this.session.notes;
      return notes.filter(({ symbol, position, mark }) => made[position ?? 0][symbol] !== mark);
    };
    const make = () => this.session.make({ kind: "notes", notes: missing() });
    return missing().length > 0 && button(label, make, { class: "quiet" });
  }

  draw() {
    this.element.hidden = !this.isOpen;
    this.help.textContent = this.position ? t("web.notes_at", { position: this.position }) : t("web.notes_anywhere");
    this.session.notes.forEach((notes, position) => {
      const place = this.places[position];
      const noted = position === 0 ? [] : Object.keys(notes).sort().filter((symbol) => notes[symbol]);
      place.setAttribute("aria-pressed", String(position === this.position));
      fill(place, position ? t("web.position", { position }) : t("web.anywhere"),
        h("small", {}, ...noted.map((symbol) => h("span", { class: notes[symbol] }, symbol))));
    });
  }
}
