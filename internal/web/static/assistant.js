import { api } from "./api.js";
import { announce, button, codeInput, field, fill, form, h, notice, select } from "./dom.js";
import { reviewed } from "./review.js";
import { t } from "./words.js";

/** The record and its options outlive the view, so that a look at the game loses neither. */
const kept = { text: "", game: "", clues: "", alphabet: "", repeats: false, leading_zero: false, hard: false };

/** @returns {object} */
function request() {
  return Object.fromEntries(Object.entries(kept).filter(([, value]) => value));
}

/**
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @param {keyof typeof kept} name
 * @param {Control} control
 * @returns {Control}
 */
function bound(name, control) {
  const property = typeof kept[name] === "boolean" ? "checked" : "value";
  Reflect.set(control, property, kept[name]);
  control.addEventListener("input", () => Reflect.set(kept, name, Reflect.get(control, property)));
  return control;
}

/** @returns {Promise<HTMLElement>} */
export async function assistantView() {
  /** @type {Overview} */
  const { games } = await api("overview");
  const text = bound("text", h("textarea", { rows: 4, spellcheck: "false", placeholder: "1234 1A2B\n5678 0A1B" }));
  const orders = ["", "placed-misplaced", "present-placed", "placed-present", "placed"];
  const clues = bound("clues", select(orders.map((order) => [order, t(`web.order_${order || "auto"}`)])));
  const names = games.map(({ name }) => /** @type {[string, string]} */ ([name, t(`game.${name}`)]));
  const options = h("details", {}, h("summary", {}, t("web.options")), h("div", { class: "stack" },
    field(t("web.game"), bound("game", select([["", t("web.from_guesses")], ...names]))), field(t("web.bare_numbers"), clues),
    field(t("form.alphabet"), bound("alphabet", codeInput())),
    .../** @type {const} */ (["repeats", "leading_zero", "hard"]).map((name) =>
      field(t(`form.${name}`), bound(name, h("input", { type: "checkbox" }))))));
  const trouble = notice();
  const result = h("div", { class: "stack" });
  let latest = 0;

  /** @type {(turns: Turn[], placedOnly: boolean) => void} */
  const edited = (turns, placedOnly) => {
    text.value = kept.text = turns.map((turn) => `${turn.guess} ${t("clue.counts", { present: turn.present, placed: turn.placed })}`).join("\n");
    if (placedOnly) clues.value = kept.clues = "placed";
    solve();
  };
  const solve = async () => {
    const mine = ++latest;
    try {
      /** @type {Solution} */
      const solution = await api("solve", request());
      if (mine !== latest) return;
      const focused = document.activeElement?.id;
      trouble.say("");
      fill(result, findings(solution, trouble.fail), editor(solution, (turns) => edited(turns, solution.placed_only)));
      if (focused) document.getElementById(focused)?.focus();
      announce(solution.text.join(" "));
    } catch (error) {
      if (mine === latest) trouble.fail(error);
    }
  };
  options.addEventListener("change", solve);
  await solve();
  return h("section", { class: "sheet" }, h("h1", { tabindex: -1 }, t("ui.assistant")),
    form("card stack", solve, field(t("web.paste"), text), options, h("button", { class: "primary" }, t("web.solve"))), trouble.element, result);
}

/**
 * @param {Solution} solution
 * @param {(error: unknown) => void} fail
 * @returns {HTMLElement}
 */
function findings({ text, assumptions, candidates, turns }, fail) {
  const review = button(t("ui.review"), () => api("review", request()).then((answer) => review.replaceWith(reviewed(answer)), fail));
  return h("div", { class: "card findings" }, h("h2", {}, text[0]), ...text.slice(1).map((line) => h("p", {}, line)),
    ...(assumptions ?? []).map((line) => h("p", { class: "aside" }, line)), candidates > 0 && turns.length > 0 && review);
}

/**
 * Shows each turn as a row that can be changed, and one more for the suggested guess.
 * @param {Solution} solution
 * @param {(turns: Turn[]) => void} changed
 * @returns {HTMLElement}
 */
function editor({ turns, rules, suggestion = "", suspects = [], conflict = [], placed_only: placedOnly }, changed) {
  const counts = Array.from({ length: rules.length + 1 }, (_, n) => /** @type {[string, string]} */ ([String(n), String(n)]));
  const rows = [...turns, { guess: suggestion, present: 0, placed: 0 }].map((turn, i) => {
    const isNew = i === turns.length;
    const guess = codeInput({ value: turn.guess, maxlength: 64 });
    const [present, placed] = [turn.present, turn.placed].map((n) => select(counts, String(n)));
    const read = () => ({ guess: guess.value, present: Number(present.value), placed: Number(placed.value) });
    const save = () => changed([...turns.slice(0, i), read(), ...turns.slice(i + 1)]);
    // Present includes placed, so each count takes the other along.
    placed.addEventListener("change", () =>
      present.selectedIndex = placedOnly ? placed.selectedIndex : Math.max(present.selectedIndex, placed.selectedIndex));
    present.addEventListener("change", () => placed.selectedIndex = Math.min(present.selectedIndex, placed.selectedIndex));
    const act = isNew ? h("button", { class: "primary" }, "+") : button("×", () => changed(turns.filter((other) => other !== turn)));
    act.ariaLabel = t(isNew ? "web.add_turn" : "web.remove_turn", { number: i + 1 });
    [guess, present, placed, act].forEach((control, column) => control.id = `turn-${i}-${column}`);
    const isSuspect = [...suspects, ...conflict].includes(i + 1);
    const row = form(isSuspect ? "edit suspect" : "edit", save,
      field(t(isNew ? "web.next_guess" : isSuspect ? "web.suspect_turn" : "web.turn_number", { number: i + 1 }), guess),
      !placedOnly && field(t("clue.present"), present), field(t("clue.placed"), placed), act);
    if (!isNew) row.addEventListener("change", save);
    return h("li", {}, row);
  });
  return h("ol", { class: "card rows" }, ...rows);
}
