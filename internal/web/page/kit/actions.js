// Controls that begin slow work, and show how it goes.

import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { announce, t } from "../core/words.js";
import { useElement } from "./hooks.js";
import { actions, button, classes, progress, stack } from "./layout.js";

/** @typedef {{busy?: boolean, said?: string, error?: {message: string}}} Outcome */

/** @param {Parent<Outcome>} props of a message, which is brought into view and read out. Its children are remedies. */
export function Notice({ busy, said, error, children }) {
  const text = error?.message ?? said;
  const ref = useElement((element) => {
    announce(text);
    element.scrollIntoView({ block: "nearest" });
  }, [text]);
  if (busy) return progress();
  return text && h("div", { class: classes("notice cluster", error && "problem"), ref }, h("p", {}, text), children);
}

/**
 * Runs one slow action at a time: until it is done, more taps do nothing. `h(Notice, attempt)` shows how it stands.
 * @param {unknown} [premise] a change of which outdates what was said
 */
export function useAttempt(premise) {
  const isRunning = useRef(false);
  const [state, setState] = useState({ premise, outcome: /** @type {Outcome} */ ({}) });
  /** @param {Outcome} outcome */
  const show = (outcome) => setState({ premise, outcome });
  /** @param {Work} work */
  const run = async (work) => {
    if (isRunning.current) return;
    isRunning.current = true;
    show({ busy: true });
    try {
      const said = await work();
      show(typeof said === "string" ? { said } : {});
    } catch (error) {
      show({ error: /** @type {Error} */ (error) });
    }
    isRunning.current = false;
  };
  return { ...state.premise === premise && state.outcome, run };
}

/** @param {Parent<{label: string, work: Work, class?: string}>} props of a button, with its notice */
export function Action({ label, work, class: kind, children }) {
  const attempt = useAttempt();
  return [button(label, () => attempt.run(work), kind), h(Notice, attempt, children)];
}

/**
 * A form that acts in place of loading a page, once no required box is blank.
 * @param {Parent<{submit: Work, label?: string, class?: string, premise?: unknown}>} props label is that of its button
 */
export function Form({ submit, label, class: kind = "stack", premise, children }) {
  const attempt = useAttempt(premise);
  /** @param {On<HTMLFormElement>} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const boxes = /** @type {HTMLInputElement[]} */ ([...event.currentTarget.elements]);
    const blank = boxes.find((box) => box.required && !box.value.trim());
    if (blank) blank.focus();
    else attempt.run(submit);
  };
  /**
   * The Enter that ends a composition is the input method's. Safari marks it by its code alone.
   * @param {KeyboardEvent} event
   */
  const onKeyDown = (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  };
  return h("form", { class: kind, noValidate: true, onSubmit, onKeyDown },
    children,
    label && h("button", { class: "primary" }, label),
    h(Notice, attempt));
}

/**
 * A dialog, which is open for as long as it is drawn. Its buttons stay in view while its text scrolls, and each closes it.
 * @param {Parent<{title: string, closed: () => void, choices?: {label: string, action?: () => void}[]}>} props
 *   the first choice is the safe one
 */
export function Dialog({ title, closed, choices = [{ label: t("web.close") }], children }) {
  const ref = useElement((/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(), []);
  const close = () => ref.current?.close();
  const buttons = choices.map(({ label, action }, i) => button(label, () => {
    close();
    action?.();
  }, i === 0 ? "primary" : "", { autofocus: i === 0 }));
  const onClick = (/** @type {Event} */ event) => event.target === ref.current && close();
  return h("dialog", { ref, class: "card", "aria-label": title, onClose: closed, onClick },
    h("div", { class: "stack", tabIndex: 0 }, h("h2", {}, title), children),
    actions(buttons));
}

/**
 * An Action that asks before it does something that can't be undone. Its children say what that means.
 * @param {Parent<{label: string, work: Work, refusal?: string, class?: string}>} props
 */
export function AskFirst({ label, work, refusal = t("web.cancel"), class: kind, children }) {
  const attempt = useAttempt();
  const [isAsking, setAsking] = useState(false);
  const choices = [{ label: refusal }, { label, action: () => attempt.run(work) }];
  return [
    button(label, () => setAsking(true), kind),
    h(Notice, attempt),
    isAsking && h(Dialog, { title: label, choices, closed: () => setAsking(false) }, children),
  ];
}

/** @param {{offers: Offering[], class?: string}} props */
export function Offers({ offers, class: kind }) {
  const attempt = useAttempt();
  const items = offers.map(({ name, about, extra, begin, to, class: state }) => {
    const face = [h("b", {}, name), about && h("small", {}, about), extra];
    return h("li", { class: state }, begin ? button(face, () => attempt.run(begin)) : h("a", { href: `#${to}` }, face));
  });
  return stack(h("ul", { class: classes("offers grid", kind) }, items), h(Notice, attempt));
}
