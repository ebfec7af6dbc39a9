// A guess and its clue, in the player's own notation. What is in a form is kept until it is sent.

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../core/words.js";
import { asCode, Form, TextField } from "../parts/fields.js";
import { useAttempt, useKept, useKeys } from "../parts/hooks.js";
import { CluePicker, pickedClue } from "../parts/picker.js";
import { button, Notice } from "../parts/sheet.js";
import { everyCount } from "../parts/tiles.js";
import { change, read, readInPlace, singles, told } from "./record.js";

/** @typedef {{guess?: string, typed?: string} & import("../parts/picker.js").Picked} Draft */

/**
 * @param {string} code
 * @param {Solution} known
 */
function inNames(code, { names }) {
  return names ? [...code].map((symbol) => names[symbol] ?? symbol).join(" ") : code;
}

/**
 * Writes a turn for the server, which alone knows how a typed guess may be spelled.
 * @param {string} guess
 * @param {Clue} clue
 * @param {Look} look
 */
function entryOf(guess, { present, placed }, { show }) {
  const counts = [show !== "placed" && `present ${present}`, show !== "present" && `placed ${placed}`];
  return `${guess}\t${counts.filter(Boolean).join(", ")}`;
}

/** @param {{known: Solution, proposed: string}} props */
export function NextTurn({ known, proposed }) {
  const { look } = known;
  const [draft, setDraft] = useKept("turn.next", /** @type {Draft} */ ({}));
  const attempt = useAttempt();
  const guess = draft.guess ?? inNames(proposed, known);
  const add = async () => {
    const clue = pickedClue(draft, look);
    if (draft.typed) await read({ entry: draft.typed, proposed: draft.guess ?? proposed });
    else if (!clue || !guess.trim()) throw new Error(t("web.clue_missing"));
    else await read({ entry: entryOf(guess, clue, look) });
    setDraft(undefined);
  };
  const setGuess = (/** @type {string} */ typed) => setDraft({ ...draft, guess: typed });
  const hint = t("web.type_clue");
  const onInput = (/** @type {On<HTMLInputElement>} */ e) => setDraft({ guess: draft.guess, typed: e.currentTarget.value });
  // A player who is about to type a guess of their own types over the proposed one, whenever that comes.
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const onFocus = () => {
    if (draft.guess === undefined && document.activeElement === box.current) box.current?.select();
  };
  useLayoutEffect(onFocus, [guess]);
  return h(Form, { class: "card stack turnform", submit: () => attempt.run(add) },
    h(TextField, { label: t("web.next_guess"), value: guess, set: setGuess, input: { ref: box, onFocus } }),
    h(CluePicker, { look, length: known.rules.length, value: draft, set: (picked) => setDraft({ ...picked, typed: undefined }) }),
    h("div", { class: "actions" },
      h("input", { ...asCode, placeholder: hint, "aria-label": hint, value: draft.typed ?? "", onInput }),
      h("button", { class: "primary" }, t("web.add"))),
    h(Notice, attempt));
}

/** @param {{index: number, known: Solution, close: () => void}} props */
export function EditTurn({ index, known, close }) {
  const { look } = known;
  const turn = told().turns[index];
  const of = JSON.stringify([index, turn]);
  const [stored, keepDraft] = useKept("turn.edit", /** @type {Draft & {of?: string}} */ ({}));
  /** @type {Draft} */
  const draft = stored.of === of ? stored : everyCount(turn);
  const guess = draft.guess ?? inNames(turn.guess, known);
  const setDraft = (/** @type {Draft} */ changed) => keepDraft({ ...changed, of });
  const attempt = useAttempt();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);

  const leave = () => {
    box.current?.closest("li")?.querySelector("button")?.focus();
    keepDraft(undefined);
    close();
  };
  useKeys((event) => event.key === "Escape" && leave());
  /** @param {Turn[]} replacement one turn, or none. It shows at once, and the answer follows. */
  const replace = (replacement) => {
    leave();
    change({ turns: told().turns.flatMap((other, i) => i === index ? replacement : [other]) });
  };
  const save = async () => {
    const clue = pickedClue(draft, look) ?? turn;
    const isPossible = clue.placed <= clue.present || singles.includes(look.show);
    if (draft.guess === undefined && isPossible) return replace([{ guess: turn.guess, ...clue }]);
    await readInPlace(index, entryOf(guess, clue, look));
    leave();
  };
  return h("div", { ref: box }, h(Form, { class: "card stack turnform", submit: () => attempt.run(save) },
    h(TextField, { label: t("web.your_guess"), value: guess, set: (typed) => setDraft({ ...draft, guess: typed }) }),
    h(CluePicker, { look, length: known.rules.length, value: draft, set: setDraft }),
    h("div", { class: "actions" },
      h("button", { class: "primary" }, t("web.save")),
      button(t("web.remove"), () => replace([])),
      button(t("web.cancel"), leave)),
    h(Notice, attempt)));
}
