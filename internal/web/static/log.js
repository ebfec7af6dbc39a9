// What has happened in a game, in order: turns, what the coach said between them, and the guesses on their way.

import { button, h } from "./dom.js";
import { argument, highlight, notesFrom } from "./steps.js";
import { row, spelled, tiles, turnRow } from "./tiles.js";
import { t } from "./words.js";

/**
 * @param {Game} game
 * @returns {ClueStyle}
 */
export function clueStyle({ show, text }) {
  return { show, labels: text };
}

/**
 * @param {Answer | undefined} answer
 * @returns {Step[]} those that were new to the player
 */
function stepsOf(answer) {
  return answer?.fact?.steps?.filter(({ told }) => !told) ?? [];
}

/** The items of a board's list. */
export class Log {
  /**
   * @param {import("./session.js").Session} session
   * @param {import("./notes.js").NotePad} pad
   * @param {(guess: string) => void} use puts a guess in the row
   */
  constructor(session, pad, use) {
    this.session = session;
    this.pad = pad;
    this.use = use;
    /** @type {Map<number, number>} by an answer's index, the count of guesses when it was tapped. The next guess folds it. */
    this.unfolded = new Map();
  }

  /** @returns {Answer | undefined} the coach's last answer, unless the game has moved on */
  get newest() {
    const { answers, guesses, result } = this.session.game;
    const last = answers[answers.length - 1];
    return result === "playing" && last?.after === guesses ? last : undefined;
  }

  /**
   * @param {HTMLElement[]} played one item for each of the player's guesses
   * @returns {HTMLElement[]} these, with the coach's answers in their places, and then all that is awaited
   */
  around(played) {
    const { game, guesses, asking } = this.session;
    /** @type {(count: number) => HTMLElement[]} */
    const answersAfter = (count) => game.answers.filter(({ after }) => after === count).map((answer) => this.answer(answer));
    return [
      ...answersAfter(0),
      ...played.flatMap((item, i) => [item, ...answersAfter(i + 1)]),
      ...guesses.map(({ shown }) => this.sending(shown)),
      ...asking ? [h("li", { class: "answer thinking" }, t("ui.thinking"))] : [],
    ];
  }

  /**
   * A tap on a turn brings its guess back into the row; with the notes open, it marks that symbol at that position.
   * @param {Turn} turn
   * @param {number} number
   * @param {ClueStyle} style
   * @returns {HTMLElement}
   */
  turn(turn, number, style = clueStyle(this.session.game)) {
    const { session, pad } = this;
    const { game } = session;
    if (game.result !== "playing") return h("div", { class: "turn" }, ...turnRow(turn, number, style));
    const guess = button(turnRow(turn, number, style, session.notes), ({ target }) => {
      const index = [...guess.querySelectorAll(".tile")].findIndex((tile) => target instanceof Node && tile.contains(target));
      if (!pad.isOpen) this.use(turn.guess);
      else if (index >= 0) pad.step([...turn.guess][index], index + 1);
    }, { class: "bare", title: !pad.isOpen && t("web.use_again"), "data-rapid": pad.isOpen });
    highlight(guess, number, stepsOf(this.newest));
    const offersCross = turn.present === 0 && (pad.isOpen || number === game.turns.length);
    const allOut = [...turn.guess].map((symbol) => ({ symbol, mark: "out" }));
    return h("div", { class: session.problem?.turn === number ? "turn cited" : "turn" },
      guess,
      offersCross && pad.offer(t("web.cross_out", { guess: turn.guess }), allOut));
  }

  /**
   * All answers but the newest are folded until they are tapped, so that they don't push the turns out of sight.
   * @param {Answer} answer
   * @returns {HTMLElement}
   */
  answer(answer) {
    const { session, unfolded } = this;
    const index = session.game.answers.indexOf(answer);
    if (answer === this.newest || unfolded.get(index) === session.game.guesses) return this.wholeAnswer(answer);
    const unfold = () => {
      unfolded.set(index, session.game.guesses);
      item.replaceWith(this.wholeAnswer(answer));
    };
    const item = h("li", { class: "answer folded" },
      button(h("span", {}, answer.message), unfold, { class: "bare", "aria-expanded": "false" }));
    return item;
  }

  /**
   * @param {Answer} answer
   * @returns {HTMLElement}
   */
  wholeAnswer(answer) {
    const { after, message, hint } = answer;
    const { result, guesses } = this.session.game;
    const steps = stepsOf(answer);
    const text = steps.length > 0 ? steps.flatMap(argument) : [h("p", {}, message)];
    if (result !== "playing") return h("li", { class: "answer" }, ...text);
    const useHint = hint && after === guesses &&
      button(t("ui.use_hint", { guess: hint.guess }), () => this.use(hint.guess), { class: "quiet" });
    return h("li", { class: "answer" }, ...text, this.pad.offer(t("web.to_notes"), notesFrom(steps)), useHint);
  }

  /**
   * @param {string} guess
   * @returns {HTMLElement}
   */
  sending(guess) {
    return h("li", { class: "sending" },
      h("span", { class: "unseen" }, `${spelled(guess)}: ${t("web.sending")}`),
      row("", tiles(guess), t("web.sending")));
  }
}
