// The one daily that is the event of the day.

import { mainGames } from "../core/sessions.js";
import { classes, get, h, icon, t, useAnswer, useLater, useState } from "../kit.js";

export const [theDaily] = mainGames;

/** @type {(query?: Record<string, string>) => Daily | undefined} Its figures may come late. */
export function useDaily(query = { game: theDaily }) {
  return useAnswer(() => get("daily", { query }), query).last;
}

/** @param {Daily | undefined} daily */
export function dailyName(daily) {
  return daily?.number ? t("web.daily_number", { n: daily.number }) : t("web.daily");
}

/** @param {Daily | undefined} daily */
function streak(daily) {
  const n = daily?.streak ?? 0;
  const attributes = { class: classes("streak", n > 0 && "alight"), "aria-label": t("web.streak_of", { n }) };
  return daily && h("span", { role: "img", ...attributes }, icon("flame"), n);
}

/** @type {(daily: Daily | undefined, about: string) => Children} What a .hero card opens with. */
export function hero(daily, about) {
  return [
    h("span", { class: "cow" }),
    h("span", {}, h("b", {}, dailyName(daily)), h("small", {}, about)),
    streak(daily),
  ];
}

/** Leads to today's daily, or once that is over, to the calendar. */
export function DailyChip() {
  const daily = useDaily();
  const isDone = daily?.result && daily.result !== "playing";
  return h("a", { class: classes("chip centred", isDone && "done"), href: isDone ? "#today" : `#daily=${theDaily}` },
    h("span", { class: "spread" }, isDone && "✓ ", dailyName(daily), streak(daily)));
}

export function Countdown() {
  const [now, setNow] = useState(Date.now());
  useLater(1000, () => setNow(Date.now()), [now]);
  const seconds = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 1000);
  const parts = [seconds / 3600, seconds / 60 % 60, seconds % 60].map((n) => String(Math.floor(n)).padStart(2, "0"));
  return h("p", { class: "countdown aside" }, t("web.next_daily"), " ", h("b", { role: "timer" }, parts.join(":")));
}
