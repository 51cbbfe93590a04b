// One language's runtime, as the tester uses it: it compiles and runs, and it is replaced when a program hangs or breaks it.
import { Sandbox } from "./sandbox.js";

/** Only a program that makes the compiler loop takes so long. */
const COMPILING_MS = 300_000;
/** @type {Outcome} */
const TIMED_OUT = { ending: "TimedOut", output: "", errors: "", isFatal: true };

/** @typedef {{ compile(build: Build): Promise<{ module: Uint8Array } | { errors: string }> }} Compiler */

export class Runner {
  #files;
  /** @type {Sandbox<Compiler> | undefined} It never runs a program, so it can serve one after another. */
  #compiler;
  /** @type {Sandbox<Runtime<Build | Uint8Array>> | undefined} */
  #sandbox;
  /** @type {Build | Uint8Array | undefined} */
  #program;
  #isLoaded = false;
  #isCompiling = false;
  /** @type {number | undefined} */
  #slowness;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Record<string, Blob>} files the runtime's pack */
  constructor(files) {
    this.#files = files;
  }

  async #started() {
    const sandbox = (this.#sandbox ??= new Sandbox(this.#files, "runtime.js"));
    await sandbox.started;
    return sandbox.remote;
  }

  /** Starts the runtime. The result is measured once, before any program has run. */
  async slowness() {
    const runtime = await this.#started();
    return (this.#slowness ??= await runtime.slowness());
  }

  /**
   * The compiler's errors, if there are any.
   * @param {Build} build
   */
  async compile(build) {
    this.#isLoaded = false;
    this.#program = build;
    if (!("compiler.js" in this.#files)) return undefined;

    this.#isCompiling = true;
    const compiler = (this.#compiler ??= new Sandbox(this.#files, "compiler.js"));
    await compiler.started;
    /** @type {Promise<never>} */
    const timeOut = new Promise((_, reject) => (this.#timer = setTimeout(reject, COMPILING_MS)));
    const compiled = await Promise.race([compiler.remote.compile(build), timeOut]);
    clearTimeout(this.#timer);
    this.#isCompiling = false;
    if ("errors" in compiled) return compiled.errors;
    this.#program = compiled.module;
    return undefined;
  }

  /** @param {Job} job */
  async run(job) {
    const runtime = await this.#started();
    if (!this.#isLoaded && this.#program) await runtime.load(this.#program);
    this.#isLoaded = true;

    const limit = 1e3 * job.time_limit.secs + job.time_limit.nanos / 1e6;
    /** @type {Promise<Outcome>} */
    const timeOut = new Promise((resolve) => (this.#timer = setTimeout(resolve, limit, TIMED_OUT)));
    const began = performance.now();
    const outcome = await Promise.race([runtime.run(job), timeOut]);
    const ms = Math.floor(performance.now() - began);
    clearTimeout(this.#timer);

    if (outcome.isFatal) this.#discardSandbox();
    return { ...outcome, time: { secs: Math.floor(ms / 1e3), nanos: (ms % 1e3) * 1e6 } };
  }

  #discardSandbox() {
    this.#sandbox?.end();
    this.#sandbox = undefined;
    this.#isLoaded = false;
  }

  /** Ends whatever is running. The next program gets a runtime that no other has touched, and it starts now. */
  reset() {
    clearTimeout(this.#timer);
    this.#discardSandbox();
    if (this.#isCompiling) {
      this.#compiler?.end();
      this.#compiler = undefined;
      this.#isCompiling = false;
    }
    const next = (this.#sandbox = new Sandbox(this.#files, "runtime.js"));
    next.started.catch(() => this.#sandbox === next && this.#discardSandbox());
  }
}
