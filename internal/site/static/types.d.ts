// What passes between the site's scripts, its builder and Go, for the type checker.

type Role = "games" | "coach";

type Ask = (name: string, value?: unknown) => Promise<string>;

interface PageRequest {
  method: string;
  /** With the query. */
  path: string;
  body?: string | Blob;
  signal: AbortSignal;
}

/** The Request of internal/worker. */
interface Call {
  method: string;
  path: string;
  language: string;
  body: Uint8Array;
  fault: string;
}

/** Its Response. */
interface Reply extends ResponseInit {
  body: string;
  needsCoach: boolean;
  ended: boolean;
  changes: boolean;
  fault: string;
}

/**
 * From the builder: the packed files by their plain names,
 * the catalogues by their tags, and the early answers.
 */
declare const built: {
  downloads: Record<string, { address: string; size: number }>;
  languages: Record<string, string | undefined>;
  answers: Record<string, object | undefined>;
};

/** In the service worker. */
declare const build: { version: string; digests: Record<string, string> };

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
