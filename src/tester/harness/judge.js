// Runs before a JavaScript file, and gives it what an online judge does. `mod.rs` has the protocol.
"use strict";

const fs = require("fs");

/** @type {string[] | undefined} */
let unreadLines;

/** The next line of the input, as the judges without Node.js and the browsers hand it out. */
function nextLine() {
  unreadLines ??= fs.readFileSync(0, "utf8").split("\n");
  return unreadLines.shift();
}

/**
 * @param {unknown} answer
 * @returns {string}
 */
function asText(answer) {
  if (answer instanceof Map) return asText([...answer.values()]);
  if (Array.isArray(answer) || answer instanceof Set) return `[${[...answer].map(asText).join(", ")}]`;
  if (typeof answer === "object" && answer) return asText(Object.values(answer));
  return String(answer ?? "");
}

/**
 * The last line of the file calls this, with a way to call each of its functions.
 * @param {Record<string, (...values: unknown[]) => unknown>} functions
 */
function knightfoldCall(functions) {
  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  const values = lines.map((line) => JSON.parse(line));
  const answer = functions[String(process.env.KNIGHTFOLD_FUNCTION)](...values);
  console.log(`\x02${asText(answer)}\x03`);
}

Object.assign(globalThis, { knightfoldCall, readline: nextLine, prompt: nextLine, print: console.log });
