// Runs Go in a worker, whose name is its role. The builder puts Go's wasm_exec.js before this.

import { connect } from "./line.js";

const { ask } = connect(self, {
  run: (module) => void run(module).finally(() => ask("exited")),
  answer: (call) => callGo("answer", call),
  history: (question) => callGo("history", question),
});

/** @type {Promise<Record<string, (argument: unknown, done: (json: string) => void) => void>>} */
const functions = new Promise((ready) => Object.assign(self, { moo: { ask, ready } }));

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

/** @type {Ask} */
async function callGo(name, argument) {
  const go = await functions;
  return new Promise((done) => go[name](argument, done));
}
