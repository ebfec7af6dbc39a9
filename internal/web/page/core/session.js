import { get, isTemporary, isUnanswered, pause, persist, post, Refusal } from "./api.js";
import { redraw, woken } from "./news.js";
import { Pen } from "./pen.js";
import { Row } from "./row.js";
import { keep, kept, keptField } from "./storage.js";
import { t } from "./words.js";

/**
 * @typedef {import("./api.js").Options} Options
 * @typedef {{kind: "guesses", text: string, turn?: number, rival?: boolean}} GuessMove
 * @typedef {{kind: "clues", turn: number, present: number, placed: number}} ClueMove
 * @typedef {{kind: "attempts", text: string, turn?: number}} AttemptMove
 * @typedef {GuessMove | ClueMove | AttemptMove | {kind: "notes", notes: Note[]} | {kind: "giveup" | "store" | "read"}} Move
 */

const slowMilliseconds = 2000;

/** @param {Setup} setup has the same key until its game is stored, so that a retry starts no second one */
export const blankKey = (setup) => keptField(`blank.${JSON.stringify(setup)}`, "");

/** @type {(setup: Setup, key: string, options?: Options) => Promise<Game>} */
export async function store(setup, key, options) {
  const game = await post("games", { ...setup, key }, options);
  if (blankKey(setup).value === key) blankKey(setup).forget();
  return game;
}

/**
 * One game, and all that the player has done to it that the server has not yet confirmed.
 * Moves go one at a time, each until it is answered, and each is safe to send twice.
 */
export class Session {
  /**
   * @param {string} key the game's, or the one that it will be stored under
   * @param {Game} game
   * @param {Setup} setup of a game that is not stored yet
   */
  constructor(key, game, setup) {
    this.key = key;
    this.game = game;
    this.setup = setup;
    this.row = new Row(key, game);
    /** @type {Pen} */
    this.pen = new Pen(this);
    /** @type {Move[]} */
    this.moves = kept(`moves.${key}`, []);
    /** @type {"" | "slow" | "offline"} empty while all is well */
    this.connection = "";
    /** @type {Failure | undefined} */
    this.problem = undefined;
    /** How often the row has been refused. */
    this.refusals = 0;
    /** The question that the coach is thinking about. */
    this.asking = "";
    this.abort = new AbortController();
    /** @type {Promise<void> | undefined} */
    this.sending = undefined;
    if (this.moves.length > 0) this.sendAll();
  }

  /** @returns {GuessMove[]} those on their way */
  get guesses() {
    return this.moves.filter((move) => move.kind === "guesses");
  }

  /** @param {Move["kind"]} kind of a move that may be on its way */
  awaits(kind) {
    return this.moves.some((move) => move.kind === kind);
  }

  /** @param {Game} game fetched outside the queue. It is taken unless a move may have outdated it. */
  offer(game) {
    const isOlder = game.guesses < this.game.guesses || (this.game.key !== "" && game.key === "");
    if (this.sending || isOlder) this.catchUp();
    else this.game = game;
  }

  /** Fetches what may have been played elsewhere, in the words that are now wanted. */
  catchUp() {
    if (!this.moves.slice(1).some(({ kind }) => kind === "read")) this.make({ kind: "read" });
  }

  /** Stops waiting, and sends the first move again. */
  retry() {
    this.abort.abort();
    woken.tell();
  }

  /** @param {Move} move */
  make(move) {
    if (move.kind !== "read") this.problem = undefined;
    this.moves.push(move);
    this.sendAll();
    this.save();
  }

  /** @param {string | undefined} message what is wrong with the row, if anything */
  object(message) {
    if (message && message !== this.problem?.message) this.refusals += 1;
    this.problem = message ? { message } : undefined;
    redraw();
  }

  /** @param {(row: Row) => string | void} change may say why it could not be made */
  edit(change) {
    this.object(change(this.row) || this.row.repetition());
  }

  /** Sends the row. */
  guess() {
    const { text } = this.row;
    if (this.connection) this.retry();
    if (!text || this.awaits("giveup")) return;
    this.problem = undefined;
    this.object(this.row.flaw());
    if (this.problem) return;
    this.row.set("");
    if (!this.guesses.some((move) => move.text === text)) this.make({ kind: "guesses", text });
  }

  /**
   * Asks the coach until it answers. The question is not in the queue, so that no guess waits for it.
   * @param {string} ask
   */
  async ask(ask) {
    if (this.asking === ask) return;
    this.asking = ask;
    this.make({ kind: "store" });
    await this.sending;
    const before = this.game;
    // The rung is chosen once the guesses are in, and named so that a second sending climbs no further.
    const question = ask === "tip" ? before.board.ladder?.ask : ask;
    const attempt = async (/** @type {number} */ count) => {
      // If only the reply was lost, the answer is with the game.
      if (count > 1) this.catchUp();
      await this.sending;
      const { game } = this;
      const movedOn = game.answers.length > before.answers.length || game.guesses > before.guesses;
      if (movedOn || !game.key || game.board.ending) return;
      const told = await post(`games/${game.key}/coach`, { ask: question });
      if (game === this.game) this.offer(told);
      else this.catchUp();
    };
    // A question that took the coach too long would do so again.
    await persist(attempt, isUnanswered).catch((error) => {
      // The player's own next guess may have overtaken the question, which is no fault.
      if (error.failure?.code !== "moved_on") this.problem = error.failure;
      this.catchUp();
    });
    if (this.asking === ask) this.asking = "";
    redraw();
  }

  save() {
    keep(`moves.${this.key}`, this.moves.length > 0 ? this.moves : undefined);
  }

  sendAll() {
    this.sending ??= Promise.resolve().then(async () => {
      while (this.moves.length > 0) await this.deliver(this.moves[0]);
      this.sending = undefined;
    });
  }

  /** @param {Move} move the first, which is sent until it is taken or refused */
  async deliver(move) {
    const { prompt } = this.game.board;
    // With its number, a guess is the same turn however often it arrives.
    if (move.kind === "guesses" && !move.turn) Object.assign(move, { turn: prompt?.turn, rival: prompt?.side === 1 });
    this.save();
    const slow = setTimeout(() => this.setConnection(this.connection || "slow"), slowMilliseconds);
    for (let attempt = 1; this.moves[0] === move; attempt++) {
      this.abort = new AbortController();
      try {
        this.game = await this.request(move, { abort: this.abort, seconds: Math.min(8 * attempt, 30) });
        this.moves.shift();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!isTemporary(error)) this.refused(move, error);
        else if (!this.abort.signal.aborted) await Promise.all([pause(attempt), this.setConnection("offline")]);
      }
    }
    clearTimeout(slow);
    if (this.game.board.ending) this.moves = this.moves.filter(({ kind }) => kind === "read" || kind === "clues");
    this.connection = "";
    this.save();
  }

  /** @type {(move: Move, options: Options) => Promise<Game>} */
  async request(move, options) {
    if (!this.game.key) {
      if (move.kind === "read") return post("preview", this.setup, options);
      this.game = await store(this.setup, this.key, options);
    }
    const path = `games/${this.game.key}`;
    switch (move.kind) {
      case "guesses":
        return post(`${path}/guesses`, { guess: move.text, turn: move.turn, rival: move.rival, fresh: true }, options);
      case "read":
        return get(path, options);
      case "store":
        return this.game;
      default:
        return post(`${path}/${move.kind}`, move, options);
    }
  }

  /** @param {Session["connection"]} connection */
  setConnection(connection) {
    this.connection = connection;
    redraw();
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
    this.moves = this.moves.slice(1).filter(({ kind }) => !isBehind || kind !== "guesses");
    this.refusals += withdrawn.length;
    if (!this.row.text) this.row.set(withdrawn.shift()?.text ?? "");
    const unplayed = withdrawn.map(({ text }) => text).join(" ");
    const message = unplayed ? t("web.not_played", { cause: failure.message, guesses: unplayed }) : failure.message;
    this.problem = { ...failure, message };
    const mayBeOver = move.kind !== "read" && (isBehind || failure.reason === "over");
    if (mayBeOver) this.moves.unshift({ kind: "read" });
  }
}
