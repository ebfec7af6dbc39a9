// The daily, the calendar of those before it, and one level down the other dailies.

import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../core/api.js";
import { today } from "../core/day.js";
import { start } from "../core/sessions.js";
import { catalogue, t } from "../core/words.js";
import { Countdown, dailyName, streak, theDaily } from "../parts/daily.js";
import { Check } from "../parts/fields.js";
import { useAnswer, useKept } from "../parts/hooks.js";
import { GameField } from "../parts/rules.js";
import { button, Card, link, Offers, Panel, Sheet } from "../parts/sheet.js";
import { badge, DailyPuzzles } from "./puzzles.js";

const signs = { won: "✓", lost: "✕", playing: "…" };

export const load = () => Promise.all([get("overview"), get("daily", { query: { game: theDaily } })]);

/** @param {{data: [Overview, Daily]}} props */
export function View({ data: [overview, daily] }) {
  const [hard, setHard] = useKept("today.hard", false);
  const [game, setGame] = useKept("today.game", theDaily);
  /** @type {(name: string, date: string) => string} */
  const address = (name, date) => `daily=${name}&date=${date}${hard ? "&hard=1" : ""}`;
  const offers = overview.games.filter(({ name }) => name !== theDaily).map(({ name, daily: result }) => ({
    name: t(`game.${name}`),
    extra: badge(result),
    begin: () => start({ game: name, daily: true, date: today(), hard }),
  }));
  return h(Sheet, { title: t("web.menu_today"), class: "today" },
    h("div", { class: "hero" },
      h("span", { class: "cow" }),
      h("span", {}, h("b", {}, dailyName(daily)), h("small", {}, t(`game.${theDaily}`), " · ", t("web.about_today"))),
      streak(daily.streak),
      link(t(`web.daily_${daily.result ?? "new"}`), address(theDaily, daily.date), "primary"),
      h(Countdown, {})),
    h(Calendar, { key: daily.date, game, address }),
    h(Panel, { name: "dailies", title: t("web.other_dailies") },
      h(Offers, { offers, class: "small" }),
      h(Check, { label: t("web.hard"), value: hard, set: setHard }),
      h(GameField, { games: overview.games, label: t("web.calendar_of"), value: { game }, set: (setup) => setGame(setup.game) }),
      h(DailyPuzzles, { overview })));
}

/** @param {{game: string, address: (game: string, date: string) => string}} props */
function Calendar({ game, address }) {
  const [monthsAgo, setMonthsAgo] = useState(0);
  // Dates are worked with in UTC, where every day is as long as the next.
  const now = new Date(today());
  /** @type {(day: number) => Date} */
  const dayOf = (day) => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsAgo, day));
  /** @type {(date: Date, parts: Intl.DateTimeFormatOptions) => string} */
  const written = (date, parts) => date.toLocaleDateString(catalogue.language, { timeZone: "UTC", ...parts });
  const first = dayOf(1);
  const sinceMonday = (first.getUTCDay() + 6) % 7;
  /** @type {Daily | undefined} */
  const month = useAnswer("daily", { game, month: first.toISOString().slice(0, 7) });
  const days = Array.from({ length: 31 }, (_, i) => dayOf(i + 1)).filter((day) => day.getUTCMonth() === first.getUTCMonth());
  const cells = days.map((day, i) => {
    const date = day.toISOString().slice(0, 10);
    const result = month?.game === game ? month.days?.[date] : undefined;
    const style = i === 0 ? { gridColumnStart: sinceMonday + 1 } : {};
    if (day > now) return h("span", { style }, i + 1);
    const label = [written(day, { month: "long", day: "numeric" }), result && t(`ui.daily_${result}`)].filter(Boolean).join(", ");
    const current = date === today() ? "date" : undefined;
    return h("a", { href: `#${address(game, date)}`, class: result, style, "aria-label": label, "aria-current": current },
      i + 1,
      result && h("small", {}, signs[result]));
  });
  const weekdays = days.slice(0, 7).map((_, i) => written(dayOf(i + 1 - sinceMonday), { weekday: "narrow" }));
  /** @type {(sign: string, back: number, label: string) => Children} */
  const turner = (sign, back, label) =>
    button(sign, () => setMonthsAgo(monthsAgo + back), { class: "bare", "aria-label": label, disabled: monthsAgo + back < 0 });
  return h(Card, { class: "calendar" },
    h("div", { class: "months", "data-rapid": true },
      turner("‹", 1, t("web.month_before")),
      h("h2", { "aria-live": "polite" },
        game !== theDaily && `${t(`game.${game}`)} · `,
        written(first, { year: "numeric", month: "long" })),
      turner("›", -1, t("web.month_after"))),
    h("div", { class: "days" }, weekdays.map((name) => h("b", { "aria-hidden": true }, name)), cells));
}
