// Runs compiled C and C++ programs, each case in an instance of its own.
import { serve, slownessOf } from "./serve.js";

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";

import { Streams } from "./streams.js";

/** What `reference` takes on a judge. */
const REFERENCE_MS = 10;

/** @type {WebAssembly.Module} */
let program;

/** The browser compiles this to machine code, as it does the program. */
function reference() {
  let mixed = 1;
  for (let step = 0; step < 8e6; step++) mixed = (Math.imul(mixed, 31) + step) | 0;
  return mixed;
}

/** @type {Runtime<Uint8Array<ArrayBuffer>>} */
const runtime = {
  async start() {},

  slowness: () => slownessOf(reference, REFERENCE_MS),

  async load(module) {
    program = await WebAssembly.compile(module);
  },

  async run(job) {
    const streams = new Streams(job);
    const files = [
      new OpenFile(new File(new TextEncoder().encode(job.input))),
      new ConsoleStdout((bytes) => streams.print(bytes)),
      new ConsoleStdout((bytes) => streams.printError(bytes)),
    ];
    const wasi = new WASI(["program"], [`KNIGHTFOLD_FUNCTION=${job.function ?? ""}`], files, { debug: false });
    try {
      const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport });
      return streams.outcome(
        wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance))),
      );
    } catch (error) {
      return streams.outcome(String(error));
    }
  },
};

serve(runtime);
