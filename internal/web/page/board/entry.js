// The row that is being typed: tiles over a real input, so that keyboards, input methods and pasting all work.

import { h } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { get } from "../core/api.js";
import { t } from "../core/words.js";
import { asCode, Form } from "../parts/fields.js";
import { useKeys } from "../parts/hooks.js";
import { Line, Tiles } from "../parts/tiles.js";

/** @typedef {{session: import("../core/session.js").Session, pen: import("./notes.js").Pen}} Props */

const checkMilliseconds = 200;

/**
 * What the keys do, on the screen or off it. While the pen is open, they write in the notes.
 * @param {Props["session"]} session
 * @param {Props["pen"]} pen
 */
export function typing(session, pen) {
  const { row } = session;
  return {
    /** @param {string} text */
    type: (text) => pen.isOpen ? pen.write(text) : session.object(row.type(text) ?? row.repetition()),
    erase: () => pen.isOpen ? session.unmark() : edit(session, () => row.erase()),
    submit: () => pen.isOpen ? pen.toggle() : session.guess(),
  };
}

/**
 * @param {Props["session"]} session
 * @param {(row: Props["session"]["row"]) => void} change
 */
export function edit(session, change) {
  change(session.row);
  session.object(session.row.repetition());
}

/** @param {Props} props */
export function Entry({ session, pen }) {
  const { row, game: { board } } = session;
  const keys = typing(session, pen);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isComposing = useRef(false);
  const text = row.text.replaceAll("\t", " ");
  const focus = () => input.current?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);
  useLayoutEffect(() => {
    if (input.current && !isComposing.current) input.current.value = text;
  });
  useHardCheck(session);

  const { rows, name } = board.sides[board.prompt?.side ?? 0];
  const played = rows.map(({ guess }) => guess);
  /** @type {(step: number) => () => void} */
  const sideways = (step) => () => pen.isOpen ? pen.move(step) : edit(session, () => row.point(row.cursor + step));
  /** @type {(step: number) => () => void} */
  const upOrDown = (step) => () => pen.isOpen ? pen.move(step) : edit(session, () => row.recall(played, step));
  /** @type {Partial<Record<string, () => void>>} */
  const actions = {
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    ArrowUp: upOrDown(-1),
    ArrowDown: upOrDown(1),
    Backspace: keys.erase,
    Delete: keys.erase,
    Escape: () => pen.isOpen && pen.toggle(),
  };
  // Typing anywhere on the page comes here, unless the key means something where the focus is.
  useKeys((event) => {
    const target = /** @type {Element} */ (event.target);
    if (target !== input.current && target.matches("input, select, textarea")) return;
    const scrolls = target.matches(".table, .said") && ["ArrowUp", "ArrowDown"].includes(event.key);
    const action = scrolls ? undefined : actions[event.key];
    const sends = event.key === "Enter" && !target.matches("a, button, summary");
    if (action || sends || /^(\S|Process)$/u.test(event.key)) focus();
    if (action) event.preventDefault();
    action?.();
  });

  /** @param {InputEvent | CompositionEvent} event What an input method is still composing is left to it. */
  const read = (event) => {
    isComposing.current = "isComposing" in event && event.isComposing;
    if (isComposing.current) return;
    const value = input.current?.value ?? "";
    const isAdded = value.startsWith(text);
    if (!isAdded && !pen.isOpen) row.set("");
    keys.type(isAdded ? value.slice(text.length) : value);
    session.tell();
  };
  /** @type {(index: number) => void} */
  const tapped = (index) => {
    if (pen.isOpen) pen.toggle();
    edit(session, () => row.point(index));
    focus();
  };
  const number = board.given ? "›" : rows.length + session.guesses.length + 1;
  const shake = session.problem ? `shake-${session.refusals % 2}` : "";
  return h(Form, { class: `entry ${shake}`, submit: keys.submit },
    h("input", {
      ...asCode,
      ref: input,
      "aria-label": [name, t("web.your_guess")].filter(Boolean).join(": "),
      inputMode: "none",
      enterKeyHint: "send",
      onInput: read,
      oncompositionend: read,
    }),
    h("div", { "data-rapid": true }, h(Line, { number },
      h(Tiles, { code: row.tiles, marks: session.marks, lit: (_, i) => i === row.cursor && !pen.isOpen, tapped }))));
}

/** @param {Props["session"]} session in whose hard mode a full row is checked before it is sent */
function useHardCheck(session) {
  const { row, game: { hard, key, guesses } } = session;
  const { text } = row;
  useEffect(() => {
    if (!hard || !key || row.flaw()) return;
    const timer = setTimeout(async () => {
      /** @type {Partial<Failure>} */
      const { message } = await get(`games/${key}/check`, { query: { guess: text } }).catch(() => ({}));
      if (message && text === row.text) session.object(message);
    }, checkMilliseconds);
    return () => clearTimeout(timer);
  }, [text, guesses]);
}
