// Runs JavaScript programs on QuickJS, each case in an engine of its own.
import { serve, slownessOf } from "./serve.js";

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";

import NODE from "./node.guest.js";
import { Streams } from "./streams.js";

const REFERENCE = "for (let i = 0, sum = 0; i < 400000; i++) sum += (i * i) % 7;";
/** A judge's engine is far faster still, but a right solution then has a far larger margin. */
const REFERENCE_MS = 10;
/** QuickJS reports a deeper recursion by itself, before the browser's own stack is full. */
const STACK_BYTES = 2 ** 18;

/** @type {import("quickjs-emscripten-core").QuickJSWASMModule} */
let quickJs;
/** @type {Build} */
let build;

/**
 * An ES module that stands for one of Node.js.
 * @param {string} name
 */
const nodeModule = (name) => `
  const module = require(${JSON.stringify(name)});
  export default module;
  export const { readFileSync, writeSync, createInterface, stdin, stdout } = module;`;

/**
 * As Node.js does, gives a file that is no module a scope of its own. Each line keeps its number.
 * @param {BuildFile} file
 */
function asScript({ name, text }) {
  // QuickJS takes at most 65,534 arguments, and `Math.max(...coins)` may have more.
  const code = text
    .replace(/^#!/, "//")
    .replace(/\bMath\.(max|min)\(\s*?\.\.\./g, (call, name) => call.replace(name, `${name}OfList`).replace("...", ""));
  return { name, text: name.endsWith(".mjs") ? code : `(function () {${code}\n})();` };
}

/**
 * Runs the files and then what they have left to do. The result is the exit status.
 * @param {import("quickjs-emscripten-core").QuickJSContext} context
 * @param {BuildFile[]} files
 * @param {Streams} streams
 * @param {() => number | undefined} exitStatus
 */
function runToEnd(context, files, streams, exitStatus) {
  /** @param {import("quickjs-emscripten-core").QuickJSHandle} handle */
  function failed(handle) {
    const status = exitStatus();
    if (status !== undefined) return status;
    const error = handle.consume(context.dump);
    streams.printError(
      error?.message === undefined ? String(error) : `${error.name}: ${error.message}\n${error.stack}`,
    );
    return 1;
  }

  /** @type {import("quickjs-emscripten-core").QuickJSHandle[]} A module's result is a promise. */
  const results = [];
  try {
    for (const { name, text } of files) {
      const result = context.evalCode(text, name, { type: name.endsWith(".mjs") ? "module" : "global" });
      if (result.error) return failed(result.error);
      results.push(result.value);
    }
    for (let hasMore = true; hasMore;) {
      const jobs = context.runtime.executePendingJobs();
      if (jobs.error) return failed(jobs.error);
      const next = context.evalCode("knightfoldNextEvent()", "knightfold_judge");
      if (next.error) return failed(next.error);
      hasMore = next.value.consume(context.dump);
    }
    const rejected = results.map((result) => context.getPromiseState(result)).find(({ type }) => type === "rejected");
    return rejected?.type === "rejected" ? failed(rejected.error) : (exitStatus() ?? 0);
  } finally {
    results.forEach((result) => result.dispose());
  }
}

/**
 * The only functions that the program is handed.
 * @param {Job} job
 * @param {Streams} streams
 */
function runCase(job, streams) {
  const engine = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES, moduleLoader: nodeModule });
  const context = engine.newContext();
  /** @type {number | undefined} */
  let status;
  // The program may catch the exception that is to end it.
  engine.setInterruptHandler(() => streams.isFlooded || status !== undefined);

  /** @type {Record<string, (text: string) => string | void>} */
  const handed = {
    knightfoldInput: () => job.input,
    knightfoldFunction: () => job.function ?? "",
    knightfoldPrint: (text) => void (status === undefined && streams.print(text)),
    knightfoldPrintError: (text) => streams.printError(text),
    knightfoldExit: (code) => void (status = Number(code)),
  };
  for (const [name, act] of Object.entries(handed)) {
    const guests = context.newFunction(name, (text) => context.newString(act(text && context.getString(text)) ?? ""));
    guests.consume((handle) => context.setProp(context.global, name, handle));
  }

  const own = job.function === null ? build.program : (build.definitions ?? build.program);
  const files = [{ name: "knightfold_judge", text: String(NODE) }, ...build.harness, own].map(asScript);
  const ending = runToEnd(context, files, streams, () => status);
  context.dispose();
  engine.dispose();
  return ending;
}

/** @type {Runtime<Build>} */
const runtime = {
  async start() {
    quickJs = await newQuickJSWASMModuleFromVariant(variant);
    // A fatal error is reported as the run's own.
    console.error = () => {};
  },

  slowness: () => slownessOf(() => quickJs.evalCode(REFERENCE), REFERENCE_MS),

  async load(given) {
    build = given;
  },

  async run(job) {
    const streams = new Streams(job);
    try {
      return streams.outcome(runCase(job, streams));
    } catch (error) {
      return { ...streams.outcome(String(error)), isFatal: true };
    }
  },
};

serve(runtime);
