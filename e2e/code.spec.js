// "Test my code" as a student and a teacher use it.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { editor, openFiles, PROGRAMS, report, runTests, testFile, usualKnight } from "./code-fixtures.js";
import { expect, expectAnswer, field, keys, openTab, press, saved, test } from "./fixtures.js";

test.describe.configure({ timeout: 300_000 });

const withBug = (text) => text.replaceAll(">= 0", "> 0");
const program = (name) => readFileSync(join(PROGRAMS, name), "utf8");

function paste(target, text) {
  return target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("a bug is drawn and named, explored, and mended", async ({ page }) => {
  await page.goto("#/knight?tab=code");
  await expect(editor(page)).toContainText("def knightProbability");
  await expect(report(page)).toContainText("The first run downloads about 7 MB.");
  const wrong = await testFile(page, "mine.py", usualKnight("py").replace("r + down >= 0", "r + down > 0"));
  expect(wrong).toMatchObject({ verdict: "wrong", request: { n: 3, moves: 1 } });
  await expect(report(page).getByRole("heading", { level: 2 })).toHaveText("Wrong answer");
  await expect(report(page).locator("dd")).toHaveText(["0.125", "0.25"]);
  await expect(report(page).locator("svg text")).toHaveText(["1/8", "1/8"]);
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);

  await press(page, "Explore this case");
  await expectAnswer(page, "0.25");
  await page.goBack();
  await expect(report(page)).toHaveAttribute("data-state", "done");

  await editor(page).fill(usualKnight("py").replace("/ 8", "/ 4"));
  await expect(report(page)).toContainText("You changed the code after this report was made.");
  await expect(report(page)).not.toHaveAttribute("data-value");
  expect((await runTests(page))[0]).toMatchObject({ verdict: "wrong", tried: 1 });

  await editor(page).fill(usualKnight("py"));
  expect((await runTests(page))[0].verdict).toBe("right");
  await expect(report(page)).toContainText("The cases go up to a 25×25 board and 100 moves.");
  expect(page.url()).not.toContain("knightProbability");
});

test("JavaScript, C and C++ get the command's verdicts, and a long has 64 bits", async ({ page }) => {
  await page.goto("#/knight?tab=code");
  for (const extension of ["js", "c", "cpp"]) {
    const found = await testFile(page, `mine.${extension}`, withBug(usualKnight(extension)));
    expect(found).toMatchObject({ verdict: "wrong", causes: ["edge_excluded"] });
  }
  await page.goto("#/lockers?tab=code");
  expect((await testFile(page, "long.c", program("lockers_pointer.c"))).verdict).toBe("right");
  expect((await testFile(page, "distance.cpp", program("lockers_upper_bound.cpp"))).verdict).toBe("right");

  const broken = await testFile(page, "broken.c", "int main(void) {\n  long a = 1\n  return a;\n}");
  expect(broken.verdict).toBe("does_not_compile");
  await expect(page.locator(".cm-error-line")).toHaveText("long a = 1");

  const throwing = "int maxMoney(int a, int b) { try { return a + b; } catch (...) { return 0; } }";
  expect((await testFile(page, "throws.cpp", throwing)).verdict).toBe("not_run");
  await expect(report(page)).toContainText("The program may still be right.");
  const overloaded = "void show(long) {}\nvoid show(long long) {}\nint main() {}";
  expect((await testFile(page, "overloads.cpp", overloaded)).verdict).toBe("not_run");
});

test("on all the test programs, the page gives the command's verdict", { tag: "@slow" }, async ({ page }) => {
  const lines = program("expected.jsonl").trim().split("\n");
  const all = lines.map((line) => JSON.parse(line)).filter(({ file }) => !file.endsWith(".java"));
  for (const { file, problem, verdict, run_as, cause } of all) {
    await page.goto(`#/${problem}?tab=code`);
    const causes = [cause].filter(Boolean);
    expect(await testFile(page, file, program(file)), file).toMatchObject({ verdict, run_as, causes });
  }
});

test("code is kept, one Undo brings it back after a file, and the keyboard can leave", async ({ page }) => {
  await page.goto("#/gap?tab=code");
  await page.getByLabel("Programming language").selectOption("C++");
  await editor(page).fill("// my own work");
  await page.getByLabel("Programming language").selectOption("Python");
  await page.reload();
  await openFiles(page, { "other.cpp": "// someone else's" });
  await expect(editor(page)).toHaveAccessibleName("Your program in C++");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toHaveText("// my own work");

  await keys(page, "Tab");
  await expect(editor(page)).toBeFocused();
  await keys(page, "Escape Tab");
  await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
  await page.reload();
  await expect(editor(page)).toContainText("// my own work");
});

test("a program that is pasted anywhere lands in the editor, in its own language", async ({ page }) => {
  await page.goto("#/knight?n=8&k=10&r=6&c=4");
  await expectAnswer(page, "0.05799111072");
  await paste(page.getByRole("heading", { level: 1 }), usualKnight("cpp"));
  await expect(editor(page)).toHaveAccessibleName("Your program in C++");
  await paste(editor(page), usualKnight("py"));
  await expect(editor(page)).toHaveAccessibleName("Your program in Python");

  await openTab(page, "Explore");
  await paste(field(page, "Moves K"), usualKnight("java"));
  await expect(page.getByTestId("command")).toContainText('knightfold test knight "mine.java"');
  await expect(page).toHaveURL(/#\/knight\?n=8&k=10&r=6&c=4&tab=code$/);
});

test("the student may choose how the program is called", async ({ page }) => {
  await page.goto("#/gap?tab=code");
  const two = "function first(values, k) { return -1; }\nfunction maxDifference(values, k) { return -2; }";
  expect((await testFile(page, "two.js", two)).run_as).toBe("maxDifference(values, k)");
  await page.getByLabel("How to call the program").selectOption("Call first");
  expect((await runTests(page))[0].run_as).toBe("first(values, k)");
});

test("a class gets one table, and each row leads to its report", async ({ page }) => {
  await page.goto("#/knight?tab=code");
  const [right, wrong] = [usualKnight("js"), withBug(usualKnight("js"))];
  await openFiles(page, {
    "=anil.js": wrong,
    "<b>mali.js": wrong,
    "right.js": right,
    "Solution.java": usualKnight("java"),
    "notes.pdf": "%PDF",
  });
  await expect(page.getByRole("alert")).toContainText("These files were not opened: notes.pdf.");
  const verdicts = (await runTests(page)).map(({ verdict }) => verdict);
  expect(verdicts).toEqual(["wrong", "wrong", "right", "not_run"]);
  await expect(report(page)).toContainText("2 Leaves out row 0 and column 0");
  expect(`${await saved(page, "Save the table (CSV)")}`).toContain("'=anil.js,Wrong answer,");

  await press(page, "<b>mali.js");
  await expect(report(page).getByRole("heading", { level: 2 })).toHaveText("Wrong answer");
  await expect(editor(page)).toContainText("r + down > 0");
  await press(page, "Back to the table");
  await expect(report(page).getByRole("row")).toHaveCount(5);
  await press(page, "Close these files");
  await expect(editor(page)).toContainText("pass");
});
