// Runs Python programs on Pyodide.
import { serve, slownessOf } from "./serve.js";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import IN_PYODIDE from "./in_pyodide.py";
import { Streams } from "./streams.js";

const REFERENCE = "sum(i * i % 7 for i in range(40_000) for _ in range(5))";
/** What that takes in CPython on a judge. */
const REFERENCE_MS = 15;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Streams} */
let streams;
/** @type {(name: string, input: string) => number} */
let runCase;

/** @param {(bytes: Uint8Array) => void} take */
const writer = (take) => ({
  write(/** @type {Uint8Array} */ bytes) {
    take(bytes);
    return bytes.length;
  },
});

/** @type {Runtime<Build>} */
const runtime = {
  async start() {
    pyodide = await loadPyodide({ indexURL: import.meta.url, createPyodideModule, jsglobals: Object.create(null) });
    // A fatal error is reported as the run's own, and Pyodide would write it to the console as well.
    console.error = console.warn = () => {};
    pyodide.setStdout(writer((bytes) => streams.print(bytes)));
    pyodide.setStderr(writer((bytes) => streams.printError(bytes)));
    pyodide.runPython(IN_PYODIDE);
    runCase = pyodide.globals.get("run_case");
  },

  slowness: () => slownessOf(() => pyodide.runPython(REFERENCE), REFERENCE_MS),

  async load({ program, definitions, harness }) {
    for (const file of [program, definitions, ...harness]) {
      if (file) pyodide.FS.writeFile(file.name, file.text);
    }
  },

  async run(job) {
    streams = new Streams(job);
    try {
      return streams.outcome(runCase(job.function ?? "", job.input));
    } catch (error) {
      // The browser's own stack is full, or the program has ended the interpreter.
      const { status, message } = /** @type {{ status?: number, message: string }} */ (error);
      return { ...streams.outcome(status ?? message), isFatal: true };
    }
  },
};

serve(runtime);
