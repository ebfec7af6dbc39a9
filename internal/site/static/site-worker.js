// Runs Go in a worker. Its name is its role: games or coach.

import "./wasm_exec.js";
import { gunzip } from "./site-gunzip.js";
import { Line } from "./site-line.js";

const stalledMilliseconds = 30_000;

/** @type {Record<string, (argument: unknown) => Promise<unknown>>} */
let go = {};
/** @type {{name: string, file: Blob} | undefined} */
let downloaded;

const line = new Line(self, {
  compile,
  run,
  keep,
  answer: (call) => go.answer(call),
  history: (question) => go.history(question),
});

/**
 * @param {Uint8Array} start the first bytes of a file
 * @returns {boolean} false if the host called it an encoding, and so the browser has unpacked it
 */
function isPacked(start) {
  return start[0] === 0x1f;
}

/**
 * @param {Wasm} wasm
 * @returns {Promise<{file: Blob, packed: boolean}>}
 */
async function download({ name, packedSize, size }) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), stalledMilliseconds);
  const response = await fetch(name, { signal: stalled.signal });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), stalledMilliseconds);
    pieces.push(piece.value);
    received += piece.value.length;
    line.ask("progress", received / (isPacked(pieces[0]) ? packedSize : size));
  }
  clearTimeout(timer);
  return { file: new Blob(pieces), packed: isPacked(pieces[0]) };
}

/**
 * The file is gzipped by the builder, since many hosts would send it as it is.
 * @param {Wasm} wasm
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(wasm) {
  const { file, packed } = await download(wasm);
  downloaded = { name: wasm.name, file };
  return WebAssembly.compile(await (packed ? gunzip(file) : file.arrayBuffer()));
}

/** Leaves the wasm where the service worker will find it. */
async function keep() {
  if (!downloaded) return;
  const cache = await caches.open(`moo ${new URL(".", location.href)} download`);
  await cache.put(downloaded.name, new Response(downloaded.file));
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<void>}
 */
async function run(module) {
  const runtime = new Go();
  const instance = await WebAssembly.instantiate(module, runtime.importObject);
  go = await new Promise((ready) => {
    /** @type {Script} */
    const script = { role: self.name, ready, history: (question) => line.ask("history", question) };
    Object.assign(self, { moo: script });
    runtime.run(instance).finally(() => line.ask("exited"));
  });
}
