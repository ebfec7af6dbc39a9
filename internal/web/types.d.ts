// What the routes send, for the type checker. docs/interfaces.md describes each field.

interface Rules {
  alphabet: string;
  length: number;
  tries: number;
  repeats: boolean;
  guess_repeats: boolean;
  leading_zero: boolean;
}

interface Turn {
  guess: string;
  present: number;
  placed: number;
}

type Notes = Record<string, string>;

interface Note {
  symbol: string;
  position?: number;
  mark: string;
}

interface Failure {
  message: string;
  reason?: string;
  code?: string;
  turn?: number;
  orders?: string[];
  lengths?: number[];
}

interface Setup extends Partial<Rules> {
  game?: string;
  symbols?: string;
  reopen?: boolean;
  puzzle?: boolean;
  duel?: boolean;
  level?: string;
  mine?: string;
  in_head?: boolean;
  friend?: boolean;
  hard?: boolean;
  evil?: boolean;
  id?: string;
  secret?: string;
  daily?: boolean;
  date?: string;
}

interface Step {
  text: string;
  turns: number[] | null;
  symbols: string;
  facts: { kind: string; symbol: string; position?: number }[];
  told?: boolean;
  opening?: string;
  steps?: Step[];
  closing?: string;
}

interface Answer {
  after: number;
  kind: string;
  message: string;
  hint?: { guess: string };
  fact?: { steps: Step[] | null };
}

interface Duel {
  turns: Turn[];
  awaits?: "guess" | "rival" | "clue";
  pending?: string;
  in_head: boolean;
  mine?: string;
  series: Record<"won" | "drawn" | "lost", number>;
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

interface Game extends Rules {
  kind?: "puzzle" | "duel";
  level?: string;
  given?: Turn[];
  wrong?: { breaks: number }[];
  steps?: Step[];
  duel?: Duel;
  guesses: number;
  commands: string[];
  key: string;
  game: string;
  mode: string;
  custom: boolean;
  hard: boolean;
  challenge: boolean;
  room?: string;
  sealed?: boolean;
  date?: string;
  turns: Turn[];
  result: "playing" | "won" | "lost" | "drawn";
  notes: Notes;
  position_notes: Notes[];
  worth: number;
  secret?: string;
  id?: string;
  updated: string;
  show: string;
  again?: Setup;
  answers: Answer[];
  text: Record<"title" | "goal" | "legend" | "standing" | "result" | "present" | "placed", string> & {
    rules: string[];
    outcome?: string;
    share?: string;
    streak?: string;
    given?: string[];
    wrong?: string[];
    player?: string;
    rival?: string;
    mine?: string;
    awaited?: string;
    series?: string;
    warning?: string;
  };
}

interface GameList {
  games: Game[];
  more: boolean;
  warning?: string;
}

interface Offer {
  name: string;
  rules: Rules;
  daily?: string;
}

interface ChartRow {
  label: string;
  count: number;
  share: number;
  coach?: boolean;
}

interface Overview {
  games: Offer[];
  daily_puzzles: Record<string, string>;
  unfinished: Game | null;
}

interface Review {
  turns: (Turn & { turn: number; before: number; after: number })[];
  costliest: number;
  show: string;
  summary: string[];
  verdicts: string[];
  chart: ChartRow[] | null;
  side?: string;
  rival?: Review;
}

interface Solution {
  candidates: number;
  rules: Rules;
  turns: Turn[];
  placed_only: boolean;
  names?: Record<string, string>;
  hard: boolean;
  game: string;
  show: string;
  labels: ClueStyle["labels"];
  sought: string;
  solved: boolean;
  ending?: string;
  steps?: Step[];
  conclusion?: string;
  suggestion?: string;
  suspects?: number[];
  conflict?: number[];
  assumptions: string[] | null;
  text: string[];
}

interface Stats {
  text: { title: string; lines: string[]; chart: ChartRow[] | null; trend?: string; costs?: ChartRow[] }[];
}

interface Catalogue {
  language: string;
  languages: Record<string, string>;
  messages: Record<string, string>;
}

// The page's own.

interface ClueStyle {
  show: string;
  labels: { present: string; placed: string };
  /** One for each turn, in place of its counts. */
  sentences?: string[];
}

interface View {
  element: HTMLElement;
  /** The header's tab that it belongs to, if not the menu. */
  tab?: string;
  entered?(): void;
  left?(): void;
  keydown?(event: KeyboardEvent): void;
}
