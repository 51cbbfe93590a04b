import { cell, drag, expect, keys, middles, press, swipe, test } from "./app.js";

// Its one solution is AABBB, ACCBD, AECBD, AECCD, EEEDD.
const PUZZLE = "#/play?marks=0,1;0,2;1,1;1,4;2,1";
const STROKES = [
  [
    [0, 1],
    [0, 0],
    [3, 0],
  ],
  [
    [0, 2],
    [0, 4],
    [0, 3],
    [2, 3],
  ],
  [
    [1, 1],
    [1, 2],
    [3, 2],
    [3, 3],
  ],
  [
    [1, 4],
    [4, 4],
    [4, 3],
  ],
  [
    [2, 1],
    [4, 1],
    [4, 0],
    [4, 2],
  ],
].map(middles);

const game = (page) => page.getByTestId("game");
const expectWon = (page) => expect(game(page)).toHaveAttribute("data-state", "won");

test("played to the end by mouse, with a reload in the middle", async ({ page }) => {
  await page.goto(PUZZLE);
  await expect(page.locator("[data-region]")).toHaveCount(5);
  for (const stroke of STROKES.slice(0, 2)) await drag(page, stroke);
  await expect(cell(page, 0, 1)).toHaveText("5/5");
  await page.reload();
  await expect(game(page)).toContainText("12 cells to go");
  for (const stroke of STROKES.slice(2)) await drag(page, stroke);
  await expectWon(page);
  await expect(page).toHaveURL(new RegExp(`${PUZZLE.slice(7)}$`));
  await press(page, "Undo");
  await expect(game(page)).toContainText("4 cells to go");
  await press(page, "Restart");
  await expect(game(page)).toContainText("20 cells to go");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("played to the end by touch, without scrolling the page", async ({ page }) => {
    await page.goto(PUZZLE);
    for (const stroke of STROKES) await swipe(page, stroke);
    await expectWon(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("played to the end by keyboard", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.getByRole("button", { name: "Redo" }).focus();
  await keys(page, "Tab");
  await expect(page.getByRole("grid")).toBeFocused();
  // Capitals drag, with Shift.
  const moves = "rLDDD uuurrRRlDD ullRDDR uurDDDL lluuDDLrR".replaceAll(" ", "");
  const arrows = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
  await keys(page, [...moves].map((move) => arrows[move] ?? `Shift+${arrows[move.toLowerCase()]}`).join(" "));
  await expectWon(page);
  await keys(page, "Control+z");
  await expect(game(page)).toContainText("1 cell to go");
});

test("borders alone win, and with several solutions any will do", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,1");
  await press(page, "Borders");
  await drag(page, [
    [1, 0.05],
    [1, 1.95],
  ]);
  await expectWon(page);
  await drag(page, [
    [1, 0.05],
    [1, 1.95],
  ]);
  await expect(game(page)).toContainText("2 cells to go");
  await drag(page, [
    [0.05, 1],
    [1.95, 1],
  ]);
  await expectWon(page);
});

test("a broken rule is named, a hint finds the mistake, and erasing works", async ({ page }) => {
  await page.goto(PUZZLE);
  await drag(
    page,
    middles([
      [1, 4],
      [4, 4],
      [4, 1],
    ]),
  );
  await expect(page.getByText("has 7 cells, not 5")).toBeVisible();
  await press(page, "Hint");
  await expect(page.getByTestId("hint")).toContainText("Take back what is highlighted: (4,1) (4,2).");
  await press(page, "Take it back");
  await expect(cell(page, 1, 4)).toHaveText("5/5");
  await press(page, "Erase");
  await drag(
    page,
    middles([
      [4, 3],
      [4, 4],
    ]),
  );
  await expect(cell(page, 1, 4)).toHaveText("3/5");
});

test("hints alone finish a generated puzzle, in three stages each", async ({ page }) => {
  await page.goto("#/play?n=4&level=medium&seed=3");
  for (let left = 12; left > 0; left--) {
    await expect(game(page)).toContainText(`${left} cell`);
    await press(page, "Hint");
    await expect(page.getByTestId("hint")).toContainText("Look at");
    await press(page, "Why?");
    await expect(page.getByTestId("hint")).toContainText(/\(\d,\d\)/);
    await press(page, "Make the move");
  }
  await expectWon(page);
});

test("where no deduction applies, the hint offers to reveal a cell", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,1");
  await press(page, "Hint");
  await press(page, "Reveal one cell");
  await expect(game(page)).toContainText("1 cell to go");
});

test("watching it solve and showing the solution leave the game alone", async ({ page }) => {
  await page.goto(PUZZLE);
  await press(page, "Watch it solve");
  await press(page, "Pause");
  await page.getByRole("slider").fill("1");
  await expect(page.getByTestId("hint")).toHaveText("A needs more cells, and (0,0) is its only way to grow.");
  await press(page, "Show solution");
  await expect(page.locator("[data-region]")).toHaveCount(25);
  await press(page, "Watch it solve");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await press(page, "Back to my game");
  await expect(page.locator("[data-region]")).toHaveCount(5);
});

test("the panel shows the same game as the board, and a shown solution is no win", async ({ page }) => {
  const brushes = page.locator(".brushes button");
  await page.goto(PUZZLE);
  await press(page, "Show solution");
  await expect(cell(page, 0, 1)).toHaveText("5/5");
  await expect(brushes).toHaveText(["A 5/5", "B 5/5", "C 5/5", "D 5/5", "E 5/5"]);
  await expect(game(page)).toContainText("0 cells to go");
  await expect(game(page)).toHaveAttribute("data-state", "playing");
  await press(page, "Back to my game");
  await expect(brushes.first()).toHaveText("A 1/5");
  await expect(game(page)).toContainText("20 cells to go");
});

test("a click with Paint picks up a region that borders fence in", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,0;2,0");
  await press(page, "Borders");
  await drag(page, [
    [2, 0.05],
    [2, 2.95],
  ]);
  await press(page, "Paint");
  await drag(page, middles([[2, 2]]));
  await expect(page.getByRole("button", { name: "C 3/3" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("button", { name: "A 1/3" })).toBeVisible();
});

test("the hint's button keeps the focus through the last move", async ({ page }) => {
  const button = page.locator(".hint button");
  await page.goto("#/play?marks=0,0;1,0");
  await button.focus();
  for (const label of ["Hint", "Why?", "Make the move", "Hint", "Why?", "Make the move"]) {
    await expect(button).toHaveText(label);
    await keys(page, "Enter");
  }
  await expectWon(page);
  await expect(button).toBeFocused();
  await expect(button).toHaveAttribute("aria-disabled", "true");
});

test("New puzzle keeps the focus while the puzzle is made", async ({ page }) => {
  const button = page.getByRole("button", { name: "New puzzle" });
  await page.goto(PUZZLE);
  await page.getByLabel("Size N").selectOption("6 × 6");
  await button.focus();
  await keys(page, "Enter");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(button).toBeFocused();
});

test("of many stored games a hundred stay, and other sites' data is left alone", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.evaluate(() => {
    localStorage.setItem("game#/other", "theirs");
    for (let number = 0; number < 120; number++) localStorage.setItem(`knightfold/1/game#/play?marks=${number}`, "");
  });
  await drag(page, STROKES[0]);
  await expect(game(page)).toContainText("16 cells to go");
  const stored = await page.evaluate(() => Object.keys(localStorage));
  expect(stored.filter((key) => key.startsWith("knightfold/1/game#"))).toHaveLength(100);
  expect(stored).toContain("game#/other");
});

test("a seed gives the puzzle that it gives natively", async ({ page }) => {
  await page.goto("#/play?n=7&level=hard&seed=1");
  // The same puzzle is pinned in tests/api.rs.
  await expect(page).toHaveURL(/marks=0,0;0,6;1,0;2,6;3,1;3,2;5,6&walls=/);
  await page.getByLabel("Size N").selectOption("6 × 6");
  await press(page, "New puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  const address = page.url();
  await page.goto("about:blank");
  await page.goto("#/play");
  await expect(page).toHaveURL(address);
});

test("two tabs keep each other's moves", async ({ page, context }) => {
  const [same, other] = [await context.newPage(), await context.newPage()];
  await Promise.all([page.goto(PUZZLE), same.goto(PUZZLE), other.goto("#/play?marks=0,0;1,1")]);
  await expect(game(same)).toContainText("20 cells to go");
  await drag(page, STROKES[0]);
  await drag(
    other,
    middles([
      [0, 0],
      [0, 1],
    ]),
  );
  await expect(game(same)).toContainText("16 cells to go");
  await drag(same, STROKES[1]);
  await Promise.all([page.reload(), other.reload()]);
  await expect(game(page)).toContainText("12 cells to go");
  await expect(game(other)).toContainText("1 cell to go");
});

for (const [trouble, script] of [
  [
    "full",
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  ],
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
]) {
  test(`with storage ${trouble}, play goes on and says so`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(PUZZLE);
    await drag(page, STROKES[0]);
    await expect(page.getByText("could not store")).toBeVisible();
    await expect(game(page)).toContainText("16 cells to go");
  });
}

test("a damaged save is reported, and play goes on", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.getItem = () => "1|9,9|<b>"));
  await page.goto(PUZZLE);
  await expect(page.getByText("was damaged")).toBeVisible();
  await drag(page, STROKES[0]);
  await expect(game(page)).toContainText("16 cells to go");
});

test("paper gets the rule and the grid, and no controls", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Cut the grid")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
