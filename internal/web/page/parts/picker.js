// Picking a clue, in the player's own notation. No count is chosen beforehand, and none changes another.

import { h } from "preact";
import { t } from "../core/words.js";
import { Choice } from "./fields.js";
import { countsOf } from "./tiles.js";

/** @typedef {Partial<Record<import("./tiles.js").Count, number>>} Picked everyCount gives that of a whole clue */

/** @param {{look: Look, length: number, value: Picked, set: (picked: Picked) => void}} props */
export function CluePicker({ look, length, value, set }) {
  const options = Array.from({ length: length + 1 }, (_, n) => String(n));
  return h("div", { class: "pickers" }, countsOf(look).map(({ count, label }) => h(Choice, {
    label,
    caption: [label, h("small", {}, t(`web.means_${count}`))],
    options,
    name: String,
    value: value[count]?.toString(),
    set: (n) => set({ ...value, [count]: Number(n) }),
  })));
}

/**
 * @param {Picked} picked
 * @param {Look} look
 * @returns {Clue | undefined} once every count is picked
 */
export function pickedClue(picked, look) {
  const asked = Object.fromEntries(countsOf(look).map(({ count }) => [count, picked[count]]));
  const { placed = 0, misplaced = 0, present = placed + misplaced } = asked;
  return Object.values(asked).includes(undefined) ? undefined : { present, placed };
}

/**
 * Takes a typed digit as the next count, or as the first of a new clue.
 * @param {Picked} picked
 * @param {Look} look
 * @param {number} n
 * @returns {Picked}
 */
export function pickNext(picked, look, n) {
  const counts = countsOf(look).map(({ count }) => count);
  const next = counts.find((count) => picked[count] === undefined);
  return next ? { ...picked, [next]: n } : { [counts[0]]: n };
}
