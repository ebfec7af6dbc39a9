// What passes between the site's scripts, its builder and Go, for the type checker.

type Role = "games" | "coach";

/** A request, as internal/worker/js.go reads it. */
interface Call {
  method: string;
  path: string;
  language: string;
  body: Uint8Array;
  /** For the coach: what the games' worker replied. */
  fault: string;
}

interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
  needsCoach: boolean;
  ended: boolean;
  changes: boolean;
  fault: string;
}

type GoFunctions = Record<"answer" | "history", (argument: unknown, done: (json: string) => void) => void>;

/** What Go finds as `moo` in its worker. */
interface Script {
  role: string;
  ready(functions: GoFunctions): void;
  history(question: string): Promise<string>;
  text(name: string): Promise<string>;
}

/** From the builder. */
declare const built: {
  /** The packed files, by their plain names. */
  downloads: Record<string, { address: string; size: number }>;
  early: {
    /** Each catalogue, by the tags in lower case that mean it. */
    languages: Record<string, string | undefined>;
    /** By language, and then by request. */
    answers: Record<string, Record<string, object | undefined>>;
  };
};

/** In the service worker. */
declare const build: { version: string; digests: Record<string, string> };

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
