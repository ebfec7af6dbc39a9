import { actions, button, Form, h, keptField, t, useKeys, useRef } from "../kit.js";
import { CluePicker, pickedClue } from "../parts/picker.js";
import { countsOf, everyCount, Line, spelled } from "../parts/tiles.js";

/**
 * Asks for the clue of a rival's guess, when the secret is in the player's head.
 * @param {{session: Session, number: number, done?: () => void}} props done ends a correction that the player chose to make
 */
export function Reply({ session, number, done }) {
  const { length, board: { sides: [, { rows }], look, prompt } } = session.game;
  const turn = rows[number - 1];
  /** @type {Picked} */
  const given = turn.pending ? {} : everyCount(turn);
  const picked = keptField(`clue.${session.key}.${number}`, given);
  const sender = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const clue = pickedClue(picked.value, look);
  const submit = () => {
    if (!clue) throw new Error(t("web.count_missing"));
    session.make({ kind: "clues", turn: number, ...clue });
    picked.forget();
    done?.();
  };
  // A typed digit is the next count, or the first of a new clue.
  useKeys((key) => {
    if (key === "Escape") done?.();
    if (!/^\d$/.test(key) || Number(key) > length) return;
    const before = clue ? {} : picked.value;
    const [{ count }] = countsOf(look).filter((one) => before[one.count] === undefined);
    picked.set({ ...before, [count]: Number(key) });
    sender.current?.focus();
  });
  const canCorrect = !done && rows.some(({ correctable }, i) => correctable && i !== number - 1);
  return h(Form, { class: "reply stack", submit, premise: Boolean(clue) },
    h("p", { class: "prompt" },
      done ? t("web.correcting", { number, guess: turn.guess }) : prompt?.text,
      canCorrect && h("small", {}, t("web.tap_to_correct"))),
    h("div", { role: "img", "aria-label": spelled(turn.guess) }, h(Line, { number, code: turn.guess })),
    h(CluePicker, { look, length, ...picked }),
    actions(
      h("button", { class: "primary", ref: sender }, t("web.give_clue")),
      done && button(t("web.cancel"), done)));
}
