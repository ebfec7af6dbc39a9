// The fields of a game's rules. Their value is a Setup with only what the player has changed.

import { Fragment, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../core/api.js";
import { t } from "../core/words.js";
import { Check, Select, TextField } from "./fields.js";

/** @typedef {{games: Offer[], value: Setup, set: (changes: Setup) => void}} Props */

const switches = /** @type {const} */ (["repeats", "guess_repeats", "leading_zero"]);
const switchesOfWords = /** @type {const} */ (["guess_repeats", "rare_words"]);

/** @param {Props & {label?: string}} props */
export function GameField({ games, value, set, label = t("web.game") }) {
  return h(Select, {
    label,
    options: games.map(({ name }) => name),
    name: (name) => t(`game.${name}`),
    value: value.game ?? games[0].name,
    set: (game) => set({ game }),
  });
}

/** @param {Props} props */
export function RuleFields({ games, value: changes, set }) {
  const usual = (games.find(({ name }) => name === changes.game) ?? games[0]).rules;
  const implied = useImpliedRules(changes);
  /** A box that has been emptied stays so while the player types, though its rule is the usual one again. */
  const [emptied, setEmptied] = useState("");
  /** @type {(name: "symbols" | "length" | "tries", label: string, otherwise: string | number) => Children} */
  const box = (name, label, otherwise) => h(TextField, {
    label,
    value: String(changes[name] ?? (emptied === name ? "" : otherwise)),
    input: { placeholder: String(otherwise), ...name !== "symbols" && { type: "number", inputMode: "numeric" } },
    set(text) {
      const read = name === "symbols" ? text : wholeNumber(text);
      setEmptied(name);
      set({ ...changes, [name]: text.trim() ? read : undefined });
    },
  });
  return h(Fragment, {},
    !usual.words && box("symbols", t("web.symbols"), usual.alphabet),
    h("div", { class: "pair" },
      !usual.words && box("length", t("form.length"), usual.length),
      box("tries", t("form.tries"), usual.tries)),
    h("div", {}, (usual.words ? switchesOfWords : switches).map((name) => h(Check, {
      label: t(`form.${name}`),
      value: changes[name] ?? (implied ?? usual)[name] ?? false,
      set: (isOn) => set({ ...changes, [name]: isOn }),
    }))));
}

/**
 * Any number that a route can read as an integer will do, since the route words the refusal.
 * @param {string} text
 */
export function wholeNumber(text) {
  return Math.max(Math.min(Math.trunc(Number(text)), Number.MAX_SAFE_INTEGER), Number.MIN_SAFE_INTEGER);
}

/**
 * One switch can turn on another. A refusal is shown when the form is sent.
 * @param {Setup} changes
 */
function useImpliedRules(changes) {
  const [answer, setAnswer] = useState(/** @type {{asked: string, rules?: Rules}} */ ({ asked: "" }));
  const asked = JSON.stringify(changes);
  useEffect(() => {
    if ("repeats" in changes) post("preview", changes).then((rules) => setAnswer({ asked, rules }), () => {});
  }, [asked]);
  return answer.asked === asked ? answer.rules : undefined;
}
