// What the tests of "Test my code" share.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "./fixtures.js";

/** A runtime may have to start first, on a busy machine. */
const RUN_MS = 150_000;

export const PROGRAMS = join(import.meta.dirname, "../tests/programs");
export const report = (page) => page.getByTestId("report");
export const editor = (page) => page.getByRole("textbox", { name: /^Your program in/ });

/** The usual solution of the knight, which has a bug once `>= 0` becomes `> 0`. */
export const usualKnight = (extension) =>
  readFileSync(join(import.meta.dirname, `../benches/programs/knight.${extension}`), "utf8");

/** `files` has each file's text under its name. */
export async function openFiles(page, files) {
  const asFile = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByTestId("program-file").setInputFiles(Object.entries(files).map(asFile));
  await expect(report(page)).toHaveAttribute("data-state", "idle");
  const [first, ...others] = Object.values(files);
  if (others.length) await expect(report(page)).toContainText("files are open");
  else await expect(editor(page)).toContainText(first.trim().split("\n")[0]);
}

/** The command's JSON for each file. */
export async function runTests(page, start = () => page.getByTestId("run").click()) {
  await start();
  await expect(report(page)).not.toHaveAttribute("data-state", "done");
  await expect(report(page)).toHaveAttribute("data-state", "done", { timeout: RUN_MS });
  const lines = (await report(page).getAttribute("data-value")).split("\n");
  return lines.map((line) => JSON.parse(line));
}

export async function testFile(page, name, text) {
  await openFiles(page, { [name]: text });
  return (await runTests(page))[0];
}
