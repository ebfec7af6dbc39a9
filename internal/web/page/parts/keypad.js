import { markedName } from "../core/pen.js";
import { button, h, icon, t } from "../kit.js";
import { face } from "./tiles.js";

/**
 * The keys on the screen.
 * @param {{rows: string[], marks?: Marks, type: (symbol: string) => void, erase: () => void, submit: () => void}} props
 */
export function Keypad({ rows, marks = {}, type, erase, submit }) {
  const lines = rows.map((row) => [...row].map((symbol) => button(face(symbol), () => type(symbol), "key centred", {
    "data-mark": marks[symbol] || undefined,
    "aria-label": markedName(symbol, marks[symbol]),
  })));
  const longest = Math.max(...lines.map((line) => line.length));
  const isSmall = lines.length <= 2 && longest <= 6;
  const guess = t("web.guess");
  const eraseKey = button(icon("erase"), erase, "key wide", { "aria-label": t("web.erase") });
  const guessKey = button(isSmall ? guess : icon("enter"), submit, "key wide primary", { "aria-label": guess });
  // The two other keys end the last two rows of a small keypad, and flank the last row of a keyboard if there is room.
  const last = lines[lines.length - 1];
  if (isSmall && lines.length === 2) {
    lines[0].push(eraseKey);
    last.push(guessKey);
  } else if (last.length + 3 <= longest) {
    last.unshift(guessKey);
    last.push(eraseKey);
  } else {
    lines.push([eraseKey, guessKey]);
  }
  const style = { "--columns": lines[0].includes(eraseKey) ? longest + 1.5 : longest };
  return h("div", { class: "keypad stack", style, role: "group", "aria-label": t("web.keypad"), "data-rapid": true },
    lines.map((line) => h("div", {}, line)));
}
