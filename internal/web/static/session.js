import { get, post, Refusal } from "./api.js";
import { choice, choose, keep, kept } from "./storage.js";
import { t } from "./words.js";

/**
 * @typedef {{kind: "guesses", text: string, shown: string, turn?: number, rival?: boolean}} GuessMove
 * @typedef {{kind: "clues", turn: number, present: number, placed: number}} ClueMove
 * @typedef {GuessMove | ClueMove | {kind: "notes", notes: Note[]} | {kind: "giveup" | "store" | "read"}} Move
 */

const slowMilliseconds = 2000;

/**
 * One game, and all that the player has done to it that the server has not yet confirmed.
 * Moves go one at a time, each until it is answered, and each is safe to send twice.
 */
export class Session {
  /**
   * @param {string} key the game's, or the one that it will be stored under
   * @param {Game} game
   * @param {Setup | undefined} setup of a game that is not stored yet
   * @param {(session: Session, setup: Setup) => void} stored
   */
  constructor(key, game, setup, stored) {
    this.key = key;
    this.game = game;
    this.setup = setup;
    this.stored = stored;
    /** @type {Move[]} */
    this.moves = kept(`moves.${key}`, []);
    /** @type {"" | "slow" | "offline"} empty while all is well */
    this.connection = "";
    /** @type {Failure | undefined} */
    this.problem = undefined;
    /** The question that the coach is thinking about. */
    this.asking = "";
    /** How many moves have been answered, which tells whether a state that took a while is still new. */
    this.answered = 0;
    this.changed = () => {};
    /** Stops waiting, and sends the first move again. */
    this.retry = () => {};
    /** @type {Promise<void> | undefined} */
    this.sending = undefined;
    if (this.moves.length > 0) this.sendAll();
  }

  /** @returns {string} what is typed and not yet sent */
  get row() {
    return choice(`row.${this.key}`);
  }

  set row(text) {
    choose(`row.${this.key}`, text);
  }

  /** @returns {GuessMove[]} */
  get guesses() {
    return this.moves.filter((move) => move.kind === "guesses");
  }

  /** @returns {Notes[]} the notes on symbols and then those of each position, with the unsent ones */
  get notes() {
    const { notes, position_notes: byPosition, length } = this.game;
    const all = [{ ...notes }, ...Array.from({ length }, (_, i) => ({ ...byPosition[i] }))];
    for (const { symbol, position, mark } of this.moves.flatMap((move) => move.kind === "notes" ? move.notes : [])) {
      all[position ?? 0][symbol] = mark;
    }
    return all;
  }

  /**
   * Takes a state that was fetched outside the queue, unless a move may have outdated it.
   * @param {Game} game
   */
  offer(game) {
    const isOlder = game.guesses < this.game.guesses || (this.game.key !== "" && game.key === "");
    if (this.sending || isOlder) this.catchUp();
    else this.game = game;
  }

  /** Fetches what may have been played elsewhere. */
  catchUp() {
    if (!this.moves.slice(1).some(({ kind }) => kind === "read")) this.make({ kind: "read" });
  }

  /** @param {Move} move */
  make(move) {
    if (move.kind !== "read") this.problem = undefined;
    this.moves.push(move);
    this.sendAll();
    this.save();
  }

  /**
   * @param {string} text as it was typed
   * @param {string} shown as its tiles show it
   */
  guess(text, shown) {
    this.row = "";
    this.problem = undefined;
    if (!this.guesses.some((move) => move.shown === shown)) this.make({ kind: "guesses", text, shown });
    if (this.connection) this.retry();
    this.changed();
  }

  /**
   * Asks the coach. The question is not in the queue, so that no guess waits for its answer.
   * @param {string} ask
   * @returns {Promise<void>}
   */
  async ask(ask) {
    if (this.asking === ask) return;
    this.asking = ask;
    this.make({ kind: "store" });
    await this.sending;
    const { answered, game: before } = this;
    try {
      if (!before.key || before.result !== "playing") return;
      /** @type {Game} */
      const game = await post(`games/${before.key}/coach`, { ask });
      if (answered === this.answered) this.offer(game);
      else this.catchUp();
    } catch (error) {
      // If only the reply was lost, the answer is with the game.
      this.catchUp();
      await this.sending;
      const movedOn = this.game.answers.length > before.answers.length || this.game.guesses > before.guesses;
      if (!movedOn && error instanceof Refusal) this.problem = error.failure;
    } finally {
      if (this.asking === ask) this.asking = "";
      this.changed();
    }
  }

  save() {
    keep(`moves.${this.key}`, this.moves.length > 0 ? this.moves : undefined);
    this.changed();
  }

  sendAll() {
    this.sending ??= Promise.resolve().then(async () => {
      while (this.moves.length > 0) await this.deliver(this.moves[0]);
      this.sending = undefined;
    });
  }

  /**
   * With its number, a guess is the same turn however often it arrives.
   * @param {GuessMove} move
   */
  number(move) {
    const { duel, guesses } = this.game;
    move.rival = duel?.awaits === "rival";
    move.turn = move.rival ? guesses : guesses + 1;
  }

  /**
   * Sends the first move until it is taken or refused.
   * @param {Move} move
   * @returns {Promise<void>}
   */
  async deliver(move) {
    if (move.kind === "guesses" && !move.turn) this.number(move);
    this.save();
    const slow = setTimeout(() => this.setConnection(this.connection || "slow"), slowMilliseconds);
    for (let attempt = 1; this.moves[0] === move; attempt++) {
      const abort = new AbortController();
      this.retry = () => abort.abort();
      try {
        this.game = await this.request(move, { abort, seconds: Math.min(8 * attempt, 30) });
        this.moves.shift();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!error.temporary) this.refused(move, error);
        else if (!abort.signal.aborted) await this.pause(attempt);
      }
    }
    clearTimeout(slow);
    if (this.game.result !== "playing") this.moves = [];
    this.answered += 1;
    this.connection = "";
    this.save();
  }

  /**
   * @param {Move} move
   * @param {import("./api.js").Options} options
   * @returns {Promise<Game>}
   */
  async request(move, options) {
    if (!this.game.key && this.setup && move.kind !== "read") {
      this.game = await post("games", { ...this.setup, key: this.key }, options);
      this.stored(this, this.setup);
    }
    const path = `games/${this.game.key}`;
    switch (move.kind) {
      case "guesses":
        return post(`${path}/guesses`, { guess: move.text, turn: move.turn, rival: move.rival, fresh: true }, options);
      case "clues":
        return post(`${path}/clues`, { turn: move.turn, present: move.present, placed: move.placed }, options);
      case "notes":
        return post(`${path}/notes`, { notes: move.notes }, options);
      case "giveup":
        return post(`${path}/giveup`, {}, options);
      case "read":
        return this.game.key ? get(path, options) : this.game;
      case "store":
        return this.game;
    }
  }

  /**
   * @param {number} attempt
   * @returns {Promise<void>}
   */
  pause(attempt) {
    this.setConnection("offline");
    return new Promise((resolve) => {
      this.retry = resolve;
      setTimeout(resolve, Math.min(500 * 2 ** attempt, 8000));
    });
  }

  /** @param {Session["connection"]} connection */
  setConnection(connection) {
    this.connection = connection;
    this.changed();
  }

  /**
   * Gives a refused guess back to the row, or names it if the row is taken.
   * @param {Move} move
   * @param {Refusal} refusal
   */
  refused(move, { status, failure }) {
    // Guesses that were made without seeing another window's turns must not be played.
    const isBehind = status === 409;
    const withdrawn = this.guesses.filter((guess) => isBehind || guess === move);
    this.moves = this.moves.slice(1).filter((later) => !withdrawn.some((guess) => guess === later));
    if (!this.row) this.row = withdrawn.shift()?.text ?? "";
    const unplayed = withdrawn.map(({ shown }) => shown).join(" ");
    const message = unplayed ? t("web.not_played", { cause: failure.message, guesses: unplayed }) : failure.message;
    this.problem = { ...failure, message };
    const mayBeOver = move.kind !== "read" && (isBehind || failure.reason === "over");
    if (mayBeOver) this.moves.unshift({ kind: "read" });
  }
}
