// A room on a wall. It shows nothing that is the viewer's own, as everyone looks at it.

import {
  button, Card, classes, get, h, heading, link, paragraphs, t, useAnswer, useKeys, useLater, useLayoutEffect, useState,
} from "../kit.js";
import { argument } from "../parts/steps.js";
import { blank, Tiles, Turns } from "../parts/tiles.js";
import { Invitation } from "./lobby.js";
import { Hosting } from "./rounds.js";
import { Boards, outcome, progressOf, ranked, Seats, titleOf, Totals } from "./standings.js";

const turnMilliseconds = 1800;
/** With more seats than each of these, there is one more column. */
const fullColumns = [8, 24, 45];

/** @param {{feed: Feed}} props */
export function Projector({ feed }) {
  const { room } = feed;
  const { seats, round, over, puzzle, text, look } = room;
  useLayoutEffect(() => {
    document.body.classList.add("projecting");
    return () => document.body.classList.remove("projecting");
  }, []);
  const columns = fullColumns.filter((most) => seats.length > most).length + 1;
  const rows = Math.max(fullColumns[0], Math.ceil(seats.length / columns));
  const podium = room.kind === "race" ? ranked(room.boards ?? []).filter(({ found }) => found).slice(0, 3) : [];
  const [winner] = podium;
  return h("section", { class: "projector stack", style: { "--columns": columns, "--rows": rows } },
    h("div", { class: "stack wings" },
      heading(titleOf(room)),
      !(room.kind === "duel" && room.full) && h(Invitation, { feed }),
      room.host && h(Hosting, { feed, isProjected: true }),
      link(t("web.room_back"), `room=${room.code}`)),
    h("div", { key: round, class: "stack stage" },
      // A puzzle's secret comes as the last step of its solution.
      h("p", { class: classes(over && "upshot") }, !over ? text.goal : puzzle ? text.outcome : outcome(room)),
      over && h("div", { class: classes("finale stack", puzzle && "solving") },
        winner && h("ol", { class: "podium", "aria-label": t("web.room_podium") }, podium.map((placing) =>
          h("li", {},
            h("bdi", {}, placing.name),
            h("small", {}, progressOf(room, placing)),
            h("b", { class: "centred" }, placing.rank)))),
        puzzle ? h(Solution, { feed }) : winner && h(Replay, { winner, look })),
      h(Seats, { room, brief: true }),
      over && [round > 1 && h(Totals, { room }), h(Boards, { room })]));
}

/** @param {{winner: Placing, look: Look}} props of a game that plays by itself, until someone steps through it */
function Replay({ winner: { name, turns }, look }) {
  const [played, play] = useState(1);
  const [held, hold] = useState(0);
  useLater(turnMilliseconds, () => play(Math.min(played + 1, turns.length)), [played]);
  const shown = held || played;
  return h(Card, { title: t("web.room_replay", { name }), class: "replay" },
    h(Turns, { turns, look, shown }),
    h(Stepper, { at: shown, least: 1, most: turns.length, step: hold }));
}

/** @param {{feed: Feed}} props of a puzzle's clues, and of its solution a step at a time */
function Solution({ feed: { room, path } }) {
  /** @type {Asked<Printed & {rows: Row[], marks: Marks[][]}>} */
  const { last: puzzle } = useAnswer(() => get(`${path}/solution`));
  const [at, step] = useState(0);
  if (!puzzle) return null;
  const { steps, goal, legend, rows, secret } = puzzle;
  const marks = puzzle.marks[Math.min(at, steps.length) - 1];
  const current = steps.slice(at - 1, at);
  return h("div", { class: "card stack solution" },
    h(Turns, { turns: rows, look: room.look, marks, steps: current }),
    h("div", { class: "stack reasoning", "aria-live": "polite" },
      h(Tiles, { code: at > steps.length ? secret : blank(room.rules.length), marks }),
      at === 0 && paragraphs(goal, legend),
      current.map(argument),
      at > steps.length && h("p", { class: "upshot" }, t("web.room_answer", { secret }))),
    h(Stepper, { at, least: 0, most: steps.length + 1, step }));
}

/**
 * A clicker sends the page keys.
 * @param {{at: number, least: number, most: number, step: (to: number) => void}} props
 */
function Stepper({ at, least, most, step }) {
  /** @param {number} by */
  const move = (by) => step(Math.min(Math.max(at + by, least), most));
  useKeys((key) => {
    const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
    if (by) move(by);
    return Boolean(by);
  });
  return h("div", { class: "stepper spread", "data-rapid": true },
    button(t("web.room_step_back"), () => move(-1), "", { "aria-disabled": at === least }),
    h("span", {}, `${at} / ${most}`),
    button(t("web.room_step_on"), () => move(1), "primary", { "aria-disabled": at === most }));
}
