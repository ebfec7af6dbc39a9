// Picking a clue, in the player's own notation. No count is chosen beforehand, and none changes another.

import { h, t } from "../kit.js";
import { blank, countsOf } from "./tiles.js";

/** @param {{look: Look, length: number} & Field<Picked>} props */
export function CluePicker({ look, length, value, set }) {
  return countsOf(look).map(({ count, label }) => {
    const options = blank(length + 1).map((_, n) => h("label", {},
      h("input", {
        type: "radio",
        class: "overlaid",
        name: label,
        checked: value[count] === n,
        onChange: () => set({ ...value, [count]: n }),
      }),
      h("span", { class: "centred" }, n)));
    return h("div", { class: "choice cluster", role: "radiogroup", "aria-label": label },
      h("b", {}, label, h("small", {}, t(`web.means_${count}`))),
      h("div", { class: "cluster" }, options));
  });
}

/**
 * Reads the counts as a clue, once all are picked.
 * @type {(picked: Picked, look: Look) => Clue | undefined}
 */
export function pickedClue(picked, look) {
  const asked = Object.fromEntries(countsOf(look).map(({ count }) => [count, picked[count]]));
  const { placed = 0, misplaced = 0, present = placed + misplaced } = asked;
  return Object.values(asked).includes(undefined) ? undefined : { present, placed };
}
