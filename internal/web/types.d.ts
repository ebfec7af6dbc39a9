// For the type checker. What the routes send is described in docs/json.md, and a board in view/board.go.

interface Rules {
  alphabet: string;
  length: number;
  tries: number;
  repeats: boolean;
  guess_repeats: boolean;
  leading_zero: boolean;
  words?: boolean;
  rare_words?: boolean;
}

/** The page reads only these fields of a setup. */
type Setup = Partial<Rules> & { game?: string; symbols?: string } & Record<string, unknown>;
type Clue = { present: number; placed: number };
type Turn = Clue & { guess: string };
type Marks = Record<string, string>;
type Note = { symbol: string; position?: number; mark: string };
type Failure = { message: string; reason?: string; code?: string; turn?: number };

interface Step {
  text: string;
  turns: number[] | null;
  symbols?: string;
  told?: boolean;
  opening?: string;
  steps?: Step[];
  closing?: string;
}

interface Answer {
  after: number;
  message: string;
  lead?: string;
  nudge?: { turns: number[] };
  hint?: { guess: string };
  fact?: { steps: Step[] | null };
}

type Look = { show: string; present: string; placed: string; colours: boolean; keys: string[] };
type Row = Turn & { sentence?: string; pending?: boolean; correctable?: boolean; doubted?: boolean };
type Side = { name?: string; seeks?: string; to_move?: boolean; rows: Row[]; tries: number };

interface Board {
  title: string;
  status: string[];
  result: string;
  plain: boolean;
  goal: string;
  legend?: string;
  intro?: string[];
  rules: string[];
  example?: Turn & { secret: string; matches: number[] };
  look: Look;
  sides: Side[];
  given?: boolean;
  misses?: { guess: string; text: string }[];
  prompt?: { wants: "guess" | "clue" | "correction"; side: number; turn: number; text?: string };
  notes?: { marks: Marks[]; cross_out: Note[]; deduced: Note[] };
  commands: { name: string; does: string }[];
  ladder?: { ask: string; label: string; notice?: string };
  ending?: Ending;
  warning?: string;
}

interface Ending {
  outcome: string;
  celebrate: boolean;
  standing?: string;
  retraction?: string;
  par?: number;
  share: string;
  link?: string;
  next: { name: string; label: string; setup: Setup; hides?: { field: string; question: string }[] }[];
  review?: string;
  solution?: { steps: Step[] };
}

interface Game extends Rules {
  key: string;
  game: string;
  hard: boolean;
  date?: string;
  room?: string;
  sealed?: boolean;
  guesses: number;
  result: string;
  score: number;
  streak?: number;
  secret?: string;
  updated: string;
  answers: Answer[];
  board: Board;
}

type GameList = { games: Game[]; more: boolean; warning?: string };
type Offer = { name: string; rules: Rules; daily?: string; sample: string; colours: boolean };
type Overview = { games: Offer[]; daily_puzzles: Record<string, string>; unfinished: Game | null };
type ChartRow = { label: string; count: number; share: number; coach?: boolean };
type Advice = { text: string; learn: string; title: string };
type RecentForm = { trend?: string; costs?: ChartRow[]; heading?: string; habits?: Advice[] };
type Stats = { text: (RecentForm & { title: string; lines: string[]; chart: ChartRow[] | null })[] };
type Retried = { guess: string; grade: string; verdict: string; text: string };
type Catalogue = { language: string; languages: Record<string, string>; messages: Record<string, string> };

interface Daily {
  game: string;
  date: string;
  number?: number;
  result?: string;
  streak: number;
  chart: ChartRow[] | null;
  days?: Record<string, "won" | "lost" | "playing">;
}

interface Printed {
  game: string;
  rules: Rules;
  goal: string;
  legend?: string;
  turns: Turn[];
  clues: string[];
  secret: string;
  steps: Step[];
}

interface Review {
  turns: (Turn & { turn: number; grade: string })[];
  record: { rules: Rules; turns: Turn[] };
  costliest: number;
  lesson?: Advice;
  summary: string[];
  verdicts: string[];
  figures: string[];
  details: string[];
  chart: ChartRow[] | null;
  side?: string;
  rival?: Review;
}

// The page's own.

type Children = import("preact").ComponentChildren;
type Parent<Props> = Props & { children?: Children };
type Attributes = Record<string, unknown>;
type Maybe<Value> = Value | false | "" | 0 | null | undefined;
/** A value that a control shows and changes. */
type Field<Value> = { value: Value; set(value: Value): void };
/** Something slow that a tap begins. If it gives a text, the player is told that. */
type Work = () => unknown;
type Asked<Answer> = { answer?: Answer; error?: Error; last?: Answer };
type Count = "present" | "placed" | "misplaced";
type Picked = Partial<Record<Count, number>>;
/** Something that one tap begins, or leads to. */
type Offering = { name: string; about?: string; extra?: Children; begin?: Work; to?: string; class?: string };
type Session = import("./page/core/session.js").Session;
/** An event, as a handler on this kind of element gets it. */
type On<Target> = Event & { currentTarget: Target };
type Route = { view: string; argument: string; options: URLSearchParams };

interface ViewModule {
  /** Fetches the View's data before it is shown, and again when that is outdated: then `shown` is the old data. */
  load?(route: Route, shown?: any): Promise<unknown>;
  View: import("preact").FunctionComponent<{ route: Route; data: any }>;
  /** The header's tab that it belongs to, if not the menu. */
  tab?(data: any): string;
}
