// How the other game writes its clues, its rules, and a whole record of it.

import {
  Action, actions, bound, check, Dialog, Form, h, keptField, labelled, pair, panel, partOf, select, stack, t, useState,
} from "../kit.js";
import { gameName, gameOf, numberBox, switches, symbolsBox } from "../parts/rules.js";
import { change, emptied, read, singleOf, singles, told } from "./record.js";

/** Only the player ever writes in this box. */
const pasted = keptField("assistant.paste", "");

/**
 * Turns with one count can't become turns with two, so that change asks first.
 * @param {{show: string}} props
 */
export function Notation({ show }) {
  const [wanted, want] = useState("");
  /** @param {string} chosen */
  const set = (chosen) => {
    const isOtherKind = singleOf({ show: chosen }) !== singleOf(told());
    if (isOtherKind && told().turns.length > 0) want(chosen);
    else change({ ...isOtherKind && emptied, show: chosen });
  };
  const choices = [
    { label: t("web.keep_turns") },
    { label: t("web.clear_turns"), action: () => change({ ...emptied, show: wanted }) },
  ];
  const options = ["ab", "counts", "pegs", ...singles];
  return stack(
    select(t("web.notation"), { value: wanted || show, set }, options, (option) => t(`web.notation_${option}`)),
    wanted && h(Dialog, { title: t("web.notation"), choices, closed: () => want("") },
      h("p", {}, t("web.other_counts"))));
}

/**
 * Each field shows the rule in force, whoever gave it.
 * @param {{games: Offer[], known: Solution}} props
 */
export function Rules({ games, known: { rules, sought } }) {
  /** @type {(isUndoable: boolean) => Field<Setup>} */
  const setup = (isUndoable) => ({ value: told().rules, set: (chosen) => change({ rules: chosen }, isUndoable) });
  const tapped = setup(true);
  const typed = setup(false);
  const names = ["", ...games.map(({ name }) => name)];
  return panel("assistant", [t("web.rules"), h("small", {}, sought)],
    select(t("web.game"), gameOf(tapped, ""), names, (name) => name ? gameName(name) : t("web.from_guesses")),
    !rules.words && pair(numberBox("length", typed, rules), symbolsBox(typed, rules)),
    h("div", {},
      switches(rules.words ? ["rare_words"] : ["repeats", "leading_zero"], tapped, rules),
      check(t("web.hard"), partOf(tapped, "hard", false))));
}

/** @param {Told} [onto] */
function readPasted(onto) {
  if (!pasted.value.trim()) throw new Error(t("web.paste_empty"));
  return read({ text: pasted.value }, onto);
}

export function Paste() {
  const afresh = () => ({ ...told(), ...emptied, show: singleOf(told()) ? undefined : told().show });
  return h(Form, { class: "card stack paste", submit: () => readPasted(afresh()) },
    labelled(t("web.paste"),
      h("textarea", { ...bound(pasted), rows: 4, spellcheck: false, placeholder: "1234 1A2B\n5678 0A1B" })),
    actions(
      h("button", {}, t("web.paste_read")),
      told().turns.length > 0 && h(Action, { label: t("web.paste_add"), work: readPasted })));
}
