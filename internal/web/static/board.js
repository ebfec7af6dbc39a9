import { askFirst, dialogIsOpen, openDialog } from "./dialog.js";
import { announce, button, fill, h, Notice, paragraphs, patch, unbroken } from "./dom.js";
import { ending } from "./ending.js";
import { Entry } from "./entry.js";
import { keypad } from "./keypad.js";
import { clueStyle, Log } from "./log.js";
import { NotePad } from "./notes.js";
import { makeCurrent, noteInHistory } from "./sessions.js";
import { viewChanged } from "./taps.js";
import { hasColours, spoken } from "./tiles.js";
import { t } from "./words.js";

/** A game on the screen. It draws its session, and hands it what the player does. Puzzles and duels have subclasses. */
export class Board {
  /**
   * @param {Game} game
   * @returns {string} the name of its game if nothing about it is special
   */
  static tabOf(game) {
    const changes = [game.custom, game.hard, game.challenge, game.date, game.room, game.kind, game.mode === "evil"];
    return changes.some(Boolean) ? "" : game.game;
  }

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    const { game } = session;
    this.session = session;
    this.tab = Board.tabOf(game);
    /** What is on the screen, so that only news is scrolled to and read out. */
    this.drawn = { game, end: "", notice: "" };

    this.pad = new NotePad(session);
    this.entry = new Entry(session, this.pad);
    this.notice = new Notice();
    this.keypad = keypad(game.alphabet, {
      type: (symbol) => this.entry.type(symbol),
      erase: () => this.entry.erase(),
      submit: () => this.entry.submit(),
    });
    this.title = h("h1", { tabindex: -1 });
    this.standing = h("p");
    this.intro = h("div", { class: "intro" });
    this.log = new Log(session, this.pad, (guess) => this.use(guess));
    this.list = h("ol", { class: "turns" });
    this.table = h("div", { class: "table", tabindex: 0, role: "group", "aria-label": t("web.turns") },
      this.intro, this.list, this.entry.element, this.pad.element, this.notice.element);
    this.notesButton = button(t("web.notes"), () => this.pad.toggle());
    this.controls = h("div", { class: "controls" }, this.tools(), this.keypad.element);
    const help = button(h("span", {}, "?"), () => this.explain(), { class: "bare help", "aria-label": t("ui.how_to_play") });
    this.heading = h("div", { class: "heading" }, h("div", {}, this.title, this.standing), help);
    this.element = h("section", { class: "board" }, this.heading, this.table, this.controls);
    this.element.classList.toggle("coloured", hasColours(game.game, game.alphabet));

    // A tap on a control leaves the focus in the row, where Enter sends it.
    this.element.addEventListener("mousedown", (event) => {
      const onControl = event.target instanceof Element && event.target.closest(".controls, .table button");
      if (onControl) event.preventDefault();
    });
    this.resizing = new ResizeObserver(() => this.showNewest());
    this.wake = () => {
      if (document.hidden) return;
      if (session.connection) session.retry();
      if (session.game.result === "playing") session.catchUp();
    };
  }

  /** @returns {HTMLElement} */
  tools() {
    const questions = ["left", "deduce", "hint"].filter((ask) => this.session.game.commands.includes(ask));
    return h("div", { class: "tools" }, this.notesButton,
      ...questions.map((ask) => button(t(`web.${ask}`), () => this.session.ask(ask))),
      this.giveUpButton(t("web.giveup_means")));
  }

  entered() {
    makeCurrent(this.session);
    noteInHistory(this.session);
    this.session.changed = () => this.draw();
    this.entry.input.focus({ preventScroll: true });
    this.draw();
    this.resizing.observe(this.table);
    addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
  }

  left() {
    this.session.changed = () => {};
    this.session.problem = undefined;
    this.resizing.disconnect();
    removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
  }

  /**
   * Typing anywhere on the page goes to the row.
   * @param {KeyboardEvent} event
   */
  keydown(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || dialogIsOpen() || !this.entry.element.isConnected) return;
    const onControl = event.target instanceof Element && event.target.matches("a, button, select");
    const isText = /^\S$/u.test(event.key) || ["Backspace", "Process"].includes(event.key);
    if (isText || (event.key === "Enter" && !onControl)) this.entry.input.focus({ preventScroll: true });
    if (document.activeElement !== this.entry.input || event.isComposing) return;

    const { pad, entry } = this;
    /** @type {Partial<Record<string, () => void>>} */
    const actions = pad.isOpen ? {
      ArrowLeft: () => pad.choose(pad.position - 1),
      ArrowRight: () => pad.choose(pad.position + 1),
      Escape: () => pad.toggle(),
    } : {
      ArrowUp: () => entry.recall(-1),
      ArrowDown: () => entry.recall(1),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @returns {string[]} */
  rulesText() {
    return this.session.game.text.rules;
  }

  explain() {
    const hasCoach = this.session.game.commands.includes("left");
    openDialog(t("ui.how_to_play"), [
      ...paragraphs(this.rulesText()),
      h("h3", {}, t("web.controls")),
      ...paragraphs([t("web.recall_how"), t("web.notes_how"), hasCoach ? t("web.coach_how") : ""]),
    ]);
  }

  /**
   * @param {string} meaning
   * @returns {HTMLElement}
   */
  giveUpButton(meaning) {
    const giveUp = () => this.session.make({ kind: "giveup" });
    const ask = () => askFirst(t("web.giveup"), meaning, giveUp, t("web.keep_playing"));
    return button(t("web.giveup"), ask, { class: "giveup" });
  }

  draw() {
    const { game } = this.session;
    const playing = game.result === "playing";
    fill(this.title, ...unbroken(game.text.title));
    fill(this.standing, this.standingText(), game.text.warning && h("strong", {}, ` ${game.text.warning}`));
    fill(this.intro, ...paragraphs([game.text.goal]), ...this.introDetails());
    this.intro.hidden = !this.showsIntro();
    this.drawLog();
    this.announceNews();
    if (playing) this.drawControls();
    else if (this.controls.isConnected) this.drawEnding();
  }

  /** @returns {string} */
  standingText() {
    const { result, text, worth } = this.session.game;
    return result === "playing" ? `${text.standing} · ${t("ui.worth", { score: worth })}` : "";
  }

  /** @returns {HTMLElement[]} what follows the goal */
  introDetails() {
    return paragraphs([this.session.game.text.legend]);
  }

  /** @returns {boolean} */
  showsIntro() {
    const { result, turns } = this.session.game;
    return result === "playing" && turns.length === 0;
  }

  /** @returns {HTMLElement[]} */
  items() {
    return this.log.around(this.session.game.turns.map((turn, i) => h("li", {}, this.log.turn(turn, i + 1))));
  }

  /**
   * @param {Game} before
   * @returns {string[]} what has been played since, for a screen reader
   */
  newMoves(before) {
    const { game } = this.session;
    const turns = game.turns.map((turn, i) => spoken(turn, i + 1, clueStyle(game))).slice(before.turns.length);
    return turns.length > 0 && game.result === "playing" ? [...turns, game.text.standing] : turns;
  }

  drawLog() {
    const hadFocus = this.list.contains(document.activeElement);
    patch(this.list, this.items());
    if (this.session.game.guesses > this.drawn.game.guesses) this.list.lastElementChild?.classList.add("new");
    if (hadFocus && !this.list.contains(document.activeElement)) this.entry.input.focus({ preventScroll: true });
  }

  /** @param {string} guess */
  use(guess) {
    this.entry.set(guess);
    this.entry.input.focus({ preventScroll: true });
  }

  drawControls() {
    this.entry.draw();
    this.pad.draw();
    this.keypad.mark(this.pad.marks);
    this.notesButton.setAttribute("aria-pressed", String(this.pad.isOpen));
    this.element.classList.toggle("noting", this.pad.isOpen);
    this.drawNotice();
    const end = this.endOfTable();
    if (end !== this.drawn.end) this.showNewest();
    this.drawn.end = end;
  }

  /** @returns {string} which changes whenever there is something new to scroll to */
  endOfTable() {
    const { children, lastElementChild } = this.list;
    const below = [this.entry.element.hidden, this.pad.isOpen, this.drawn.notice];
    return JSON.stringify([children.length, lastElementChild?.textContent, below]);
  }

  drawNotice() {
    const { connection, problem } = this.session;
    const text = problem?.message ?? (connection && t(`web.connection_${connection}`));
    if (text === this.drawn.notice) return;
    this.drawn.notice = text;
    if (problem) this.notice.fail(text);
    else this.notice.say(text, connection !== "" && button(t("web.retry"), () => this.session.retry(), { class: "quiet" }));
  }

  /** Scrolls to the end, but not past the start of what there is to read: the rules, or the coach's newest answer. */
  showNewest() {
    if (!this.controls.isConnected) return this.element.querySelector(".ending .actions")?.scrollIntoView({ block: "end" });
    const newest = this.list.lastElementChild ?? this.intro;
    const isToRead = newest instanceof HTMLElement && newest.matches(".answer, .intro");
    const needsEnd = this.drawn.notice !== "" || this.pad.isOpen;
    this.table.scrollTop = isToRead && !needsEnd ? newest.offsetTop : this.table.scrollHeight;
  }

  announceNews() {
    const { game } = this.session;
    const before = this.drawn.game;
    this.drawn.game = game;
    const news = [...this.newMoves(before), ...game.answers.slice(before.answers.length).map(({ message }) => message)];
    if (news.length > 0) announce(news.join(" "));
  }

  drawEnding() {
    const result = ending(this.session.game);
    fill(this.table, this.list).removeAttribute("tabindex");
    this.controls.replaceWith(result);
    this.element.classList.add("over");
    result.querySelector("h2")?.focus({ preventScroll: true });
    this.showNewest();
    viewChanged();
  }
}
