import { Board } from "./board.js";
import { button, fill, h } from "./dom.js";
import { clueStyle } from "./log.js";
import { row, spoken, tiles, turnRow } from "./tiles.js";
import { draftOf, TurnForm } from "./turnform.js";
import { t } from "./words.js";

/** A duel: a round to a line, with the player's turn on the left and the rival's on the right. */
export class DuelBoard extends Board {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super(session);
    /** The earlier turn of the rival whose clue is being corrected, from 1; or 0. */
    this.correcting = 0;
    this.prompt = h("p", { class: "prompt" });
    this.cancel = button(t("web.cancel"), () => this.correct(0));
    this.reply = new TurnForm(session.key, t("web.rival_guess"), { save: async (turn) => this.give(turn) },
      h("button", { class: "primary" }, t("web.give_clue")), this.cancel);
    this.reply.guess.readOnly = true;
    this.sides = h("div", { class: "sides", "aria-hidden": "true" });
    this.heading.append(this.sides);
    this.entry.element.before(this.prompt, this.reply.element);
    this.element.classList.add("duel");
    // Two people would share one set of notes.
    this.notesButton.hidden = this.isShared;
  }

  /** @returns {Duel} */
  get duel() {
    return /** @type {Duel} */ (this.session.game.duel);
  }

  /** @returns {boolean} */
  get isShared() {
    return this.session.game.level === "friend";
  }

  /** @returns {number} the rival's turn that the player is giving a clue for, or 0 */
  get replying() {
    if (this.session.moves.some(({ kind }) => kind === "clues")) return 0;
    return this.correcting || (this.duel.pending ? this.duel.turns.length + 1 : 0);
  }

  /** @param {number} number of the rival's turn, or 0 to leave it as it is */
  correct(number) {
    const turn = this.duel.turns[number - 1];
    this.correcting = number;
    this.reply.set(turn ? draftOf(turn) : {});
    this.draw();
    this.showNewest();
  }

  /** @param {Turn} turn */
  give({ present, placed }) {
    const turn = this.replying;
    this.correcting = 0;
    if (turn) this.session.make({ kind: "clues", turn, present, placed });
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    if (!this.replying || !this.reply.element.isConnected) return super.keydown(event);
    if (/^\d$/.test(event.key)) this.reply.pickNext(Number(event.key));
  }

  /** @returns {HTMLElement[]} */
  items() {
    const { game } = this.session;
    return this.log.around(game.turns.map((turn, i) => h("li", { class: "round" },
      h("span", { class: "unseen" }, game.text.player),
      this.isShared ? h("div", { class: "turn" }, ...turnRow(turn, i + 1, clueStyle(game))) : this.log.turn(turn, i + 1),
      this.rivalTurn(i + 1))));
  }

  /**
   * @param {number} number
   * @returns {HTMLElement}
   */
  rivalTurn(number) {
    const { game } = this.session;
    const turn = this.duel.turns[number - 1];
    if (!turn) return h("div", { class: "turn sending" }, row("", tiles(this.duel.pending ?? "", game.length), "?"));
    const content = [h("span", { class: "unseen" }, game.text.rival), ...turnRow(turn, number, clueStyle(game))];
    if (!this.duel.in_head || game.result !== "playing") return h("div", { class: "turn" }, ...content);
    const title = t("web.correct_clue", { number });
    return h("div", { class: "turn" }, button(content, () => this.correct(number), { class: "bare", title }));
  }

  /** @returns {string} */
  standingText() {
    const { result, text } = this.session.game;
    if (result !== "playing") return "";
    const isRematch = Object.values(this.duel.series).some((duels) => duels > 0);
    return isRematch ? `${text.standing} · ${text.series}` : text.standing;
  }

  /** @returns {HTMLElement[]} */
  introDetails() {
    const { mine } = this.session.game.text;
    return mine ? [h("b", {}, mine), ...super.introDetails()] : super.introDetails();
  }

  draw() {
    const { game } = this.session;
    const { player = "", rival = "", present, placed } = game.text;
    const labels = () => h("small", {}, h("span", { class: "present" }, present), " ", h("span", { class: "placed" }, placed));
    /** @type {(name: string, side: string, sought: string) => HTMLElement} */
    const heading = (name, side, sought) => h("div", { class: this.isShared && this.duel.awaits === side && "to-move" },
      h("b", {}, name),
      ` → ${sought || "?".repeat(game.length)}`,
      game.show === "counts" && labels());
    fill(this.sides, heading(player, "guess", game.secret ?? ""), heading(rival, "rival", this.duel.mine ?? ""));
    this.sides.hidden = game.turns.length === 0;
    super.draw();
  }

  drawControls() {
    const { game } = this.session;
    const { replying } = this;
    const hadFocus = this.reply.element.contains(document.activeElement);
    const givesClue = replying > 0 || this.duel.awaits === "clue";
    this.prompt.textContent = this.correcting ? t("web.correct_clue", { number: this.correcting }) : game.text.awaited ?? "";
    this.reply.draw(clueStyle(game), game.length, this.duel.turns[replying - 1]?.guess ?? this.duel.pending ?? "");
    this.reply.element.hidden = replying === 0;
    this.cancel.hidden = this.correcting === 0;
    this.entry.element.hidden = givesClue;
    this.keypad.element.hidden = givesClue;
    if (hadFocus && !givesClue) this.entry.input.focus({ preventScroll: true });
    super.drawControls();
  }

  /**
   * @param {Game} before
   * @returns {string[]}
   */
  newMoves(before) {
    const { game } = this.session;
    const theirs = this.duel.turns.map((turn, i) => `${game.text.rival}, ${spoken(turn, i + 1, clueStyle(game))}`);
    const news = [...super.newMoves(before), ...theirs.slice(before.duel?.turns.length)];
    return news.length > 0 && game.text.awaited ? [...news, game.text.awaited] : news;
  }
}
