// The time to test the usual solution of the knight in each language, as it is and with a bug in a small case.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { medianOf, ms, report } from "./harness.js";

const FOLDER = "target/bench-programs";

/** The paths of the right file, and of one that counts row 0 and column 0 as off the board. */
function files(extension) {
  const right = `benches/programs/knight.${extension}`;
  const wrong = `${FOLDER}/knight.${extension}`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(wrong, readFileSync(right, "utf8").replaceAll(">= 0", "> 0"));
  return { right, wrong };
}

function timeByCommand(file, verdict, ...options) {
  const began = performance.now();
  const { stdout } = spawnSync("target/release/knightfold", ["test", "knight", "--json", ...options, file]);
  if (JSON.parse(stdout).verdict !== verdict) throw new Error(`${file} is not ${verdict}`);
  return performance.now() - began;
}

export async function programs() {
  for (const extension of ["py", "js", "c", "cpp", "java"]) {
    const { right, wrong } = files(extension);
    const passing = await medianOf(3, () => timeByCommand(right, "right"));
    const failing = await medianOf(3, () => timeByCommand(wrong, "wrong"));
    // With no time for any case, only the compiling is left.
    const compiling = await medianOf(3, () => timeByCommand(right, "too_slow", "--time-limit", "1e-9"));
    report(
      `command, .${extension}`,
      `compiling ${ms(compiling)}`,
      `a right program ${ms(passing)}`,
      `a bug ${ms(failing - compiling)} after compiling`,
    );
  }
}
