// Runs Go in a worker, whose name is its role. The builder puts Go's wasm_exec.js before this.

import { Line } from "./line.js";

/** @type {GoFunctions} */
let go;

const line = new Line(self, {
  run,
  answer: (call) => new Promise((done) => go.answer(call, done)).then(JSON.parse),
  history: (question) => new Promise((done) => go.history(question, done)),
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
      history: (question) => line.ask("history", question).catch(() => ""),
    };
    Object.assign(self, { moo: script });
    runtime.run(instance).finally(() => line.ask("exited"));
  });
}
