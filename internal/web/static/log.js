// What has happened in a game, in order: turns, what the coach said between them, and the guesses on their way.

import { button, h } from "./dom.js";
import { argument, highlight, notesFrom } from "./steps.js";
import { row, tiles, turnRow } from "./tiles.js";
import { t } from "./words.js";

/** @typedef {{session: import("./session.js").Session, pad: import("./notes.js").NotePad, use: (guess: string) => void}} Context */

/**
 * @param {Game} game
 * @returns {ClueStyle}
 */
export function clueStyle({ show, text }) {
  return { show, labels: text };
}

/**
 * @param {Context} context
 * @returns {HTMLElement[]}
 */
export function logItems(context) {
  const { game, guesses, asking } = context.session;
  /** @type {(turns: number) => HTMLElement[]} */
  const answersAfter = (turns) => game.answers.filter(({ after }) => after === turns).map((answer) => answerItem(answer, context));
  return [
    ...answersAfter(0),
    ...game.turns.flatMap((turn, i) => [turnItem(turn, i + 1, context), ...answersAfter(i + 1)]),
    ...guesses.map(({ shown }) => sendingItem(shown)),
    ...asking ? [h("li", { class: "answer thinking" }, t("ui.thinking"))] : [],
  ];
}

/**
 * A tap on a turn brings its guess back into the row; with the notes open, it marks that symbol at that position.
 * @param {Turn} turn
 * @param {number} number
 * @param {Context} context
 * @returns {HTMLElement}
 */
function turnItem(turn, number, { session, pad, use }) {
  const { game } = session;
  if (game.result !== "playing") return h("li", { class: "turn" }, ...turnRow(turn, number, clueStyle(game)));
  const guess = button(turnRow(turn, number, clueStyle(game), session.notes), ({ target }) => {
    const index = [...guess.querySelectorAll(".tile")].findIndex((tile) => target instanceof Node && tile.contains(target));
    if (!pad.isOpen) use(turn.guess);
    else if (index >= 0) pad.step([...turn.guess][index], index + 1);
  }, { class: "bare", title: !pad.isOpen && t("web.use_again"), "data-rapid": pad.isOpen });
  const newest = game.answers[game.answers.length - 1];
  highlight(guess, number, newest?.after === game.turns.length ? stepsOf(newest) : []);
  const offersCross = turn.present === 0 && (pad.isOpen || number === game.turns.length);
  return h("li", { class: session.problem?.turn === number ? "turn cited" : "turn" }, guess,
    offersCross && pad.offer(t("web.cross_out", { guess: turn.guess }), [...turn.guess].map((symbol) => ({ symbol, mark: "out" }))));
}

/**
 * @param {Answer | undefined} answer
 * @returns {Step[]} those that were new to the player
 */
function stepsOf(answer) {
  return answer?.fact?.steps?.filter(({ told }) => !told) ?? [];
}

/**
 * @param {Answer} answer
 * @param {Context} context
 * @returns {HTMLElement}
 */
function answerItem(answer, { session: { game }, pad, use }) {
  const { after, message, hint } = answer;
  const playing = game.result === "playing";
  const isCurrent = playing && after === game.turns.length;
  const steps = stepsOf(answer);
  return h("li", { class: isCurrent ? "answer" : "answer earlier" }, ...steps.length > 0 ? steps.flatMap(argument) : [h("p", {}, message)],
    (isCurrent || pad.isOpen) && pad.offer(t("web.to_notes"), notesFrom(steps)),
    isCurrent && hint && button(t("ui.use_hint", { guess: hint.guess }), () => use(hint.guess), { class: "quiet" }));
}

/**
 * @param {string} guess
 * @returns {HTMLElement}
 */
function sendingItem(guess) {
  return h("li", { class: "sending" }, h("span", { class: "unseen" }, `${[...guess].join(" ")}: ${t("web.sending")}`),
    row("", tiles(guess), t("web.sending")));
}
