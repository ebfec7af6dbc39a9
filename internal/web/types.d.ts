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
}

interface Setup extends Partial<Rules> {
  game?: string;
  symbols?: string;
  reopen?: boolean;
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

interface Game extends Rules {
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
  result: "playing" | "won" | "lost";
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
  unfinished: Game | null;
}

interface Review {
  turns: (Turn & { turn: number; before: number; after: number })[];
  costliest: number;
  show: string;
  summary: string[];
  verdicts: string[];
  chart: ChartRow[] | null;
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
  text: { game: string; lines: string[]; chart: ChartRow[] | null }[];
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
}

interface View {
  element: HTMLElement;
  /** The header's tab that it belongs to, if not the menu. */
  tab?: string;
  entered?(): void;
  left?(): void;
  keydown?(event: KeyboardEvent): void;
}
