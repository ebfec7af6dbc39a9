import { api, today } from "./api.js";
import { choice, choose } from "./choices.js";
import { challengeLink } from "./copy.js";
import { button, codeInput, field, fill, form, h, notice, select } from "./dom.js";
import { open, start } from "./route.js";
import { t } from "./words.js";

/** @typedef {Overview["games"]} Offers */

/** @returns {Promise<HTMLElement>} */
export async function gamesView() {
  /** @type {Overview} */
  const { games, unfinished } = await api("overview");
  const hard = h("input", { type: "checkbox" });
  const evil = h("input", { type: "checkbox" });
  const modes = () => ({ hard: hard.checked, evil: evil.checked });
  const trouble = notice();
  const cards = games.map(({ name, daily }) => {
    const title = t(`game.${name}`);
    const play = button(t("ui.start"), () => start({ game: name, ...modes() }).catch(trouble.fail), "primary");
    const label = daily ? t("web.daily_state", { state: t(`ui.daily_${daily}`) }) : t("ui.daily");
    const puzzle = button(label, () => start({ game: name, daily: true, ...modes() }).catch(trouble.fail));
    play.ariaLabel = `${t("ui.start")}: ${title}`;
    puzzle.ariaLabel = `${label}: ${title}`;
    return h("li", { class: "card offer" },
      h("div", {}, h("h2", {}, title), h("p", {}, t(`about.${name}`))), h("div", { class: "actions" }, play, puzzle));
  });
  const show = select(["", "counts", "ab", "pegs"].map((style) => [style, t(`show.${style || "usual"}`)]), choice("show"));
  show.addEventListener("change", () => choose("show", show.value));

  return h("section", { class: "sheet" }, h("h1", { tabindex: -1 }, t("web.choose")),
    unfinished && button(`${t("ui.continue")} · ${unfinished.text.title}`, () => open(unfinished)),
    h("div", { class: "aside" }, field(t("web.hard"), hard), field(t("web.evil"), evil)),
    trouble.element, h("ul", { class: "cards" }, ...cards),
    panel(t("web.custom_or_challenge"), customForm(games, modes)),
    panel(t("ui.friend"), idForm(modes)),
    panel(t("web.earlier"), earlierForm(games, modes)),
    h("div", { class: "card" }, field(t("ui.show"), show)));
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 * @returns {HTMLElement}
 */
function panel(title, content) {
  return h("details", { class: "card" }, h("summary", {}, title), content);
}

/**
 * @param {Offers} games
 * @returns {HTMLSelectElement}
 */
function gameSelect(games) {
  return select(games.map(({ name }) => [name, t(`game.${name}`)]));
}

/**
 * Makes a form whose button starts a game.
 * @param {() => Setup} setup
 * @param {HTMLElement[]} fields
 * @returns {HTMLFormElement}
 */
function starter(setup, ...fields) {
  const trouble = notice();
  return form("stack", () => start(setup()).catch(trouble.fail), ...fields, h("button", { class: "primary" }, t("ui.start")), trouble.element);
}

/**
 * @param {Offers} games
 * @param {() => Setup} modes
 * @returns {HTMLElement}
 */
function customForm(games, modes) {
  const base = gameSelect(games);
  const alphabet = codeInput();
  const [length, tries] = [1, 0].map((min) => h("input", { type: "number", min }));
  const names = /** @type {const} */ (["repeats", "guess_repeats", "leading_zero"]);
  const switches = names.map(() => h("input", { type: "checkbox" }));
  const reset = () => {
    const { rules } = games[base.selectedIndex];
    [alphabet.value, length.value, tries.value] = [rules.alphabet, String(rules.length), String(rules.tries)];
    names.forEach((name, i) => switches[i].checked = rules[name]);
  };
  reset();
  base.addEventListener("change", reset);
  switches[0].addEventListener("change", () => switches[1].checked ||= switches[0].checked);
  /** @type {() => Setup} */
  const rules = () => ({
    game: base.value, alphabet: alphabet.value, length: Math.trunc(Number(length.value)), tries: Math.trunc(Number(tries.value)),
    ...Object.fromEntries(names.map((name, i) => [name, switches[i].checked])),
  });
  return h("div", { class: "stack" },
    starter(() => ({ ...rules(), ...modes() }), field(t("form.game"), base), field(t("form.alphabet"), alphabet),
      h("div", { class: "pair" }, field(t("form.length"), length), field(t("form.tries"), tries)),
      ...names.map((name, i) => field(t(`form.${name}`), switches[i]))),
    challengeForm(rules));
}

/**
 * @param {() => Setup} rules
 * @returns {HTMLElement}
 */
function challengeForm(rules) {
  const secret = codeInput();
  const trouble = notice();
  const link = h("div");
  const make = async () => {
    fill(link);
    /** @type {{id: string}} */
    const { id } = await api("challenges", { ...rules(), secret: secret.value });
    trouble.say(t("web.link_ready"));
    fill(link, challengeLink(id));
  };
  return form("stack", () => make().catch(trouble.fail),
    field(t("web.your_secret"), secret), h("button", {}, t("web.make_link")), trouble.element, link);
}

/**
 * @param {() => Setup} modes
 * @returns {HTMLElement}
 */
function idForm(modes) {
  const id = codeInput();
  return starter(() => ({ id: id.value, ...modes() }), field(t("web.game_id"), id));
}

/**
 * @param {Offers} games
 * @param {() => Setup} modes
 * @returns {HTMLElement}
 */
function earlierForm(games, modes) {
  const name = gameSelect(games);
  const date = h("input", { type: "date", value: today(), max: today() });
  return starter(() => ({ game: name.value, daily: true, date: date.value, ...modes() }),
    h("div", { class: "pair" }, field(t("web.game"), name), field(t("web.date"), date)));
}
