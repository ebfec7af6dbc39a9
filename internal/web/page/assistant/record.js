// The assistant's record. All tabs share it, so each change starts from what is stored now.

import { choice, keep, kept, post, useAnswer } from "../kit.js";

const mostUndos = 50;

/** The notations whose clues have one count. */
export const singles = ["placed", "present"];

/** @returns {Told} */
export const told = () => kept("assistant", { turns: [], rules: {} });

/** @returns {Told[]} */
export const earlier = () => kept("undo", []);

/** @param {Partial<Told>} changes */
export function change(changes, isUndoable = true) {
  if (isUndoable) keep("undo", [...earlier(), told()].slice(-mostUndos));
  keep("assistant", { ...told(), ...changes });
}

export function undo() {
  const all = earlier();
  keep("assistant", all.pop() ?? told());
  keep("undo", all);
}

/** No turns, and nothing that was read along with them. */
export const emptied = {
  turns: [],
  placed_only: undefined,
  present_only: undefined,
  names: undefined,
  stated: undefined,
};

/** @param {Partial<Told>} record whose one count is wanted, or "" if its clues have both */
export function singleOf({ placed_only: placedOnly, present_only: presentOnly, show = "" }) {
  if (placedOnly || presentOnly) return placedOnly ? "placed" : "present";
  return singles.includes(show) ? show : "";
}

/** @param {Told} record to be posted */
export function bodyOf({ rules, show, ...record }) {
  return { ...rules, ...record, clues: singleOf({ ...record, show }), partial: true };
}

const wanted = () => ({ show: told().show ?? choice("show") });

/**
 * Posts again whenever the body or the wording changes.
 * @type {<Answer>(route: string, body: object) => Asked<Answer>}
 */
export function usePosted(route, body) {
  const query = wanted();
  return useAnswer((abort) => post(route, body, { query, abort }), [route, body, query]);
}

/**
 * Has the server read a text. If the record is changed meanwhile, it reads again, so that no change is undone.
 * @param {(record: Told) => object} request
 * @returns {Promise<Solution>}
 */
async function readAgainst(request) {
  const before = JSON.stringify(told());
  const solution = await post("solve", request(told()), { query: wanted() });
  return before === JSON.stringify(told()) ? solution : readAgainst(request);
}

/**
 * Adds the turns of a text to the record, or to another one.
 * @type {(written: Written, onto?: Told) => Promise<void>}
 */
export async function read(written, onto) {
  const solution = await readAgainst((record) => ({ ...bodyOf(onto ?? record), ...written }));
  const base = onto ?? told();
  const { turns, placed_only, present_only, names, stated } = solution;
  const rules = { ...base.rules, repeats: written.repeats ?? base.rules.repeats };
  change({ turns, placed_only, present_only, names, stated, rules, show: base.show });
  keep("reading", { base, written, gave: JSON.stringify(told()) });
}

/** The text that the record came from, for as long as nothing has changed it. */
export function reading() {
  const last = kept("reading", { base: told(), written: {}, gave: "" });
  return last.gave === JSON.stringify(told()) ? last : undefined;
}

/** @type {(index: number, entry: string) => Promise<void>} Reads a typed turn in place of another. */
export async function readInPlace(index, entry) {
  const { turns, names } = await readAgainst((record) =>
    ({ ...bodyOf(record), turns: record.turns.filter((_, i) => i !== index), entry }));
  turns.splice(index, 0, ...turns.splice(-1));
  change({ turns, names });
}
