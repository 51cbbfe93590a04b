// What a class asks of the knight: can we try it, where does that number come from, and what if it were a king?
import { cell, expect, expectAnswer, openDataFiles, openTab, press, saved, test, unfold } from "./fixtures.js";
import { heatmap } from "./textbook.js";

const report = (page) => page.getByTestId("release").getByRole("status");

test("one knight hops move by move, and crowds close in on the answer", async ({ page }) => {
  await page.goto("#/knight?n=25&k=4&r=12&c=12");
  await unfold(page, "Simulation");
  await press(page, "Simulate 1");
  await expect(page.locator(".walker")).toHaveCount(1);
  await expect(report(page)).toContainText("1 of 1 survived");

  await page.goto("#/knight?n=8&k=4&r=6&c=4");
  await press(page, "Simulate 10,000");
  await expect(page.locator(".crowd svg")).toBeVisible();
  await expect(report(page)).toContainText(/of 10,000 survived, which is .*exact probability is 32\.3%/);
  const survivors = Number((await report(page).textContent()).split(" ")[0].replace(",", ""));
  // Six standard errors.
  expect(Math.abs(survivors - 3235)).toBeLessThan(281);
  await expect(page.locator(".observed")).toHaveCount(1);

  await page.goto("#/knight?n=8&k=1e6&r=6&c=4");
  await expect(page.getByText("too many moves to simulate")).toBeVisible();
});

test("with reduced motion, a walk is not shown, only its end", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/knight?n=200&k=40&r=100&c=100");
  const places = await page.evaluateHandle(() => {
    const seen = new Set();
    const note = () => document.querySelectorAll(".walker").forEach((walker) => seen.add(walker.style.cssText));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  await unfold(page, "Simulation");
  await press(page, "Simulate 1");
  await expect(report(page)).toContainText("1 of 1 survived");
  expect(await places.evaluate((seen) => seen.size)).toBe(1);
});

test("the arrows end on the numbers that are added, as counts and fractions too", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=0&c=0&view=survival");
  await press(page, "Inspect");
  await cell(page, 0, 1).click();
  // The two lower corners show the table before, and all other squares the table that was asked for.
  const shown = (earlier, now) => [now, now, now, now, "", now, earlier, now, earlier];
  await expect(page.getByRole("gridcell")).toHaveText(shown("25.0%", "6.3%"));
  await expect(page.getByTestId("legend")).toContainText(/surviving 2 moves.*after 1 move/);
  await press(page, "Paths");
  await expect(page.getByRole("gridcell")).toHaveText(shown("2", "4"));
  await expect(page.getByTestId("recurrence")).toContainText("Σ = 4");
  await press(page, "Fractions");
  await expect(page.locator(".layer [aria-current]")).toHaveText(["1/4", "1/4"]);
});

test("a press explains the number that was pressed, at every step", async ({ page }) => {
  await page.goto("#/knight?n=8&k=10&r=6&c=4");
  await press(page, "Inspect");
  // The second and the third are the ends of arrows.
  for (const [row, col, k] of [
    [3, 3, 10],
    [4, 5, 9],
    [2, 4, 8],
  ]) {
    const percent = 100 * heatmap({ n: 8, k, r: 6, c: 4, view: "position" })[row][col];
    await expect(cell(page, row, col)).toHaveText(/^[\d.]+%$/);
    expect(parseFloat(await cell(page, row, col).textContent())).toBeCloseTo(percent, 1);
    await cell(page, row, col).click();
    await expect(page.locator(".sum b")).toHaveText(`${percent.toPrecision(4)}%`);
    await expect(page.locator(".term b")).toHaveText(Array(8).fill(/%$/));
    expect(parseFloat(await cell(page, row, col).textContent())).toBeCloseTo(percent, 1);
  }
});

test("while inspecting, the board, its readings and its CSV are of one table", async ({ page }) => {
  await page.goto("#/knight?n=8&k=2&r=6&c=4&view=survival&holes=0,1");
  await press(page, "Inspect");
  await cell(page, 2, 2).click();
  await expect(page.locator(".term.lost")).toHaveText("0hole");
  await expect(page.getByTestId("reading")).not.toContainText("best start");
  await openDataFiles(page);
  const rows = `${await saved(page, "Heatmap (CSV)")}`.split("\n");
  const lastSquare = Number(rows[8].split(",")[8]);
  await expect(cell(page, 7, 7)).toHaveText(`${(100 * lastSquare).toFixed(1)}%`);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the sum is in view with the board", async ({ page }) => {
    await page.goto("#/knight?n=8&k=10&r=6&c=4");
    await press(page, "Inspect");
    await cell(page, 3, 3).click();
    await expect(page.getByTestId("reading")).toContainText(/\(.*% \+ .*%\) ÷ 8 ≈ .*%/);
    await expect(page.getByTestId("reading")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  });

  test("long fractions do not push the squares off the board", async ({ page }) => {
    await page.goto("#/knight?n=8&k=6&r=3&c=3&piece=king");
    await press(page, "Inspect");
    await press(page, "Fractions");
    await expect(cell(page, 7, 7)).toContainText("/");
    const board = await page.getByRole("grid").boundingBox();
    const corner = await cell(page, 7, 7).boundingBox();
    expect(corner.x + corner.width).toBeCloseTo(board.x + board.width, 0);
  });

  test("a chessboard's numbers can be read at every move", async ({ page }) => {
    for (const k of [0, 1, 3, 10, 15, 20, 30, 100]) {
      await page.goto(`#/knight?n=8&k=${k}&r=0&c=0`);
      await expect(page.getByTestId("legend")).toContainText(`after ${k} move`);
      const labels = await page.locator("[role=gridcell]:not([data-occupied])").evaluateAll((cells) =>
        cells
          .filter((square) => square.textContent)
          .map((square) => {
            const text = new Range();
            text.selectNodeContents(square);
            return {
              size: parseFloat(getComputedStyle(square).fontSize),
              // The rim of a square must not cover its number.
              fits: text.getBoundingClientRect().width <= 0.9 * square.offsetWidth,
              isBound: square.textContent.startsWith("<"),
            };
          }),
      );
      expect(labels.length > 0).toBe(k > 0);
      expect(labels.filter(({ size, fits, isBound }) => !fits || size < (isBound ? 8 : 9.5))).toEqual([]);
    }
  });
});

test("a pasted table is named, and its wrong square framed", async ({ page }) => {
  await page.goto("#/knight?n=5&k=4&r=1&c=2");
  await openTab(page, "Check an answer");
  await unfold(page, "Compare my table");
  const table = heatmap({ n: 5, k: 3, view: "survival" });
  table[3][4] *= 2;
  await page.locator("#table").fill(JSON.stringify(table));
  await expect(page.getByTestId("comparison")).toContainText(
    /1 square is wrong.*surviving 3 moves.*probabilities.*\(3,4\)/,
  );
  await expect(page.getByRole("gridcell", { name: "differs" })).toHaveAttribute("data-cell", "3,4");
  await press(page, "Show this table on the board");
  await expect(page).toHaveURL(/view=survival&step=3/);
});

test("a king can take the knight's place", async ({ page }) => {
  await page.goto("#/knight?n=8&k=1&r=0&c=0");
  await unfold(page, "More options");
  await page.getByRole("combobox", { name: "Piece" }).selectOption({ index: 1 });
  await expect(page).toHaveURL(/piece=king/);
  await expectAnswer(page, "0.375");
  await expect(page.getByRole("heading", { level: 1 })).not.toContainText("knight");
  await expect(page.getByTestId("reading")).toHaveText("Press a square to put the king there.");
  await expect(page.locator(".losses circle")).toHaveCount(5);
});
