// What a class asks of the knight: can we try it, where does that number come from, and what if it were a king?
import { cell, expect, expectAnswer, openTab, press, test, unfold } from "./fixtures.js";
import { heatmap } from "./textbook.js";

const report = (page) => page.getByTestId("release").getByRole("status");

test("one knight hops move by move, and crowds close in on the answer", async ({ page }) => {
  await page.goto("#/knight?n=25&k=4&r=12&c=12");
  await press(page, "Release 1");
  await expect(page.locator(".walker")).toHaveCount(1);
  await expect(report(page)).toContainText("1 of 1 survived");

  await page.goto("#/knight?n=8&k=4&r=6&c=4");
  await press(page, "Release 10,000");
  await expect(page.locator(".crowd svg")).toBeVisible();
  await expect(report(page)).toContainText(/of 10,000 survived: .*exact 32\.3%/);
  const survivors = Number((await report(page).textContent()).split(" ")[0].replace(",", ""));
  // Six standard errors.
  expect(Math.abs(survivors - 3235)).toBeLessThan(281);
  await expect(page.locator(".observed")).toHaveCount(1);

  await page.goto("#/knight?n=8&k=1e6&r=6&c=4");
  await expect(page.getByText("too many moves to walk")).toBeVisible();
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
  await press(page, "Release 1");
  await expect(report(page)).toContainText("1 of 1 survived");
  expect(await places.evaluate((seen) => seen.size)).toBe(1);
});

test("the arrows end on the numbers that are added, as counts and fractions too", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=0&c=0&view=survival");
  await press(page, "Inspect");
  await cell(page, 0, 1).click();
  const shown = (earlier, sum) => [earlier, sum, earlier, earlier, "", earlier, earlier, earlier, earlier];
  await expect(page.getByRole("gridcell")).toHaveText(shown("25.0%", "6.3%"));
  await expect(page.getByTestId("legend")).toContainText(/surviving 1 move.*after 2 moves/);
  await press(page, "Walks");
  await expect(page.getByRole("gridcell")).toHaveText(shown("2", "4"));
  await expect(page.getByTestId("recurrence")).toContainText("Σ = 4");
  await press(page, "Fractions");
  await expect(page.locator(".layer [aria-current]")).toHaveText("1/16");
});

test("a pasted table is named, and its wrong square framed", async ({ page }) => {
  await page.goto("#/knight?n=5&k=4&r=1&c=2");
  await openTab(page, "Check my solution");
  await unfold(page, "Compare my table");
  const table = heatmap({ n: 5, k: 3, view: "survival" });
  table[3][4] *= 2;
  await page.locator("#table").fill(JSON.stringify(table));
  await expect(page.getByTestId("comparison")).toContainText(/1 square differs.*surviving 3 moves.*chances.*\(3,4\)/);
  await expect(page.getByRole("gridcell", { name: "differs" })).toHaveAttribute("data-cell", "3,4");
  await press(page, "Show this table on the board");
  await expect(page).toHaveURL(/view=survival&step=3/);
});

test("a king can take the knight's place", async ({ page }) => {
  await page.goto("#/knight?n=8&k=1&r=0&c=0");
  await page.getByRole("combobox", { name: "Piece" }).selectOption({ index: 1 });
  await expect(page).toHaveURL(/piece=king/);
  await expectAnswer(page, "0.375");
  await expect(page.getByRole("heading", { level: 1 })).not.toContainText("knight");
  await expect(page.locator(".losses circle")).toHaveCount(5);
});
