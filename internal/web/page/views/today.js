// The daily, the calendar of those before it, and one level down the other dailies.

import {
  button, Card, catalogue, check, classes, get, h, joined, keptField, link, Offers, panel, Sheet, t, today, useState,
} from "../kit.js";
import { Countdown, hero, theDaily, useDaily } from "../parts/daily.js";
import { gameName, gameSelect } from "../parts/rules.js";
import { dailyOffer, dailyPuzzles } from "./puzzles.js";

const signs = { won: "✓", lost: "✕", playing: "…" };
const hard = keptField("today.hard", false);
const calendarGame = keptField("today.game", theDaily);

/** @type {(game: string, date: string) => string} */
const address = (game, date) => `daily=${game}&date=${date}${hard.value ? "&hard=1" : ""}`;

export const load = () => Promise.all([get("overview"), get("daily", { query: { game: theDaily } })]);

/** @param {{data: [Overview, Daily]}} props */
export function View({ data: [overview, daily] }) {
  const offers = overview.games
    .filter(({ name }) => name !== theDaily)
    .map(({ name, daily: result }) => dailyOffer(gameName(name), result, { game: name, hard: hard.value }));
  return h(Sheet, { title: t("web.menu_today"), class: "today" },
    h("div", { class: "hero cluster" },
      hero(daily, `${gameName(theDaily)} · ${t("web.about_today")}`),
      link(t(`web.daily_${daily.result ?? "new"}`), address(theDaily, daily.date), "primary"),
      h(Countdown, {})),
    h(Calendar, { key: daily.date, game: calendarGame.value }),
    panel("dailies", t("web.other_dailies"),
      h(Offers, { offers, class: "small" }),
      check(t("web.hard"), hard),
      gameSelect(overview.games, calendarGame, t("web.calendar_of")),
      dailyPuzzles(overview)));
}

/** @type {(date: Date, parts: Intl.DateTimeFormatOptions) => string} */
const written = (date, parts) => date.toLocaleDateString(catalogue.language, { timeZone: "UTC", ...parts });

/** @param {{game: string}} props Its dates are in UTC, where every day is as long as the next. */
function Calendar({ game }) {
  const [monthsAgo, setMonthsAgo] = useState(0);
  const now = new Date(today());
  /** @param {number} day */
  const dayOf = (day) => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsAgo, day));
  const first = dayOf(1);
  const sinceMonday = (first.getUTCDay() + 6) % 7;
  const month = useDaily({ game, month: first.toISOString().slice(0, 7) });
  const days = Array.from({ length: 31 }, (_, i) => dayOf(i + 1))
    .filter((day) => day.getUTCMonth() === first.getUTCMonth());
  const cells = days.map((day, i) => {
    const date = day.toISOString().slice(0, 10);
    const result = month?.game === game ? month.days?.[date] : undefined;
    const style = i === 0 ? { gridColumnStart: sinceMonday + 1 } : {};
    if (day > now) return h("span", { class: "centred", style }, i + 1);
    return h("a", {
      href: `#${address(game, date)}`,
      class: classes("centred", result),
      style,
      "aria-label": joined(", ", written(day, { month: "long", day: "numeric" }), result && t(`ui.daily_${result}`)),
      "aria-current": date === today() ? "date" : undefined,
    }, i + 1, result && h("small", {}, signs[result]));
  });
  const weekdays = days.slice(0, 7).map((_, i) => written(dayOf(i + 1 - sinceMonday), { weekday: "narrow" }));
  const title = joined(" · ", game !== theDaily && gameName(game), written(first, { year: "numeric", month: "long" }));
  return h(Card, { class: "calendar" },
    h("div", { class: "spread", "data-rapid": true },
      button("‹", () => setMonthsAgo(monthsAgo + 1), "bare", { "aria-label": t("web.month_before") }),
      h("h2", { "aria-live": "polite" }, title),
      button("›", () => setMonthsAgo(monthsAgo - 1), "bare", {
        "aria-label": t("web.month_after"),
        disabled: monthsAgo === 0,
      })),
    h("div", { class: "days" }, weekdays.map((name) => h("b", { "aria-hidden": true }, name)), cells));
}
