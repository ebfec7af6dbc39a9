// Help with a game that is played elsewhere. record.js holds what was told; this draws it.

import { get } from "./api.js";
import { announce, button, fill, h } from "./dom.js";
import { findings } from "./findings.js";
import { field, select } from "./forms.js";
import { pasteBox } from "./paste.js";
import { AssistantRecord } from "./record.js";
import { RecordRules } from "./recordrules.js";
import { keep, kept } from "./storage.js";
import { hasColours, turnRow } from "./tiles.js";
import { draftOf, TurnForm } from "./turnform.js";
import { t } from "./words.js";

/** @returns {Promise<View>} */
export async function assistantView() {
  const record = new AssistantRecord();
  /** @type {[Overview, void]} */
  const [{ games }] = await Promise.all([get("overview"), record.solve()]);
  // A record that is refused still needs labels to be drawn with, so that it can be mended.
  return new Assistant(record, games, record.solution ?? await AssistantRecord.ask("solve", { turns: [], rules: {} }));
}

class Assistant {
  /**
   * @param {AssistantRecord} record
   * @param {Offer[]} games
   * @param {Solution} known
   */
  constructor(record, games, known) {
    this.record = record;
    /** The last solution that there was, for its rules and labels. */
    this.known = known;
    /** The index of the turn that is being changed, or -1. */
    this.editing = kept("editing", -1);
    /** @type {Solution | undefined} */
    this.announced = known;
    this.pasteRefused = false;

    this.undo = button(t("web.undo"), () => this.closeEditor(() => record.undo()));
    this.clear = button(t("web.clear"), () => this.startAgain());
    this.intro = h("p", { class: "aside" }, t("web.assistant_how"));
    this.rows = h("ol", { class: "turns" });
    this.next = new TurnForm("next", t("web.next_guess"), {
      save: (turn) => this.save([...record.told.turns, turn]),
      read: async (entry, proposed) => {
        await record.read({ entry, proposed });
        this.next.set({});
        this.draw();
        this.showNext();
      },
    }, h("button", { class: "primary" }, t("web.add")));
    this.editor = new TurnForm("edit", t("web.your_guess"), { save: (turn) => this.replaceEdited([turn]) },
      h("button", { class: "primary" }, t("web.save")),
      button(t("web.remove"), () => this.replaceEdited([])),
      button(t("web.cancel"), () => this.closeEditor(() => this.draw())));
    this.findings = h("div", { class: "stack findings", tabindex: -1 });
    this.notation = select(["ab", "counts", "pegs", "placed"], (show) => t(`web.notation_${show}`));
    this.notation.addEventListener("change", () => {
      const show = this.notation.value;
      record.change(show === "placed" ? { placed_only: true } : { show, placed_only: false });
    });
    this.rules = new RecordRules(record, games);
    const paste = pasteBox(record, (refused) => {
      this.pasteRefused = refused;
      this.closeEditor(() => this.draw());
    }, () => this.showNext());

    this.element = h("section", { class: "sheet" },
      h("div", { class: "titled" }, h("h1", { tabindex: -1 }, t("ui.assistant")), this.undo, this.clear),
      this.intro,
      this.rows,
      this.next.element,
      this.findings,
      field(t("web.notation"), this.notation),
      this.rules.element,
      paste);
    this.draw();
    record.changed = () => {
      this.pasteRefused = false;
      this.draw();
    };
  }

  entered() {
    if (this.record.told.turns.length > 0) this.showNext();
  }

  /** Brings the next guess into view, or the findings if there is none, with as many rows above as fit. */
  showNext() {
    (this.next.element.hidden ? this.findings : this.next.element).scrollIntoView({ block: "end" });
  }

  /** @returns {ClueStyle} */
  get style() {
    const { placed_only: placedOnly, show } = this.record.told;
    const usual = this.known.show === "placed" ? "counts" : this.known.show;
    return { show: placedOnly ? "placed" : show ?? usual, labels: this.known.labels };
  }

  /**
   * Takes new rows at once. If the server refuses them and nothing else has changed, they are taken back.
   * @param {Turn[]} turns
   * @returns {Promise<void>}
   */
  async save(turns) {
    const { record } = this;
    const wasSound = !record.refusal;
    const solving = record.change({ turns });
    const { told } = record;
    this.showNext();
    await solving;
    if (told !== record.told) return;
    const { refusal } = record;
    if (!wasSound || !refusal || refusal.temporary) return this.showNext();
    record.undo();
    throw refusal;
  }

  /** @param {number} index */
  setEditing(index) {
    this.editing = index;
    keep("editing", index);
  }

  /** @param {number} index */
  openEditor(index) {
    const turn = this.record.told.turns[index];
    this.setEditing(index);
    this.editor.set({ guess: turn.guess, ...draftOf(turn) });
    this.draw();
    this.editor.element.scrollIntoView({ block: "nearest" });
    this.editor.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {() => unknown} then */
  closeEditor(then) {
    this.setEditing(-1);
    then();
  }

  /**
   * @param {Turn[]} replacement one turn, or none
   * @returns {Promise<void>}
   */
  async replaceEdited(replacement) {
    const index = this.editing;
    const turns = this.record.told.turns.flatMap((turn, i) => i === index ? replacement : [turn]);
    this.setEditing(-1);
    try {
      await this.save(turns);
    } catch (error) {
      this.openEditor(index);
      if (replacement.length > 0) throw error;
      this.editor.notice.fail(error);
    }
  }

  startAgain() {
    this.next.set({});
    this.closeEditor(() => this.record.change(AssistantRecord.emptied(this.record.told)));
  }

  draw() {
    const { told, earlier } = this.record;
    const solution = this.pasteRefused ? undefined : this.record.solution;
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    this.known = solution ?? this.known;
    const { rules, game } = this.known;
    const isEditing = told.turns[this.editing] !== undefined;

    this.element.classList.toggle("coloured", hasColours(game, rules.alphabet));
    this.undo.disabled = earlier.length === 0;
    this.clear.disabled = told.turns.length === 0;
    this.intro.hidden = told.turns.length > 0;
    this.rows.hidden = told.turns.length === 0;
    this.notation.value = this.style.show;
    fill(this.rows, ...told.turns.map((turn, i) => this.row(solution?.turns[i]?.guess ?? turn.guess, turn, i, solution)));
    this.editor.draw(this.style, rules.length, "");
    this.next.draw(this.style, rules.length, solution?.suggestion ?? "");
    this.next.element.hidden = isEditing || Boolean(solution?.solved) || solution?.candidates === 0;
    this.rules.draw(this.known);
    fill(this.findings, !this.pasteRefused && findings(this.record, this.style, () => this.startAgain()));
    if (solution && solution !== this.announced) announce(solution.ending ?? solution.text.join(" "));
    this.announced = solution;

    // The rows are drawn anew, and the focus must not be lost with them.
    if (hadFocus && focused instanceof HTMLElement) {
      (focused.offsetParent ? focused : this.findings).focus({ preventScroll: true });
    }
  }

  /**
   * @param {string} guess as the server has read it
   * @param {Turn} turn
   * @param {number} index
   * @param {Solution | undefined} solution
   * @returns {HTMLElement}
   */
  row(guess, turn, index, solution) {
    const isSuspect = [...solution?.suspects ?? [], ...solution?.conflict ?? []].includes(index + 1);
    const content = [...turnRow({ ...turn, guess }, index + 1, this.style), isSuspect && h("small", {}, t("web.suspect"))];
    return h("li", { class: isSuspect ? "turn cited" : "turn" },
      button(content, () => this.openEditor(index), { class: "bare", title: t("web.edit_turn", { number: index + 1 }) }),
      index === this.editing && this.editor.element);
  }
}
