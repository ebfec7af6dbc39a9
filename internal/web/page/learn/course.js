// The lessons by stage.

import { start } from "../core/sessions.js";
import { classes, get, h, link, Offers, Sheet, t } from "../kit.js";

export const load = () => get("lessons");

/** @param {{data: Course}} props */
export function View({ data: course }) {
  const { lessons, next, progress } = course;
  const stages = [...new Set(lessons.map(({ stage }) => stage))].map((stage) => {
    const offers = lessons.filter((lesson) => lesson.stage === stage).map(({ name, title, done }) => ({
      name: done ? `✓ ${title}` : title,
      to: `learn=${name}`,
      class: classes(done && "done"),
    }));
    return [h("h2", {}, stage), h(Offers, { offers })];
  });
  const nextTitle = lessons.find(({ name }) => name === next)?.title;
  return h(Sheet, { title: t("ui.learn"), about: progress, class: "course" },
    link(`${t("ui.go_on")} · ${nextTitle}`, `learn=${next}`, "primary"),
    stages,
    h(Offers, { offers: [ratedOffer(course)] }));
}

/** @type {(course?: Course, game?: string) => Offering} The course may come late. */
export function ratedOffer(course, game) {
  const about = course && t("ui.rated_about", { rating: course.rating });
  return { name: t("ui.rated"), about, begin: () => start({ game, puzzle: true, rated: true }) };
}
