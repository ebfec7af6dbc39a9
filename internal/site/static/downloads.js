// Fetches and unpacks the files that the builder has packed:
// the programs, the catalogues and the word lists.

import { notify } from "./notices.js";

const stalledMilliseconds = 30_000;

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/** @param {unknown} error of a download, which another attempt would not mend */
export function cannotRun(error) {
  return typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
}

/**
 * Gives a program compiled, and any other file as text.
 * After a failure of the line, the next call tries again.
 * @param {string} name
 */
export function download(name) {
  const content = downloads.get(name) ?? unpack(name);
  downloads.set(name, content);
  content.catch((error) => cannotRun(error) || downloads.delete(name));
  return content;
}

/** @param {string} name */
async function unpack(name) {
  const { address, size } = built.downloads[name];
  const compile = name.endsWith(".wasm") && WebAssembly.compileStreaming;
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), stalledMilliseconds);
  let timer = watch();
  let received = 0;
  const counter = new TransformStream({
    transform(piece, output) {
      clearTimeout(timer);
      timer = watch();
      received += piece.length;
      if (compile) notify({ share: received / size });
      output.enqueue(piece);
    },
  });
  const response = await fetch(address, { signal: stalled.signal });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const copy = response.clone();
  const stream = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  // The compiler insists on this type, and a text ignores it.
  const unpacked = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  const content = await (compile ? compile(unpacked) : unpacked.text());
  clearTimeout(timer);
  await keep(address, copy).catch(() => {});
  return content;
}

/**
 * Leaves a file where the service worker will find it, whatever the host says of caching.
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  if (navigator.serviceWorker.controller) return;
  const cache = await caches.open(`moo ${new URL(".", location.href)} download`);
  await cache.put(address, response);
}
