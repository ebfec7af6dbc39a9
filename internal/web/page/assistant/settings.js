// How the other game writes its clues, its rules, and a whole record of it.

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/words.js";
import { Check, Form, Select, TextField } from "../parts/fields.js";
import { useAttempt, useKept } from "../parts/hooks.js";
import { wholeNumber } from "../parts/rules.js";
import { button, Card, Notice, Panel } from "../parts/sheet.js";
import { change, emptied, read, singleOf, singles, told } from "./record.js";

/** @param {{show: string}} props Turns with one count can't become turns with two, so that change asks first. */
export function Notation({ show }) {
  const [wanted, want] = useState("");
  /** @param {string} chosen */
  const set = (chosen) => {
    const isOtherKind = singleOf({ turns: [], show: chosen }) !== singleOf(told());
    const mustAsk = isOtherKind && told().turns.length > 0;
    want(mustAsk ? chosen : "");
    if (!mustAsk) change({ ...isOtherKind && emptied, show: chosen });
  };
  const startAgain = () => {
    want("");
    change({ ...emptied, show: wanted });
  };
  const options = ["ab", "counts", "pegs", ...singles];
  return h("div", { class: "stack" },
    h(Select, { label: t("web.notation"), options, name: (option) => t(`web.notation_${option}`), value: wanted || show, set }),
    wanted && h(Card, { class: "question" },
      h(Notice, { said: t("web.other_counts") }),
      button(t("web.clear_turns"), startAgain),
      button(t("web.keep_turns"), () => want(""))));
}

/** @param {{games: Offer[], known: Solution}} props Each field shows the rule in force, whoever gave it. */
export function Rules({ games, known: { rules, sought } }) {
  const chosen = told().rules;
  /** @type {(changes: Told["rules"], isUndoable?: boolean) => void} */
  const set = (changes, isUndoable) => change({ rules: { ...chosen, ...changes } }, isUndoable);
  /** @type {("rare_words" | "repeats" | "leading_zero")[]} */
  const switches = rules.words ? ["rare_words"] : ["repeats", "leading_zero"];
  return h(Panel, { name: "assistant", title: h("span", {}, t("web.rules"), h("small", {}, sought)) },
    h(Select, {
      label: t("web.game"),
      options: ["", ...games.map(({ name }) => name)],
      name: (name) => name ? t(`game.${name}`) : t("web.from_guesses"),
      value: chosen.game ?? "",
      set: (game) => change({ rules: { game } }),
    }),
    !rules.words && h("div", { class: "pair" },
      h(TextField, {
        label: t("form.length"),
        value: String(chosen.length ?? ""),
        input: { type: "number", inputMode: "numeric", placeholder: String(rules.length) },
        set: (text) => set({ length: text ? wholeNumber(text) : undefined }, false),
      }),
      h(TextField, {
        label: t("web.symbols"),
        value: chosen.symbols ?? "",
        input: { placeholder: rules.alphabet },
        set: (text) => set({ symbols: text || undefined }, false),
      })),
    h("div", {},
      switches.map((name) => h(Check, {
        label: t(`form.${name}`),
        value: chosen[name] ?? rules[name] ?? false,
        set: (isOn) => set({ [name]: isOn }),
      })),
      h(Check, { label: t("web.hard"), value: chosen.hard ?? false, set: (hard) => set({ hard }) })));
}

/** Only the player ever writes in this box. */
export function Paste() {
  const [text, setText] = useKept("assistant.paste", "");
  const attempt = useAttempt();
  /** @param {Told} [onto] */
  const send = (onto) => attempt.run(async () => {
    if (!text.trim()) throw new Error(t("web.paste_empty"));
    await read({ text }, onto);
  });
  const afresh = () => ({ ...told(), ...emptied, show: singleOf(told()) ? undefined : told().show });
  const onInput = (/** @type {On<HTMLTextAreaElement>} */ e) => setText(e.currentTarget.value);
  return h(Form, { class: "card stack paste", submit: () => send(afresh()) },
    h("label", { class: "field" },
      h("span", {}, t("web.paste")),
      h("textarea", { rows: 4, spellcheck: false, placeholder: "1234 1A2B\n5678 0A1B", value: text, onInput })),
    h("div", { class: "actions" },
      h("button", {}, t("web.paste_read")),
      told().turns.length > 0 && button(t("web.paste_add"), () => send())),
    h(Notice, attempt));
}
