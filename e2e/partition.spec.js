import { answer, cell, drag, expect, expectAnswer, field, keys, middles, openShare, press, test } from "./fixtures.js";

const letters = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => "ABCDEFGH"[cell.dataset.region] ?? ".").join(""));

/** Serves a worker whose clock runs three times as fast. */
const hurried = (read) => async (file) => {
  const hurry = "{ const now = performance.now.bind(performance); performance.now = () => 3 * now(); }";
  return file.endsWith("start-worker.js") ? hurry + (await read(file)) : read(file);
};

test("clicking the last mark solves the puzzle, with branching regions", async ({ page }) => {
  await page.goto("#/partition");
  await press(page, "Clear");
  await expect(answer(page)).toContainText("Place 5 more marks.");
  for (const [row, col] of [
    [0, 1],
    [0, 2],
    [1, 1],
    [1, 4],
  ])
    await cell(page, row, col).click();
  await expect(answer(page)).toHaveAttribute("data-state", "incomplete");
  await cell(page, 2, 1).click();
  await expectAnswer(page, "solved");
  expect(await letters(page)).toBe("AABBBACCBDAECBDAECCDEEEDD");
  await expect(page.getByTestId("regions")).toContainText("[[(0,0), (0,1), (1,0), (2,0), (3,0)], [(0,2),");
  await expect(answer(page)).toContainText("One solution");
  await cell(page, 2, 1).click();
  await expect(answer(page)).toContainText("Place 1 more mark.");
  expect(await letters(page)).toBe(".".repeat(25));
});

test("no solution comes with its reason; a drag mends it; undo and redo", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;0,1;1,0");
  await expectAnswer(page, "unsolvable");
  await expect(page.getByTestId("reason")).toHaveText(
    "The mark at (0,0) can reach only 1 cell, and its region needs 3.",
  );
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/highlighted/);
  await drag(
    page,
    middles([
      [1, 0],
      [1, 1],
      [2, 2],
    ]),
  );
  await expectAnswer(page, "solved");
  await press(page, "Undo");
  await expectAnswer(page, "unsolvable");
  await press(page, "Redo");
  await expect(page).toHaveURL(/marks=0,0;0,1;2,2/);
  await page.goto("#/partition?marks=1,6;2,8;3,4;3,6;3,7;3,8;4,6;4,7;5,5");
  await expect(page.getByTestId("reason")).toContainText("A complete search");
});

test("solutions are counted and stepped through, and walls cut them down", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;1,1");
  await expect(answer(page)).toContainText("2 solutions");
  const first = await letters(page);
  await press(page, "Next");
  await expect(cell(page, 0, 1)).toHaveAccessibleName(/differs/);
  await expect(page.getByRole("button", { name: "Next" })).toBeFocused();
  expect(await letters(page)).not.toBe(first);
  await press(page, "Walls");
  await drag(page, [
    [0.05, 1],
    [0.95, 1],
  ]);
  await expect(answer(page)).toContainText("One solution");
  expect(await letters(page)).toBe("ABAB");
  await page.getByRole("grid").focus();
  await keys(page, "Home Shift+ArrowDown");
  await expectAnswer(page, "unsolvable");
});

test("a smaller n loses no mark until asked", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;0,3;1,0;1,1;2,2");
  await field(page, "Size").fill("3");
  await expect(answer(page)).toContainText("(0,3) is outside the grid");
  await field(page, "Size").fill("5");
  await expectAnswer(page, "solved");
  await field(page, "Size").fill("3");
  await press(page, "Remove what is off the grid");
  await expect(page).toHaveURL(/marks=0,0;1,0;1,1;2,2/);
});

test("a random 100×100 grid is solved on a canvas", async ({ page }) => {
  await page.goto("#/partition?n=100");
  await press(page, "Random");
  await expect(answer(page)).toHaveAttribute("data-value", /solved|unsolvable/);
  await page.goto(`#/partition?marks=${Array.from({ length: 100 }, (_, i) => [i, (i * 37) % 100]).join(";")}`);
  await expectAnswer(page, "solved");
  await expect(answer(page)).toContainText("At least 1,000 solutions");
  await expect(page.locator("canvas")).toBeVisible();
});

test("a hard puzzle can be stopped; when time runs out, it offers to keep trying", async ({ page, host }) => {
  const crowd =
    "7,18;8,17;8,20;9,23;10,17;10,18;10,19;10,20;10,21;10,23;11,19;11,23;12,18;12,23;13,15;13,20;14,13;14,15;15,17;16,16;16,19;16,23;17,17;17,19;17,22;18,17;18,19;18,20;18,21;19,18";
  host.read = hurried(host.read);
  await page.goto(`#/partition?marks=${crowd}`);
  await press(page, "Stop");
  await expect(answer(page)).toHaveAttribute("data-state", "stopped");
  await press(page, "Try again");
  await expectAnswer(page, "unknown");
  await press(page, "Keep trying");
  await expect(answer(page)).toHaveAttribute("data-state", "working");
});

test("a puzzle goes to play and back", async ({ page }) => {
  await page.goto("#/partition?rows=2&cols=3&marks=0,0;1,2&walls=0,1,1,1");
  await page.getByRole("link", { name: "Solve it by hand" }).click();
  await expect(page.getByTestId("game")).toContainText("4 cells left");
  await openShare(page);
  await page.getByRole("link", { name: "Open in the solver" }).click();
  await expectAnswer(page, "solved");
  await expect(page).toHaveURL(/rows=2&cols=3&marks=0,0;1,2&walls=0,1,1,1/);
});

test("a first click brings the nearest mark to the cell", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;1,1;2,2");
  await cell(page, 2, 0).click();
  await expect(page).toHaveURL(/marks=2,0;1,1;2,2/);
  await expectAnswer(page, "solved");
});
