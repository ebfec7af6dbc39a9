// The one daily that is the event of the day.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { secondsToMidnight } from "../core/day.js";
import { t } from "../core/words.js";
import { useAnswer } from "./hooks.js";
import { icon } from "./icons.js";

export const theDaily = "digits";

/** @param {Daily | undefined} daily */
export function dailyName(daily) {
  return daily?.number ? t("web.daily_number", { n: daily.number }) : t("web.daily");
}

/** @param {number} days */
export function streak(days) {
  return h("span", { class: days > 0 ? "streak alight" : "streak", role: "img", "aria-label": t("web.streak_of", { n: days }) },
    icon("flame"),
    days);
}

/** Leads to today's daily, or once that is over, to the calendar. Its figures may come late. */
export function DailyChip() {
  /** @type {Daily | undefined} */
  const daily = useAnswer("daily", { game: theDaily });
  const isDone = daily?.result && daily.result !== "playing";
  return h("a", { class: isDone ? "chip done" : "chip", href: isDone ? "#today" : `#daily=${theDaily}` },
    h("span", {}, isDone && "✓ ", dailyName(daily), daily && streak(daily.streak)));
}

export function Countdown() {
  const [seconds, setSeconds] = useState(secondsToMidnight);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsToMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  const parts = [seconds / 3600, seconds / 60 % 60, seconds % 60].map((n) => String(Math.floor(n)).padStart(2, "0"));
  return h("p", { class: "countdown" }, t("web.next_daily"), " ", h("b", { role: "timer" }, parts.join(":")));
}
