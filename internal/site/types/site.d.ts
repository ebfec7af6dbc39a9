// What passes between the site's scripts, its builder and Go, for the type checker.

/** A request, as internal/worker/js.go reads it. */
interface Call {
  method: string;
  path: string;
  language: string;
  body: Blob;
  /** For the coach: what the games' worker replied. */
  fault?: string;
}

interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
  needsCoach: boolean;
  ending: string;
  changes: boolean;
  fault: string;
}

/** What Go finds as `moo` in its worker. */
interface Script {
  role: string;
  ready(functions: Record<string, (argument: unknown) => Promise<unknown>>): void;
  history(question: string): Promise<string>;
}

interface Wasm {
  name: string;
  size: number;
  packedSize: number;
}

/** In the service worker. */
declare const build: { version: string; files: Record<string, { type: string; digests: string[] }> };

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
