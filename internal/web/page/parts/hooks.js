import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { get, outdated, persist } from "../core/api.js";
import { keep, keeping, kept } from "../core/storage.js";

/**
 * Draws a component again whenever there is news.
 * @param {import("../core/news.js").News} news
 * @returns {number} how often that has been
 */
export function useNews(news) {
  const [count, advance] = useReducer((n) => n + 1, 0);
  useLayoutEffect(() => news.listen(() => advance(undefined)), [news]);
  return count;
}

/**
 * Is like useState, for a value that outlasts a reload and a look at another view. core/storage.js says which tabs share it.
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {[Value, (value: Value | undefined) => void]} undefined forgets it
 */
export function useKept(name, otherwise) {
  useNews(keeping);
  return [kept(name, otherwise), (value) => keep(name, value)];
}

/**
 * Fetches something that a view can do without, and keeps it up to date.
 * @template Answer
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {unknown} [version] a change of which calls for a new answer
 * @returns {Answer | undefined} the last answer that came
 */
export function useAnswer(path, query, version) {
  const [answer, setAnswer] = useState(/** @type {Answer | undefined} */ (undefined));
  useEffect(() => {
    let isWanted = true;
    persist(async () => isWanted && get(path, { query }))
      .then((fetched) => isWanted && setAnswer(/** @type {Answer} */ (fetched)), () => {});
    return () => void (isWanted = false);
  }, [path, JSON.stringify(query), version, useNews(outdated)]);
  return answer;
}

/**
 * Runs one slow action at a time: until it is done, more taps do nothing. A Notice shows how it stands.
 * @returns {Attempt}
 */
export function useAttempt() {
  const running = useRef(false);
  const [state, setState] = useState(/** @type {Omit<Attempt, "run">} */ ({ busy: false }));
  /** @type {Attempt["run"]} */
  const run = async (work) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      const said = await work();
      setState({ busy: false, said: typeof said === "string" ? said : undefined });
    } catch (error) {
      setState({ busy: false, error: /** @type {Error} */ (error) });
    }
    running.current = false;
  };
  return { ...state, run };
}

/**
 * Hears the keys that are pressed anywhere on the page, but for shortcuts and those in a dialog.
 * @param {(event: KeyboardEvent) => void} pressed
 */
export function useKeys(pressed) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const hear = (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isShortcut && !event.isComposing && !document.querySelector("dialog[open]")) pressed(event);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
