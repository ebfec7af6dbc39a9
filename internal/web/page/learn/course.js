// The lessons by stage, or with a name in the address, that lesson.

import { h } from "preact";
import { get } from "../core/api.js";
import { firstWord } from "../core/route.js";
import { Session } from "../core/session.js";
import { beginSession, start } from "../core/sessions.js";
import { t } from "../core/words.js";
import { link, Offers, Sheet } from "../parts/sheet.js";
import { Lesson } from "./lesson.js";

/**
 * @param {Route} route
 * @param {Session | Course} [shown]
 */
export async function load({ argument }, shown) {
  if (!argument) return get("lessons");
  if (!(shown instanceof Session)) return beginSession({ lesson: firstWord(argument) });
  shown.catchUp();
  return shown;
}

/** @param {{data: Session | Course}} props */
export function View({ data }) {
  if (data instanceof Session) return h(Lesson, { session: data });
  const { lessons, next, progress } = data;
  const stages = [...new Set(lessons.map(({ stage }) => stage))];
  const nextTitle = lessons.find(({ name }) => name === next)?.title;
  return h(Sheet, { title: t("ui.learn"), about: progress, class: "course" },
    link(`${t("ui.go_on")} · ${nextTitle}`, `learn=${next}`, "primary"),
    stages.map((title) => [
      h("h2", {}, title),
      h("ul", { class: "offers" }, lessons.filter(({ stage }) => stage === title).map(({ name, title, done }) =>
        h("li", {}, h("a", { href: `#learn=${name}`, class: done ? "done" : "" }, h("b", {}, done ? `✓ ${title}` : title))))),
    ]),
    h(Offers, { offers: [ratedOffer(data)] }));
}

/**
 * @param {Course | undefined} course once it has come
 * @param {string} [game]
 */
export function ratedOffer(course, game) {
  const about = course && t("ui.rated_about", { rating: String(course.rating) });
  return { name: t("ui.rated"), about, begin: () => start({ game, puzzle: true, rated: true }) };
}
