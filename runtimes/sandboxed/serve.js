// What every sandboxed worker starts with. It has no network, so `fetch` serves the files that the page has handed in.
// This module must be imported before a runtime is, since some keep the `fetch` that they find.
import { expose } from "comlink";

/** A judge allows less. Without a limit, a program could take all of the computer's memory. */
const MOST_MEMORY_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

/** @type {Record<string, Blob>} */
let files = {};

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const name = String(address).split("/").at(-1) ?? "";
  if (!Object.hasOwn(files, name)) throw new TypeError("A program has no network here.");
  const content = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": "application/wasm" } });
};
// Pyodide refuses to run where this exists.
Object.assign(globalThis, { importScripts: undefined });

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

/**
 * Lets the page call these functions.
 * @param {object} api
 */
export function serve(api) {
  const receive = (/** @type {Record<string, Blob>} */ given) => void (files = given);
  addEventListener("message", ({ ports }) => expose({ ...api, receive }, ports[0]), { once: true });
}

/**
 * How many times longer than `usualMs` the work takes at best.
 * @param {() => unknown} work
 * @param {number} usualMs
 */
export function slownessOf(work, usualMs) {
  const times = [1, 2, 3].map(() => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return Math.min(...times) / usualMs;
}
