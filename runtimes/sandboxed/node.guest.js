// Runs inside QuickJS. It is as much of Node.js as solutions use: their input, their output, and waiting for either.
/* global knightfoldInput, knightfoldFunction, knightfoldPrint, knightfoldPrintError, knightfoldExit */
"use strict";

/** @typedef {(...values: any[]) => unknown} Listener */

/** @type {Listener[]} What happens once the program's own code has run, in this order. */
const events = [];
const later = (/** @type {Listener} */ event) => events.push(event);

const inputLines = () => knightfoldInput().replace(/\n$/, "").split("\n");

/**
 * @param {unknown} value
 * @returns {string}
 */
function shown(value) {
  if (Array.isArray(value)) return `[ ${value.map(shown).join(", ")} ]`;
  const isPlainObject = typeof value === "object" && value?.toString === Object.prototype.toString;
  return isPlainObject
    ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part))
    : String(value);
}

/** @param {unknown[]} values */
function line([first, ...rest]) {
  const start =
    typeof first === "string" ? first.replace(/%[sdif]/g, (sign) => (rest.length ? shown(rest.shift()) : sign)) : first;
  return `${[start, ...rest].map(shown).join(" ")}\n`;
}

class Emitter {
  /** @type {Record<string, Listener[]>} */
  listeners = {};

  on(/** @type {string} */ name, /** @type {Listener} */ listener) {
    (this.listeners[name] ??= []).push(listener);
    return this;
  }

  once = this.on;
  resume = () => this;
  pause = () => this;
  setEncoding = () => this;

  emit(/** @type {string} */ name, /** @type {unknown[]} */ ...values) {
    this.listeners[name]?.forEach((listener) => listener(...values));
  }
}

class Input extends Emitter {
  fd = 0;

  constructor() {
    super();
    later(() => this.emit("data", knightfoldInput()));
    later(() => this.emit("end"));
    later(() => this.emit("close"));
  }

  async *[Symbol.asyncIterator]() {
    yield knightfoldInput();
  }
}

class LineReader extends Emitter {
  lines = inputLines();
  /** @type {Listener[]} */
  questions = [];
  isClosed = false;

  constructor() {
    super();
    this.lines.forEach((text) => later(() => this.take(text)));
    later(() => this.close());
  }

  take(/** @type {string} */ text) {
    const answer = this.questions.shift();
    if (answer) answer(text);
    else this.emit("line", text);
  }

  question(/** @type {string} */ prompt, /** @type {Listener} */ answer) {
    knightfoldPrint(prompt);
    this.questions.push(answer);
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    yield* this.lines;
  }
}

const process = {
  env: { KNIGHTFOLD_FUNCTION: knightfoldFunction() },
  argv: [],
  platform: "linux",
  stdin: new Input(),
  stdout: { write: knightfoldPrint },
  stderr: { write: knightfoldPrintError },
  nextTick: later,
  exit(status = 0) {
    knightfoldExit(String(status));
    throw new Error("exit");
  },
};

/** @type {Record<string, object>} */
const LIBRARIES = {
  fs: {
    readFileSync(/** @type {unknown} */ file) {
      if (file !== 0 && file !== "/dev/stdin") throw new Error(`ENOENT: no such file or directory, open '${file}'`);
      return knightfoldInput();
    },
    writeSync: (/** @type {number} */ _, /** @type {string} */ text) => knightfoldPrint(text),
    existsSync: () => false,
  },
  os: { EOL: "\n" },
  util: { format: (/** @type {unknown[]} */ ...values) => line(values).trimEnd() },
  readline: { createInterface: () => new LineReader() },
  process,
};

/** @param {string} name */
function require(name) {
  const library = LIBRARIES[name.replace(/^node:/, "")];
  if (library) return library;
  // An exception would be lost in an async function.
  knightfoldPrintError(`Error: Cannot find module '${name}'\n`);
  return process.exit(1);
}

const module = { exports: {} };
const print = (/** @type {unknown[]} */ ...values) => void knightfoldPrint(line(values.length ? values : [""]));
const printError = (/** @type {unknown[]} */ ...values) => void knightfoldPrintError(line(values));
const nothing = () => {};

/** `javascript.js` calls these in place of `Math.max(...list)` and `Math.min(...list)`. */
const ofList =
  (/** @type {(...numbers: number[]) => number} */ pick) =>
  (/** @type {Iterable<number>} */ list, /** @type {number[]} */ ...others) =>
    [...list].reduce((best, number) => pick(best, number), pick(...others));
Object.assign(Math, { maxOfList: ofList(Math.max), minOfList: ofList(Math.min) });

Object.assign(globalThis, {
  process,
  require: Object.assign(require, { main: module }),
  module,
  exports: module.exports,
  global: globalThis,
  console: {
    log: print,
    info: print,
    debug: print,
    dir: print,
    assert: nothing,
    table: print,
    error: printError,
    warn: printError,
    time: nothing,
    timeEnd: nothing,
  },
  performance: { now: Date.now },
  setTimeout: later,
  setImmediate: later,
  structuredClone: (/** @type {unknown} */ value) => JSON.parse(JSON.stringify(value)),

  /** Says whether there was one. */
  knightfoldNextEvent() {
    const event = events.shift();
    event?.();
    return Boolean(event);
  },
});
