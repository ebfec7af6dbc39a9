// One turn of a review, reopened. Each guess is rated, and none is played.

import { Row } from "../core/row.js";
import { button, h, Notice, post, t, useAttempt, useElement, useKeys, useLayoutEffect, useState } from "../kit.js";
import { Keypad } from "../parts/keypad.js";
import { Line, Turns } from "../parts/tiles.js";

/** @param {{review: Review, turn: number, look: Look, close: () => void}} props */
export function Retry({ review: { record, turns, verdicts }, turn, look, close }) {
  const earlier = record.turns.slice(0, turn - 1);
  const [row] = useState(() => new Row("retry", record.rules));
  const [rated, setRated] = useState(/** @type {Retried | undefined} */ (undefined));
  const attempt = useAttempt();
  const submit = () => attempt.run(async () => {
    setRated(await post("retry", { ...record, turns: earlier, guess: row.text }));
    row.set("");
  });
  useKeys((key, target) => {
    if (key === "Escape") close();
    else if (key === "Backspace") row.erase();
    else if (key === "Enter" && !target.matches("a, button")) submit();
    else if ([...key].length === 1) row.type(key);
  });
  const ref = useElement((element) => element.scrollIntoView({ block: "end" }), [rated, attempt.error]);
  useLayoutEffect(() => {
    row.set("");
    ref.current?.focus({ preventScroll: true });
  }, []);
  return h("div", { class: "stack", ref, tabIndex: -1 },
    h("h2", {}, t("retry.title", { turn })),
    h(Turns, { turns: earlier, look }),
    h("p", { "aria-live": "polite" }, rated
      ? [h("b", { class: `badge grade ${rated.grade}` }, `${rated.guess} · ${rated.verdict}`), rated.text]
      : t("retry.prompt", { turn, guess: turns[turn - 1].guess, grade: verdicts[turn - 1] })),
    h(Notice, attempt),
    h(Line, { number: turn, code: row.tiles, lit: (_, i) => i === row.cursor }),
    h(Keypad, { rows: look.keys, type: (symbol) => row.type(symbol), erase: () => row.erase(), submit }),
    button(t("retry.back"), close));
}
