// Fetches and unpacks the files that the builder has packed: the programs, the catalogues and the word lists.

import { setProgress } from "./notices.js";

const stalledMilliseconds = 30_000;

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/** @param {unknown} error of a download, which another attempt would not mend */
export function cannotRun(error) {
  return typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
}

/**
 * @param {Role} role
 * @returns {Promise<WebAssembly.Module>}
 */
export async function program(role) {
  return once(`${role}.wasm`, WebAssembly.compileStreaming, setProgress);
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
export function text(name) {
  return once(name, (response) => response.text(), () => {});
}

/** @type {typeof download} After a failure of the line, the next call tries again. */
function once(name, read, tellProgress) {
  const content = downloads.get(name) ?? download(name, read, tellProgress);
  downloads.set(name, content);
  content.catch((error) => cannotRun(error) || downloads.delete(name));
  return content;
}

/**
 * @template Content
 * @param {string} name
 * @param {(unpacked: Response) => Promise<Content>} read
 * @param {(share: number) => void} tellProgress
 * @returns {Promise<Content>}
 */
async function download(name, read, tellProgress) {
  const { address, size } = built.downloads[name];
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), stalledMilliseconds);
  let timer = watch();
  let received = 0;
  const counter = new TransformStream({
    transform(piece, output) {
      clearTimeout(timer);
      timer = watch();
      received += piece.length;
      tellProgress(received / size);
      output.enqueue(piece);
    },
  });
  const response = await fetch(address, { signal: stalled.signal });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const copy = response.clone();
  const unpacked = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  // The compiler insists on this type, and a text ignores it.
  const content = await read(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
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
