// The controls for a game and its rules. They hold a Setup with only what the player has changed.

import { mainGames } from "../core/sessions.js";
import { check, h, pair, partOf, post, select, t, textBox, useAnswer } from "../kit.js";

/** @param {string} name */
export const gameName = (name) => t(`game.${name}`);

/** @type {(games: Offer[], name: Field<string>, label?: string) => Children} */
export function gameSelect(games, name, label = t("web.game")) {
  return select(label, name, games.map((game) => game.name), gameName);
}

/**
 * Another game comes with its usual rules.
 * @type {(setup: Field<Setup>, otherwise?: string) => Field<string>}
 */
export function gameOf(setup, otherwise = mainGames[0]) {
  return { value: setup.value.game ?? otherwise, set: (game) => setup.set({ game }) };
}

/**
 * Any number that a route can read as an integer will do, since the route words the refusal.
 * @param {string} text
 */
export function wholeNumber(text) {
  return Math.max(Math.min(Math.trunc(Number(text)), Number.MAX_SAFE_INTEGER), Number.MIN_SAFE_INTEGER);
}

/**
 * A box that, left empty, shows the rule in force.
 * @type {(name: "length" | "tries", setup: Field<Setup>, rules: Rules) => Children}
 */
export function numberBox(name, { value, set }, rules) {
  return textBox(t(`form.${name}`), {
    value: String(value[name] ?? ""),
    set: (text) => set({ ...value, [name]: text ? wholeNumber(text) : undefined }),
  }, { type: "number", inputMode: "numeric", placeholder: String(rules[name]) });
}

/** @type {(setup: Field<Setup>, rules: Rules) => Children} */
export function symbolsBox({ value, set }, rules) {
  return textBox(t("web.symbols"), {
    value: value.symbols ?? "",
    set: (text) => set({ ...value, symbols: text.trim() ? text : undefined }),
  }, { placeholder: rules.alphabet });
}

/** @type {(names: (keyof Rules)[], setup: Field<Setup>, rules: Rules) => Children} */
export function switches(names, setup, rules) {
  return names.map((name) => check(t(`form.${name}`), partOf(setup, name, Boolean(rules[name]))));
}

/** @param {{games: Offer[], setup: Field<Setup>}} props */
export function RuleFields({ games, setup }) {
  const changes = setup.value;
  const usual = (games.find(({ name }) => name === changes.game) ?? games[0]).rules;
  // One switch can turn on another. A refusal is shown when the form is sent.
  const { answer: implied = usual } = useAnswer(() => "repeats" in changes && post("preview", changes), changes);
  return [
    !usual.words && symbolsBox(setup, usual),
    pair(
      !usual.words && numberBox("length", setup, usual),
      numberBox("tries", setup, usual)),
    h("div", {}, usual.words
      ? switches(["guess_repeats", "rare_words"], setup, implied)
      : switches(["repeats", "guess_repeats", "leading_zero"], setup, implied)),
  ];
}
