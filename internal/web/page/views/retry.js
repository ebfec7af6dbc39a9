// One turn of a review, reopened. Each guess is rated, and none is played.

import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { post } from "../core/api.js";
import { Row } from "../core/row.js";
import { t } from "../core/words.js";
import { useAttempt, useKeys } from "../parts/hooks.js";
import { Keypad } from "../parts/keypad.js";
import { button, Notice } from "../parts/sheet.js";
import { Line, Tiles, TurnRow } from "../parts/tiles.js";

/** @param {{review: Review, turn: number, look: Look, close: () => void}} props */
export function Retry({ review: { record, turns, verdicts }, turn, look, close }) {
  const earlier = record.turns.slice(0, turn - 1);
  const [row] = useState(() => new Row("retry", record.rules));
  const [tiles, setTiles] = useState(row.tiles);
  const [rated, setRated] = useState(/** @type {Retried | undefined} */ (undefined));
  const attempt = useAttempt();
  const whole = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** @type {(change: () => unknown) => void} */
  const edit = (change) => {
    change();
    setTiles([...row.tiles]);
  };
  const keys = {
    type: (/** @type {string} */ symbol) => edit(() => row.type(symbol)),
    erase: () => edit(() => row.erase()),
    submit: () => attempt.run(async () => {
      setRated(await post("retry", { ...record, turns: earlier, guess: row.text }));
      edit(() => row.set(""));
    }),
  };
  useKeys(({ key, target }) => {
    if (key === "Escape") close();
    else if (key === "Backspace") keys.erase();
    else if (key === "Enter" && !(/** @type {Element} */ (target)).matches("a, button")) keys.submit();
    else if ([...key].length === 1) keys.type(key);
  });
  useLayoutEffect(() => {
    edit(() => row.set(""));
    whole.current?.focus();
  }, []);
  useLayoutEffect(() => whole.current?.scrollIntoView({ block: "end" }), [rated, attempt.error]);
  return h("div", { class: "stack", ref: whole, tabIndex: -1 },
    h("h2", {}, t("retry.title", { turn })),
    h("div", {}, earlier.map((one, i) => h(TurnRow, { turn: one, number: i + 1, look }))),
    h("p", { "aria-live": "polite" }, rated
      ? [h("b", { class: `grade ${rated.grade}` }, `${rated.guess} · ${rated.verdict}`), rated.text]
      : t("retry.prompt", { turn, guess: turns[turn - 1].guess, grade: verdicts[turn - 1] })),
    h(Notice, attempt),
    h(Line, { number: turn }, h(Tiles, { code: tiles, lit: (_, i) => i === row.cursor })),
    h(Keypad, { rows: look.keys, ...keys }),
    button(t("retry.back"), close));
}
