// A guess and its clue, in the player's own notation. What is in a form is kept until it is sent.

import { actions, asCode, bound, button, Form, h, keptField, partOf, t, textBox, useElement, useKeys } from "../kit.js";
import { CluePicker, pickedClue } from "../parts/picker.js";
import { everyCount } from "../parts/tiles.js";
import { change, read, readInPlace, singles, told } from "./record.js";

/** @typedef {Picked & {guess?: string, typed?: string, of?: string}} Draft */

export const nextDraft = keptField("turn.next", /** @type {Draft} */ ({}));
const editDraft = keptField("turn.edit", /** @type {Draft} */ ({}));

/** @type {(code: string, known: Solution) => string} */
function inNames(code, { names }) {
  return names ? [...code].map((symbol) => names[symbol] ?? symbol).join(" ") : code;
}

/**
 * Writes a turn for the server, which alone knows how a typed guess may be spelled.
 * @type {(guess: string, clue: Clue, look: Look) => string}
 */
function entryOf(guess, { present, placed }, { show }) {
  const counts = [show !== "placed" && `present ${present}`, show !== "present" && `placed ${placed}`];
  return `${guess}\t${counts.filter(Boolean).join(", ")}`;
}

/** @param {{known: Solution, proposed: string}} props */
export function NextTurn({ known, proposed }) {
  const { look, rules: { length } } = known;
  const draft = nextDraft.value;
  const guess = partOf(nextDraft, "guess", inNames(proposed, known));
  // A clue is typed or picked, never both.
  const typed = bound({ value: draft.typed ?? "", set: (text) => nextDraft.set({ guess: draft.guess, typed: text }) });
  const submit = async () => {
    const clue = pickedClue(draft, look);
    if (draft.typed) await read({ entry: draft.typed, proposed: draft.guess ?? proposed });
    else if (!clue || !guess.value.trim()) throw new Error(t("web.clue_missing"));
    else await read({ entry: entryOf(guess.value, clue, look) });
    nextDraft.forget();
  };
  // A player who is about to type a guess of their own types over the proposed one, whenever that comes.
  const selectProposed = () => {
    if (draft.guess === undefined && document.activeElement === ref.current) ref.current?.select();
  };
  /** @type {{current: HTMLInputElement | null}} */
  const ref = useElement(selectProposed, [guess.value]);
  return h(Form, { class: "card stack turnform", submit },
    textBox(t("web.next_guess"), guess, { ref, onFocus: selectProposed }),
    h(CluePicker, { look, length, value: draft, set: (picked) => nextDraft.set({ ...picked, typed: undefined }) }),
    actions(
      h("input", { ...asCode, ...typed, placeholder: t("web.type_clue"), "aria-label": t("web.type_clue") }),
      h("button", { class: "primary" }, t("web.add"))));
}

/** @param {{index: number, known: Solution, close: () => void}} props */
export function EditTurn({ index, known, close }) {
  const { look, rules: { length } } = known;
  const turn = told().turns[index];
  const of = JSON.stringify([index, turn]);
  /** @type {Field<Draft>} */
  const draft = { set: editDraft.set, value: editDraft.value.of === of ? editDraft.value : { ...everyCount(turn), of } };
  const guess = partOf(draft, "guess", inNames(turn.guess, known));
  const ref = useElement((box) => box.scrollIntoView({ block: "nearest" }), []);

  const leave = () => {
    ref.current?.closest("li")?.querySelector("button")?.focus();
    editDraft.forget();
    close();
  };
  useKeys((key) => key === "Escape" && leave());
  /** @param {Turn[]} replacement one turn, or none. It shows at once, and the answer follows. */
  const replace = (replacement) => {
    leave();
    change({ turns: told().turns.flatMap((other, i) => i === index ? replacement : [other]) });
  };
  const submit = async () => {
    const clue = pickedClue(draft.value, look) ?? turn;
    const isPossible = clue.placed <= clue.present || singles.includes(look.show);
    if (draft.value.guess === undefined && isPossible) return replace([{ guess: turn.guess, ...clue }]);
    await readInPlace(index, entryOf(guess.value, clue, look));
    leave();
  };
  return h("div", { ref }, h(Form, { class: "card stack turnform", submit },
    textBox(t("web.your_guess"), guess),
    h(CluePicker, { look, length, ...draft }),
    actions(
      h("button", { class: "primary" }, t("web.save")),
      button(t("web.remove"), () => replace([])),
      button(t("web.cancel"), leave))));
}
