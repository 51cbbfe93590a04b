// The time to test the usual solution of the knight in each language, as it is and with a bug in a small case.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { medianOf, ms, report, times } from "./harness.js";

const FOLDER = "target/bench-programs";
const PAUSE_MS = 3000;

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

/** From a press of Run until the report. An earlier run has loaded the runtime, and a person would take a moment. */
async function timeInPage(page, file, verdict) {
  await page.getByTestId("program-file").setInputFiles(file);
  await page.waitForTimeout(PAUSE_MS);
  const { time, value } = await page.getByTestId("report").evaluate(async (report) => {
    const began = performance.now();
    document.querySelector("[data-testid=run]").click();
    await new Promise((resolve) => {
      new MutationObserver(() => report.dataset.state === "done" && resolve()).observe(report, { attributes: true });
    });
    return { time: performance.now() - began, value: report.dataset.value };
  });
  if (JSON.parse(value).verdict !== verdict) throw new Error(`${file} is not ${verdict}`);
  return time;
}

export async function programs(open) {
  const page = await open("#/knight");
  await page.getByRole("tab", { name: "Test my code" }).click();
  for (const extension of ["py", "js", "c", "cpp", "java"]) {
    const { right, wrong } = files(extension);
    const passing = await medianOf(3, () => timeByCommand(right, "right"));
    const failing = await medianOf(3, () => timeByCommand(wrong, "wrong"));
    // With no time for any case, only the compiling is left.
    const compiling = await medianOf(3, () => timeByCommand(right, "too_slow", "--time-limit", "1e-9"));
    report(
      `command, .${extension}`,
      `right ${ms(passing)}`,
      `a bug ${ms(failing)}`,
      `of each, compiling ${ms(compiling)}`,
    );
    if (extension === "java") continue;

    const first = await timeInPage(page, wrong, "wrong");
    const passingInPage = await medianOf(3, () => timeInPage(page, right, "right"));
    const failingInPage = await medianOf(3, () => timeInPage(page, wrong, "wrong"));
    report(
      `page, .${extension}`,
      `right ${ms(passingInPage)}, ${times(passingInPage / passing)} the command`,
      `a bug ${ms(failingInPage)}`,
      `with the first load ${ms(first)}`,
    );
  }
}
