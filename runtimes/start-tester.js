// The tester's worker. `src/browser/tester.rs` has its functions.
import { expose } from "comlink";

/** @param {Blob} gzipped */
const unpacked = (gzipped) => new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/* global wasm_bindgen */
importScripts("tester.js");

const tester = {
  start: async (/** @type {Blob} */ module) => void (await wasm_bindgen({ module_or_path: await unpacked(module) })),
  /** @type {typeof wasm_bindgen.testProgram} */
  testProgram: (order, slowness, host) => wasm_bindgen.testProgram(order, slowness, host),
  /** @type {typeof wasm_bindgen.writeReport} */
  writeReport: (showing) => wasm_bindgen.writeReport(showing),
};
expose(tester);

/** @typedef {typeof tester} Tester */
