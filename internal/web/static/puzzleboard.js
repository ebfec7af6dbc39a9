import { Board } from "./board.js";
import { h } from "./dom.js";
import { clueStyle } from "./log.js";
import { row, tiles } from "./tiles.js";

/** A puzzle: its given turns, and then the player's answers, which get no clue. */
export class PuzzleBoard extends Board {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super(session);
    // The answer's tiles stand under those of the clues.
    this.table.classList.toggle("worded", session.game.text.given !== undefined);
  }

  /** @returns {HTMLElement[]} */
  items() {
    const { given = [], wrong = [], turns, text, result } = this.session.game;
    const broken = result === "playing" ? wrong[wrong.length - 1]?.breaks : 0;
    const clues = given.map((turn, i) => {
      const item = this.log.turn(turn, i + 1, { ...clueStyle(this.session.game), sentences: text.given });
      item.classList.toggle("cited", i + 1 === broken);
      return h("li", {}, item);
    });
    const answers = [
      ...(text.wrong ?? []).map((why) => h("li", { class: "answer wrong" }, why)),
      ...turns.map(({ guess }) => h("li", { class: "right" }, row("✓", tiles(guess)))),
    ];
    return [...clues, ...this.log.around(answers)];
  }

  /** @returns {boolean} */
  showsIntro() {
    return this.session.game.result === "playing";
  }

  /** @returns {string} */
  standingText() {
    return "";
  }

  /**
   * @param {Game} before
   * @returns {string[]}
   */
  newMoves(before) {
    return this.session.game.text.wrong?.slice(before.guesses) ?? [];
  }
}
