import { api, Refusal } from "./api.js";
import { announce, button, codeInput, fill, form, h, notice } from "./dom.js";
import { ending } from "./ending.js";
import { keypad } from "./keypad.js";
import { spoken, tiles, turnRow } from "./tiles.js";
import { t } from "./words.js";

const marks = ["", "out", "in", "unsure"];

/** A game on the screen. The server decides everything; this draws what it sends. */
export class Board {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.noting = false;
    /** Moves go one after another, so that fast typing arrives in order. */
    this.moves = Promise.resolve();
    this.checking = 0;

    this.heading = h("div", { class: "heading" });
    this.intro = h("div", { class: "intro" }, h("p", {}, game.text.goal), h("p", {}, game.text.legend));
    this.turns = h("ol", { class: "turns" });
    this.input = codeInput({ "aria-label": t("web.your_guess"), inputmode: "none", enterkeyhint: "send", maxlength: 64, autofocus: true });
    this.row = h("span", { class: "typed" });
    this.entry = form("row entry", () => this.submit(), h("span", { class: "number", "aria-hidden": "true" }, "›"), this.row, this.input);
    this.table = h("div", { class: "table", tabindex: 0, role: "group", "aria-label": t("web.turns") }, this.intro, this.turns, this.entry);
    this.notice = notice();
    this.keypad = keypad(game.alphabet, {
      type: (symbol) => this.type(symbol),
      erase: () => this.setRow([...this.typed()].slice(0, -1).join("")),
      submit: () => this.submit(),
    });
    this.notesButton = button(t("web.notes"), () => this.toggleNotes());
    this.notesButton.ariaPressed = "false";
    const tools = h("div", { class: "tools" }, this.notesButton,
      ...["left", "deduce", "hint"].map((ask) => button(t(`web.${ask}`), () => this.ask(ask))), button(t("web.giveup"), () => this.confirmGiveUp()));
    tools.addEventListener("mousedown", (event) => event.preventDefault());
    this.controls = h("div", { class: "controls" }, this.notice.element, tools, this.keypad.element);
    this.element = h("section", { class: "board", tabindex: -1 }, this.heading, this.table, this.controls);
    this.listen();
    this.draw();
  }

  listen() {
    this.input.addEventListener("input", (event) => {
      if (!this.noting) this.rowChanged();
      else if (!event.isComposing) this.noteTyped();
    });
    this.input.addEventListener("compositionend", () => this.noting && this.noteTyped());
    // Typing anywhere on the board goes to the row.
    this.element.addEventListener("keydown", (event) => {
      const isText = (event.key.length === 1 && event.key !== " ") || event.key === "Backspace";
      if (isText && !event.ctrlKey && !event.metaKey && !event.altKey) this.input.focus();
    });
    const showNewest = () => this.table.scrollTo(0, this.table.scrollHeight);
    new ResizeObserver(showNewest).observe(this.table);
    new ResizeObserver(showNewest).observe(this.turns);
  }

  /** @returns {string} the row as its tiles show it */
  typed() {
    const folded = [...this.input.value].map((symbol) => this.game.alphabet.includes(symbol) ? symbol : symbol.normalize("NFKC").toUpperCase());
    return folded.join("").replace(/[\s,;、]/g, "");
  }

  /** @param {string} symbol */
  type(symbol) {
    if (this.noting) this.note(symbol);
    else if ([...this.typed()].length < this.game.length) this.setRow(this.typed() + symbol);
  }

  /** @param {string} text */
  setRow(text) {
    if (this.noting) this.toggleNotes();
    this.input.value = text;
    this.rowChanged();
  }

  rowChanged() {
    this.drawRow();
    if (this.notice.element.classList.contains("problem")) this.notice.say("");
    clearTimeout(this.checking);
    const guess = this.typed();
    if (!guess) return;
    this.checking = setTimeout(async () => {
      /** @type {{message?: string}} */
      const { message } = await api(`games/${this.game.key}/check`, undefined, { guess }).catch(() => ({}));
      if (message && guess === this.typed()) this.notice.fail(message);
    }, 200);
  }

  drawRow() {
    fill(this.row, tiles([...this.typed()].slice(0, this.game.length + 3).join(""), this.game.length, this.game.notes));
  }

  draw() {
    const { game } = this;
    const playing = game.result === "playing";
    fill(this.heading, h("h1", { tabindex: -1 }, game.text.title),
      h("p", {}, playing && `${game.text.standing} · ${t("ui.worth", { score: game.worth })}`,
        game.text.warning && h("strong", {}, ` ${game.text.warning}`)));
    this.heading.append(this.rulesButton());
    this.intro.hidden = game.turns.length > 0 || !playing;
    const known = this.turns.children.length;
    fill(this.turns, ...game.turns.map((turn, i) => h("li", { class: i >= known && this.turns.isConnected && "new" },
      turnRow(turn, i + 1, game.show, playing ? game.notes : {}))));
    this.keypad.mark(game.notes);
    this.drawRow();
    if (!playing && this.controls.parentNode) {
      const result = ending(game);
      this.entry.remove();
      this.controls.replaceWith(result);
      this.element.classList.add("over");
      result.querySelector("h2")?.focus({ preventScroll: true });
    }
  }

  /** @returns {HTMLButtonElement} */
  rulesButton() {
    const element = button("?", () => this.dialog(t("ui.how_to_play"), [...this.game.text.rules, t("web.notes_how"), t("web.coach_how")]), "round");
    element.ariaLabel = t("ui.how_to_play");
    return element;
  }

  /**
   * @param {string} title
   * @param {string[]} paragraphs
   * @param {() => void} [giveUp]
   */
  dialog(title, paragraphs, giveUp) {
    const close = button(t(giveUp ? "web.keep_playing" : "web.close"), () => dialog.close(), "primary");
    const confirm = giveUp && button(t("web.giveup"), () => {
      dialog.close();
      giveUp();
    });
    const dialog = h("dialog", { "aria-label": title }, h("h2", { tabindex: -1, autofocus: !giveUp }, title),
      ...paragraphs.map((text) => h("p", {}, text)), h("div", { class: "actions" }, close, confirm));
    dialog.addEventListener("close", () => dialog.remove());
    this.element.after(dialog);
    dialog.showModal();
  }

  confirmGiveUp() {
    this.dialog(t("web.giveup"), [t("web.giveup_means")], () => this.move("giveup", () => ({})));
  }

  /**
   * Sends a move when those before it are done, and shows the game as it then is.
   * @param {string} route
   * @param {() => object} body
   * @param {{done?: (game: Game) => void, failed?: () => void}} [then]
   */
  move(route, body, { done, failed } = {}) {
    this.moves = this.moves.then(async () => {
      try {
        this.update(await api(`games/${this.game.key}/${route}`, body()));
        done?.(this.game);
      } catch (error) {
        failed?.();
        this.notice.fail(error);
        if (error instanceof Refusal && error.status !== 0) await api(`games/${this.game.key}`).then((game) => this.update(game), () => {});
      }
    });
  }

  /** @param {Game} game */
  update(game) {
    const known = this.game.turns.length;
    this.game = game;
    this.draw();
    const news = game.turns.slice(known).map((turn, i) => spoken(turn, known + i + 1));
    if (news.length > 0) announce([...news, game.result === "playing" ? game.text.standing : ""].join(" "));
  }

  submit() {
    const guess = this.input.value;
    if (this.noting) this.toggleNotes();
    if (!this.typed()) return;
    // The row empties at once, so a second tap finds nothing to send. With its number, a retry is the same turn.
    this.setRow("");
    this.notice.say("");
    this.move("guesses", () => ({ guess, turn: this.game.turns.length + 1 }), {
      failed: () => {
        this.input.value ||= guess;
        this.drawRow();
      },
    });
  }

  /**
   * Asks the coach. Its answer does not wait in line, so that no guess waits for it.
   * @param {string} ask
   * @returns {Promise<void>}
   */
  async ask(ask) {
    this.notice.say(t("ui.thinking"));
    await this.moves;
    const turns = this.game.turns.length;
    try {
      /** @type {Game} */
      const { answer, text } = await api(`games/${this.game.key}/coach`, { ask });
      if (!answer || turns !== this.game.turns.length || this.game.result !== "playing") return;
      this.update({ ...this.game, text });
      const guess = answer.hint?.guess;
      this.notice.say(answer.message, guess && button(t("ui.use_hint", { guess }), () => {
        this.setRow(guess);
        this.input.focus();
      }));
    } catch (error) {
      if (turns === this.game.turns.length) this.notice.fail(error);
    }
  }

  toggleNotes() {
    this.noting = !this.noting;
    this.notesButton.ariaPressed = String(this.noting);
    this.element.classList.toggle("noting", this.noting);
    this.keptRow = this.input.value;
    this.notice.say(this.noting ? t("web.notes_how") : "");
  }

  /** Marks the symbols that were just typed, and leaves the row as it was. */
  noteTyped() {
    const all = this.typed();
    this.input.value = this.keptRow ?? "";
    for (const symbol of all.slice(this.typed().length)) {
      if (this.game.alphabet.includes(symbol)) this.note(symbol);
    }
  }

  /** @param {string} symbol */
  note(symbol) {
    const next = () => marks[(marks.indexOf(this.game.notes[symbol] ?? "") + 1) % marks.length];
    this.move("notes", () => ({ symbol, mark: next() }), { done: ({ notes }) => announce(`${symbol}, ${t(`mark.${notes[symbol] ?? "none"}`)}`) });
  }
}
