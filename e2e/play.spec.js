// Playing a puzzle: moves, hints, and the game that is stored.
import { cell, choose, drag, expect, game, keys, middles, press, swipe, test, touch } from "./fixtures.js";
import { PUZZLE, STROKES } from "./play-fixtures.js";

const expectWon = (page) => expect(game(page)).toHaveAttribute("data-state", "won");
const hint = (page) => page.getByTestId("hint");
const spoken = (page) => page.locator(".hint").getByRole("status");

/** The count stands in the mark's reading, and in its badge. */
async function expectCount(page, row, col, count) {
  await expect(cell(page, row, col)).toHaveAccessibleName(new RegExp(`mark ., ${count}`));
  const letter = (await cell(page, row, col).getAttribute("aria-label")).match(/mark (.)/)[1];
  await expect(page.getByRole("grid").locator(".badge", { hasText: letter })).toHaveText(letter + count);
}

test("played to the end by mouse, with a reload in the middle", async ({ page }) => {
  await page.goto(PUZZLE);
  await expect(page.locator("[data-region]")).toHaveCount(5);
  for (const stroke of STROKES.slice(0, 2)) await drag(page, stroke);
  await expectCount(page, 0, 1, "5/5");
  await page.reload();
  await expect(game(page)).toContainText("12 cells left");
  for (const stroke of STROKES.slice(2)) await drag(page, stroke);
  await expectWon(page);
  await expect(page).toHaveURL(new RegExp(`${PUZZLE.slice(7)}$`));
  await press(page, "Undo");
  await expect(game(page)).toContainText("4 cells left");
  await choose(page, "Restart");
  await expect(game(page)).toContainText("20 cells left");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("played to the end by touch, without scrolling the page", async ({ page }) => {
    await page.goto(PUZZLE);
    for (const stroke of STROKES) await swipe(page, stroke);
    await expectWon(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the tap that follows a quick stroke is heard", async ({ page }) => {
    await page.goto(PUZZLE);
    // prettier-ignore
    await swipe(page, middles([[0, 1], [0, 0], [1, 0], [2, 0], [3, 0]]));
    await expect(game(page)).toContainText("16 cells left");
    await page.getByRole("button", { name: "Undo", exact: true }).tap();
    await expect(game(page)).toContainText("20 cells left");
  });

  test("two fingers zoom the page, and draw nothing", async ({ page }) => {
    await page.goto(PUZZLE);
    const first = [2.5, 1.5];
    const spreading = [2.5, 3, 3.5, 4, 4.5].map((right) => [first, [2.5, right]]);
    await touch(page, [[first], ...spreading]);
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
    await expect(game(page)).toContainText("20 cells left");
  });
});

test("played to the end by keyboard", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.getByRole("button", { name: "Today’s puzzle" }).focus();
  await keys(page, "Tab");
  await expect(page.getByRole("grid")).toBeFocused();
  // Capitals drag, with Shift.
  const moves = "rLDDD uuurrRRlDD ullRDDR uurDDDL lluuDDLrR".replaceAll(" ", "");
  const arrows = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
  await keys(page, [...moves].map((move) => arrows[move] ?? `Shift+${arrows[move.toLowerCase()]}`).join(" "));
  await expectWon(page);
  await keys(page, "Control+z");
  await expect(game(page)).toContainText("1 cell left");
});

test("borders alone win, and with several solutions any will do", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,1");
  await choose(page, "Borders");
  await drag(page, [
    [1, 0.05],
    [1, 1.95],
  ]);
  await expectWon(page);
  await press(page, "Undo");
  await expect(game(page)).toContainText("2 cells left");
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
  await expect(hint(page)).toHaveText("The region with ✕ has 7 cells, but it must have 5.");
  await press(page, "Hint");
  await expect(hint(page)).toContainText("Remove everything that has a ✕.");
  await expect(page.getByRole("gridcell", { name: "✕" })).toHaveCount(2);
  await expect(spoken(page)).toContainText("Remove what is highlighted: (4,1) (4,2).");
  await press(page, "Remove it");
  await expectCount(page, 1, 4, "5/5");
  await choose(page, "Erase");
  await drag(
    page,
    middles([
      [4, 3],
      [4, 4],
    ]),
  );
  await expectCount(page, 1, 4, "3/5");
});

test("hints alone finish a generated puzzle, in three stages each", async ({ page }) => {
  await page.goto("#/play?n=4&level=medium&seed=3");
  for (let left = 12; left > 0; left--) {
    await expect(game(page)).toContainText(`${left} cell`);
    await press(page, "Hint");
    await expect(hint(page)).toContainText("Look at");
    await press(page, "Why?");
    await expect(hint(page)).toContainText("★");
    await expect(hint(page)).not.toContainText("(");
    const place = await page.getByRole("gridcell", { name: "★" }).getAttribute("data-cell");
    await expect(spoken(page)).toContainText(`(${place})`);
    await press(page, "Do this step");
  }
  await expectWon(page);
});

test("where no deduction applies, the hint offers to reveal a cell", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,1");
  await press(page, "Hint");
  await press(page, "Show one cell");
  await expect(game(page)).toContainText("1 cell left");
});

test("watching it solve and showing the solution leave the game alone", async ({ page }) => {
  await page.goto(PUZZLE);
  await choose(page, "Watch the steps");
  await press(page, "Pause");
  await page.getByRole("slider").fill("1");
  await expect(hint(page)).toHaveText("Region A needs more cells, and it can grow only into ★.");
  await choose(page, "Show solution");
  await expect(page.locator("[data-region]")).toHaveCount(25);
  await choose(page, "Watch the steps");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await press(page, "Back to my game");
  await expect(page.locator("[data-region]")).toHaveCount(5);
});

test("the panel shows the same game as the board, and a shown solution is no win", async ({ page }) => {
  await page.goto(PUZZLE);
  await choose(page, "Show solution");
  await expectCount(page, 0, 1, "5/5");
  await expect(game(page)).toContainText("0 cells left");
  await expect(game(page)).toHaveAttribute("data-state", "playing");
  await press(page, "Back to my game");
  await expectCount(page, 0, 1, "1/5");
  await expect(game(page)).toContainText("20 cells left");
});

test("a click with Paint picks up a region that borders fence in", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,0;2,0");
  await choose(page, "Borders");
  await drag(page, [
    [2, 0.05],
    [2, 2.95],
  ]);
  await choose(page, "Paint");
  await drag(page, middles([[2, 2]]));
  await expectCount(page, 2, 0, "3/3");
  await drag(page, middles([[1, 2]]));
  await expect(cell(page, 1, 2)).toHaveAttribute("data-region", "2");
});

test("the hint's button keeps the focus through the last move", async ({ page }) => {
  const button = page.locator(".actions .main button");
  await page.goto("#/play?marks=0,0;1,0");
  await button.focus();
  for (const label of ["Hint", "Why?", "Do this step", "Hint", "Why?", "Do this step"]) {
    await expect(button).toHaveText(label);
    await keys(page, "Enter");
  }
  await expectWon(page);
  await expect(button).toBeFocused();
  await expect(button).toHaveText("Next");
});

test("the menu closes on a choice, and gives the focus back", async ({ page }) => {
  await page.goto(PUZZLE);
  await press(page, "More");
  await page.getByLabel("Size", { exact: true }).selectOption("6 × 6");
  await page.getByRole("button", { name: "New puzzle" }).press("Enter");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(page.getByRole("button", { name: "More" })).toBeFocused();
  await expect(page.getByRole("button", { name: "New puzzle" })).toBeHidden();
});

test("of many stored games a hundred stay, and other sites' data is left alone", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.evaluate(() => {
    localStorage.setItem("game#/other", "theirs");
    for (let number = 0; number < 120; number++) localStorage.setItem(`knightfold/1/game#/play?marks=${number}`, "");
  });
  await drag(page, STROKES[0]);
  await expect(game(page)).toContainText("16 cells left");
  const stored = await page.evaluate(() => Object.keys(localStorage));
  expect(stored.filter((key) => key.startsWith("knightfold/1/game#"))).toHaveLength(100);
  expect(stored).toContain("game#/other");
});

test("a seed gives the puzzle that it gives natively", async ({ page }) => {
  await page.goto("#/play?n=7&level=hard&seed=1");
  // The same puzzle is pinned in tests/api.rs.
  await expect(page).toHaveURL(/marks=0,0;0,6;1,0;2,6;3,1;3,2;5,6&walls=/);
  await press(page, "More");
  await page.getByLabel("Size", { exact: true }).selectOption("6 × 6");
  await press(page, "New puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await press(page, "Hint");
  const address = page.url();
  await page.goto("about:blank");
  await page.goto("#/play");
  await expect(page).toHaveURL(address);
});

test("a seed of a style gives the puzzle that it gives natively", async ({ page }) => {
  await page.goto("#/play?n=6&level=medium&style=holes&seed=4");
  await expect(page).toHaveURL(/marks=0,0;1,5;2,2;2,5;3,4;5,1;5,5&/);
  await page.goto("#/play?n=7&level=hard&style=walls&seed=4");
  await expect(page).toHaveURL(/marks=0,1;1,4;2,0;2,3;3,4;5,3;5,6&/);
});

test("two tabs keep each other's moves", async ({ page, context }) => {
  const [same, other] = [await context.newPage(), await context.newPage()];
  await Promise.all([page.goto(PUZZLE), same.goto(PUZZLE), other.goto("#/play?marks=0,0;1,1")]);
  await expect(game(same)).toContainText("20 cells left");
  await drag(page, STROKES[0]);
  await drag(
    other,
    middles([
      [0, 0],
      [0, 1],
    ]),
  );
  await expect(game(same)).toContainText("16 cells left");
  await drag(same, STROKES[1]);
  await Promise.all([page.reload(), other.reload()]);
  await expect(game(page)).toContainText("12 cells left");
  await expect(game(other)).toContainText("1 cell left");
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
    await expect(page.getByText("could not save")).toBeVisible();
    await expect(game(page)).toContainText("16 cells left");
  });
}

test("a damaged save is reported, and play goes on", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.getItem = () => "1|9,9|<b>"));
  await page.goto(PUZZLE);
  await expect(page.getByText("was damaged")).toBeVisible();
  await drag(page, STROKES[0]);
  await expect(game(page)).toContainText("16 cells left");
});
