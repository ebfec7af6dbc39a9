// A room on a wall. It shows nothing that is the viewer's own, as everyone looks at it.

import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../core/words.js";
import { useAnswer, useKeys } from "../parts/hooks.js";
import { button, link } from "../parts/sheet.js";
import { argument, spokenOf } from "../parts/steps.js";
import { blank, Tiles } from "../parts/tiles.js";
import { Invitation, outcome } from "./lobby.js";
import { Hosting } from "./rounds.js";
import { Boards, progress, ranked, Seats, titleOf, Totals, Turns } from "./standings.js";

/**
 * @typedef {{feed: import("./feed.js").Feed}} Props
 * @typedef {import("./feed.js").Room} Room
 * @typedef {import("./feed.js").Placing} Placing
 */

const turnMilliseconds = 1800;
/** With more seats than each of these, there is one more column. */
const fullColumns = [8, 24, 45];

/** @param {Props} props */
export function Projector({ feed }) {
  const { room } = feed;
  const { seats, round, over, puzzle, text } = room;
  useLayoutEffect(() => {
    document.body.classList.add("projecting");
    return () => document.body.classList.remove("projecting");
  }, []);
  const columns = fullColumns.filter((most) => seats.length > most).length + 1;
  const rows = Math.max(fullColumns[0], Math.ceil(seats.length / columns));
  const podium = room.kind === "race" ? ranked(room.boards ?? []).filter(({ found }) => found).slice(0, 3) : [];
  return h("section", { class: "projector", style: { "--columns": columns, "--rows": rows } },
    h("div", { class: "stack wings" },
      h("h1", { tabIndex: -1 }, titleOf(room)),
      !(room.kind === "duel" && room.full) && h(Invitation, { feed }),
      room.host && h(Hosting, { feed, isProjected: true }),
      link(t("web.room_back"), `room=${room.code}`)),
    h("div", { key: round, class: "stack stage" },
      // A puzzle's secret comes as the last step of its solution.
      h("p", { class: over ? "upshot" : "" }, !over ? text.goal : puzzle ? text.outcome : outcome(room)),
      over && h("div", { class: puzzle ? "finale solving" : "finale" },
        podium.length > 0 && h(Podium, { room, podium }),
        puzzle ? h(Solution, { feed }) : podium.length > 0 && h(Replay, { room, winner: podium[0] })),
      h(Seats, { room, brief: true }),
      over && [round > 1 && h(Totals, { room }), h(Boards, { room })]));
}

/** @param {{room: Room, podium: Placing[]}} props */
function Podium({ room, podium }) {
  return h("ol", { class: "podium", "aria-label": t("web.room_podium") }, podium.map((placing) =>
    h("li", {}, h("bdi", {}, placing.name), h("small", {}, progress(room, placing)), h("b", {}, placing.rank))));
}

/** @param {{room: Room, winner: Placing}} props of a game that plays by itself, until someone steps through it */
function Replay({ room, winner: { name, turns } }) {
  const [shown, setShown] = useState(1);
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => isHeld || setShown(Math.min(shown + 1, turns.length)), turnMilliseconds);
    return () => clearTimeout(timer);
  }, [shown, isHeld]);
  /** @param {number} turn */
  const step = (turn) => {
    setHeld(true);
    setShown(turn);
  };
  return h("div", { class: "card stack replay" },
    h("h2", {}, t("web.room_replay", { name })),
    h(Turns, { room, turns, shown }),
    h(Stepper, { at: shown, least: 1, most: turns.length, step }));
}

/** @param {Props} props of a puzzle's clues, and of its solution a step at a time */
function Solution({ feed: { room, path } }) {
  /** @type {Printed & {rows: Row[], marks: Marks[][]} | undefined} */
  const puzzle = useAnswer(`${path}/solution`);
  const [at, step] = useState(0);
  if (!puzzle) return null;
  const { steps, goal, legend, rows, secret } = puzzle;
  const marks = puzzle.marks[Math.min(at, steps.length) - 1];
  const current = steps.slice(at - 1, at);
  return h("div", { class: "card solution" },
    h(Turns, { room, turns: rows, marks, lit: (turn, number) => spokenOf(current, turn, number) }),
    h("div", { class: "stack reasoning", "aria-live": "polite" },
      h(Tiles, { code: at > steps.length ? secret : blank(room.rules.length), marks }),
      at === 0 && [h("p", {}, goal), legend && h("p", {}, legend)],
      current.map(argument),
      at > steps.length && h("p", { class: "upshot" }, t("web.room_answer", { secret }))),
    h(Stepper, { at, least: 0, most: steps.length + 1, step }));
}

/** @param {{at: number, least: number, most: number, step: (to: number) => void}} props A clicker sends the page keys. */
function Stepper({ at, least, most, step }) {
  /** @param {number} by */
  const move = (by) => step(Math.min(Math.max(at + by, least), most));
  useKeys((event) => {
    const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
    if (!by || (event.target instanceof Element && event.target.matches("input, select"))) return;
    event.preventDefault();
    move(by);
  });
  return h("div", { class: "stepper", "data-rapid": true },
    button(t("web.room_step_back"), () => move(-1), { "aria-disabled": at === least }),
    h("span", {}, `${at} / ${most}`),
    button(t("web.room_step_on"), () => move(1), { class: "primary", "aria-disabled": at === most }));
}
