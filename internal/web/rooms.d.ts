// A room as the server tells of it. docs/http.md describes each field.

interface Room {
  code: string;
  kind: "race" | "duel";
  game: string;
  rules: Rules;
  next: { game: string; rules: Rules };
  round: number;
  over: boolean;
  keep_open?: boolean;
  puzzle?: boolean;
  full?: boolean;
  seats: Standing[];
  host_seat: number;
  host_away?: boolean;
  barred?: Standing[];
  seat?: number;
  host: boolean;
  removed?: boolean;
  key?: string;
  mine?: string;
  secret?: string;
  boards?: Placing[];
  look: Look;
  text: Record<"title" | "goal" | "outcome" | "next" | "secret", string>;
}

interface Standing {
  seat: number;
  name: string;
  guesses: number;
  result: string;
  rank?: number;
  found: boolean;
  seconds: number;
  ready?: boolean;
  total: { wins: number; draws: number; score: number };
}

type Placing = Standing & { secret: string; turns: Turn[] };

/** The address at which friends find this page, and what can be played. */
type Venue = { page: string; games: Offer[] };
type Feed = import("./page/rooms/feed.js").Feed;
