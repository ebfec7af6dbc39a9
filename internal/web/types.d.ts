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

interface Setup extends Partial<Rules> {
  game?: string;
  hard?: boolean;
  evil?: boolean;
  id?: string;
  secret?: string;
  daily?: boolean;
  date?: string;
}

interface Game extends Rules {
  key: string;
  game: string;
  mode: string;
  hard: boolean;
  turns: Turn[];
  result: "playing" | "won" | "lost";
  notes: Notes;
  worth: number;
  secret?: string;
  id?: string;
  updated: string;
  show: string;
  again?: Setup;
  answer?: { message: string; hint?: { guess: string } };
  text: Record<"title" | "goal" | "legend" | "standing" | "result", string> & {
    rules: string[];
    outcome?: string;
    share?: string;
    warning?: string;
  };
}

interface Overview {
  games: { name: string; rules: Rules; daily?: string }[];
  unfinished: Game | null;
}

interface Review {
  turns: (Turn & { turn: number; before: number; after: number })[];
  costliest: number;
  show: string;
  summary: string[];
  verdicts: string[];
}

interface Solution {
  candidates: number;
  rules: Rules;
  turns: Turn[];
  placed_only: boolean;
  suggestion?: string;
  suspects?: number[];
  conflict?: number[];
  assumptions: string[] | null;
  text: string[];
}

interface Stats {
  games: Record<string, { histogram: number[]; coach_average: number }>;
  text: { game: string; lines: string[] }[];
}

interface Catalogue {
  language: string;
  languages: Record<string, string>;
  messages: Record<string, string>;
}
