// Runs Go in a worker, whose name is its role. The builder puts Go's wasm_exec.js before this.

import { Line } from "./line.js";

/** @type {Record<string, (argument: unknown) => Promise<unknown>>} */
let go = {};

const line = new Line(self, {
  run,
  answer: (call) => go.answer(call),
  history: (question) => go.history(question),
});

/** @param {WebAssembly.Module} module */
async function run(module) {
  const runtime = new Go();
  const instance = await WebAssembly.instantiate(module, runtime.importObject);
  go = await new Promise((ready) => {
    /** @type {Script} */
    const script = {
      role: self.name,
      ready,
      text: (name) => line.ask("text", name),
      history: (question) => line.ask("history", question),
    };
    Object.assign(self, { moo: script });
    runtime.run(instance).finally(() => line.ask("exited"));
  });
}
