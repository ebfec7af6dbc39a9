// The row that is being typed: tiles over a real input, so that keyboards, input methods and pasting all work.

import {
  asCode, classes, Form, get, h, joined, redraw, t, useElement, useKeys, useLater, useLayoutEffect, useRef,
} from "../kit.js";
import { Line } from "../parts/tiles.js";

const checkMilliseconds = 200;

/** @param {Session} session whose keys are wanted, on the screen or off it. While the pen is open, they write in the notes. */
export function typing(session) {
  const { pen } = session;
  return {
    /** @param {string} text */
    type: (text) => pen.isOpen ? pen.write(text) : session.edit((row) => row.type(text)),
    erase: () => pen.isOpen ? pen.undo() : session.edit((row) => row.erase()),
    submit: () => pen.isOpen ? pen.toggle() : session.guess(),
  };
}

/** @param {{session: Session}} props */
export function Entry({ session }) {
  const { row, pen, game: { board } } = session;
  const { rows, name } = board.sides[board.prompt?.side ?? 0];
  const keys = typing(session);
  const { text } = row;
  const isComposing = useRef(false);
  const input = useElement((/** @type {HTMLInputElement} */ box) => {
    if (!isComposing.current) box.value = text;
  });
  const focus = () => input.current?.focus({ preventScroll: true });
  useLayoutEffect(focus, []);
  useHardCheck(session);

  // Typing anywhere on the page comes here, unless the key means something where the focus is.
  useKeys((key, target) => {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const upOrDown = target.matches(".table, .said") ? undefined : { ArrowUp: -1, ArrowDown: 1 }[key];
    const step = sideways ?? upOrDown;
    const isTaken = Boolean(step) || ["Backspace", "Delete", "Escape"].includes(key);
    const sends = key === "Enter" && !target.matches("a, button, summary");
    if (isTaken || sends || /^(\S|Process)$/u.test(key)) focus();
    if (step && pen.isOpen) pen.move(step);
    else if (sideways) session.edit(() => row.point(row.cursor + sideways));
    else if (upOrDown) session.edit(() => row.recall(rows.map(({ guess }) => guess), upOrDown));
    else if (key === "Backspace" || key === "Delete") keys.erase();
    else if (key === "Escape" && pen.isOpen) pen.toggle();
    return isTaken;
  });

  /**
   * What an input method is still composing is left to it.
   * @param {InputEvent | CompositionEvent} event
   */
  const read = (event) => {
    isComposing.current = "isComposing" in event && event.isComposing;
    if (isComposing.current) return;
    const value = input.current?.value ?? "";
    const isAdded = value.startsWith(text);
    if (!isAdded && !pen.isOpen) row.set("");
    keys.type(isAdded ? value.slice(text.length) : value);
    redraw();
  };
  /** @type {(symbol: string, index: number) => void} */
  const tapped = (_, index) => {
    pen.isOpen = false;
    session.edit(() => row.point(index));
    focus();
  };
  const number = board.given ? "›" : rows.length + session.guesses.length + 1;
  return h(Form, { class: "entry", submit: keys.submit },
    h("input", {
      ...asCode,
      ref: input,
      class: "overlaid",
      "aria-label": joined(": ", name, t("web.your_guess")),
      inputMode: "none",
      enterKeyHint: "send",
      onInput: read,
      oncompositionend: read,
    }),
    // Only a new element shakes again.
    h("div", { key: session.refusals, class: classes(session.problem && "shake"), "data-rapid": true },
      h(Line, { number, code: row.tiles, marks: pen.marks, lit: (_, i) => i === row.cursor && !pen.isOpen, tapped })));
}

/** @param {Session} session in whose hard mode a full row is checked before it is sent */
function useHardCheck(session) {
  const { row, game: { hard, key, guesses } } = session;
  const guess = row.text;
  useLater(checkMilliseconds, async () => {
    if (!hard || !key || row.flaw()) return;
    /** @type {Partial<Failure>} */
    const { message } = await get(`games/${key}/check`, { query: { guess } }).catch(() => ({}));
    if (message && guess === row.text) session.object(message);
  }, [guess, guesses]);
}
