import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { persist } from "../core/api.js";
import { outdated } from "../core/news.js";

/**
 * Asks for something until it comes, and again when it is outdated.
 * @template Answer
 * @param {(abort: AbortController) => Maybe<Promise<Answer>>} ask
 * @param {unknown} [subject] a change of which calls for a new answer
 * @returns {Asked<Answer>} what came for this very subject, and the last answer for any
 */
export function useAnswer(ask, subject) {
  const about = JSON.stringify([subject]);
  const [state, setState] = useState(/** @type {Asked<Answer> & {about?: string}} */ ({}));
  useEffect(() => {
    let isWanted = true;
    let abort = new AbortController();
    /** @param {Asked<Answer>} outcome */
    const settle = (outcome) => isWanted && setState(({ last }) => ({ about, last, ...outcome }));
    persist(async () => isWanted && ask(abort = new AbortController())).then(
      (answer) => answer && settle({ answer, last: answer }),
      (error) => settle({ error }));
    return () => {
      isWanted = false;
      abort.abort();
    };
  }, [about, outdated.count]);
  return state.about === about ? state : { last: state.last };
}

/**
 * Does something to an element once it is drawn, and again when a value changes.
 * @template {HTMLElement} [Target=HTMLDivElement]
 * @param {(element: Target) => void | (() => void)} effect
 * @param {unknown[]} [values] without them, it is done each time
 * @returns the element's ref
 */
export function useElement(effect, values) {
  const ref = useRef(/** @type {Target | null} */ (null));
  useLayoutEffect(() => ref.current ? effect(ref.current) : undefined, values);
  return ref;
}

/**
 * Is like useElement, and acts again whenever the element's size changes.
 * @param {(element: HTMLDivElement) => void} scroll
 * @param {unknown[]} values
 */
export function useScrolling(scroll, values) {
  return useElement((element) => {
    const observer = new ResizeObserver(() => scroll(element));
    scroll(element);
    observer.observe(element);
    return () => observer.disconnect();
  }, values);
}

/**
 * Acts once the values have stayed so long.
 * @type {(milliseconds: number, act: () => unknown, values: unknown[]) => void}
 */
export function useLater(milliseconds, act, values) {
  useEffect(() => {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  }, values);
}

/** @type {<Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => unknown) => void} */
export function useListener(type, hear) {
  useLayoutEffect(() => {
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  });
}

/**
 * Hears the keys that are pressed anywhere on the page, but for shortcuts and those in a field or a dialog.
 * @param {(key: string, target: Element) => unknown} act A key that it answers with true does nothing else.
 */
export function useKeys(act) {
  useListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, isComposing } = event;
    const target = /** @type {Element} */ (event.target);
    const isShortcut = ctrlKey || metaKey || altKey;
    const isForField = target.matches("select, textarea, .field input, .actions input") && key !== "Escape";
    if (isShortcut || isForField || isComposing || document.querySelector("dialog[open]")) return;
    if (act(key, target) === true) event.preventDefault();
  });
}
