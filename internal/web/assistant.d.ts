// What the assistant keeps, and what the routes tell it.

/** All that the player has told the assistant. It is replaced, never changed, so undoing is going back to an earlier one. */
interface Told {
  turns: Turn[];
  rules: Setup & { hard?: boolean };
  /** The notation that the player has chosen. */
  show?: string;
  // These were read along with the turns.
  placed_only?: boolean;
  present_only?: boolean;
  names?: Record<string, string>;
  stated?: object;
}

/** A text for the server to read, with the answers that have been given to its questions. */
interface Written {
  text?: string;
  entry?: string;
  proposed?: string;
  skip?: number[];
  clues?: string;
  length?: number;
  repeats?: boolean;
}

interface Solution extends Omit<Told, "rules" | "show"> {
  rules: Rules;
  look: Look;
  candidates: number;
  suggestion?: string;
  suspects?: number[];
  conflict?: number[];
  fits_with?: string[];
  sought: string;
  ending?: string;
  assumptions: string[] | null;
  text: string[];
  question?: { message: string; answers: (Written & { label: string })[] };
  steps?: Step[];
  conclusion?: string;
}
