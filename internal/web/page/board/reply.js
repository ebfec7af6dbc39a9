import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../core/words.js";
import { Form } from "../parts/fields.js";
import { useKept, useKeys } from "../parts/hooks.js";
import { CluePicker, pickedClue, pickNext } from "../parts/picker.js";
import { button, Notice } from "../parts/sheet.js";
import { everyCount, Line, spelled, Tiles } from "../parts/tiles.js";

/**
 * Asks for the clue of a rival's guess, when the secret is in the player's head.
 * @param {{session: import("../core/session.js").Session, number: number, done?: () => void}} props
 *   done ends a correction that the player chose to make
 */
export function Reply({ session, number, done }) {
  const { length, board: { sides, look, prompt } } = session.game;
  const turn = sides[1].rows[number - 1];
  /** @type {import("../parts/picker.js").Picked} */
  const given = turn.pending ? {} : everyCount(turn);
  const [picked, pick] = useKept(`clue.${session.key}.${number}`, given);
  const [isIncomplete, setIncomplete] = useState(false);
  const sender = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const clue = pickedClue(picked, look);
  const submit = () => {
    setIncomplete(!clue);
    if (!clue) return;
    session.make({ kind: "clues", turn: number, ...clue });
    pick(undefined);
    done?.();
  };
  useKeys(({ key }) => {
    if (key === "Escape") done?.();
    if (!/^\d$/.test(key) || Number(key) > length) return;
    pick(pickNext(picked, look, Number(key)));
    sender.current?.focus();
  });
  const canCorrect = !done && sides[1].rows.some(({ correctable }, i) => correctable && i !== number - 1);
  return h(Form, { class: "reply stack", submit },
    h("p", { class: "prompt" },
      done ? t("web.correcting", { number, guess: turn.guess }) : prompt?.text,
      canCorrect && h("small", {}, t("web.tap_to_correct"))),
    h("div", { role: "img", "aria-label": spelled(turn.guess) }, h(Line, { number }, h(Tiles, { code: turn.guess }))),
    h(CluePicker, { look, length, value: picked, set: pick }),
    h("div", { class: "actions" },
      h("button", { class: "primary", ref: sender }, t("web.give_clue")),
      done && button(t("web.cancel"), done)),
    isIncomplete && !clue && h(Notice, { error: { message: t("web.count_missing") } }));
}
