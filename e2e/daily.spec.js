// The daily puzzles, with a set clock. The native tests go through more days and more cases.
import { cell, choose, drag, expect, expectNoAxeViolations, game, middles, press, test } from "./fixtures.js";

const title = (page) => page.locator(".puzzle-title h2");
const record = (page) => page.getByTestId("record");
const level = (page, name) => page.getByRole("group", { name: "Level" }).getByRole("button", { name });

/** The regions of the puzzle on the board, as the solver's page gives them. Each has its mark among its cells. */
async function solution(page) {
  await expect(page).toHaveURL(/marks=/);
  const solver = await page.context().newPage();
  await solver.goto(page.url().replace("#/play", "#/partition"));
  const text = await solver.getByTestId("regions").textContent();
  await solver.close();
  return JSON.parse(text.replaceAll("(", "[").replaceAll(")", "]"));
}

async function win(page) {
  const regions = await solution(page);
  const marks = new URLSearchParams(page.url().split("?")[1]).get("marks").split(";");
  const { x, y, width } = await cell(page, 0, 0).boundingBox();
  for (const [place, cells] of regions.entries()) {
    const isMark = (pair) => `${pair}` === marks[place];
    for (const [row, col] of [...cells.filter(isMark), ...cells.filter((pair) => !isMark(pair))]) {
      await page.mouse.click(x + (col + 0.5) * width, y + (row + 0.5) * width);
    }
  }
  await expect(game(page)).toHaveAttribute("data-state", "won");
}

test("a newcomer learns the rule, plays today's puzzle, and finds the next one tomorrow", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await page.goto("#/play");
  for (const step of [1, 2]) {
    await expect(title(page)).toHaveText(`Learn the rule: ${step} of 2`);
    await win(page);
    await press(page, "Next");
  }
  await expect(title(page)).toHaveText(/^Monday,? 4 January$/);
  await expect(level(page, "Easy")).toHaveAttribute("aria-pressed", "true");
  await win(page);
  await expect(level(page, "Easy")).toHaveText("Easy ✓");
  await press(page, "Copy result");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Knightfold 2027-01-04\nEasy: .*\nhttp.*#\/play\?day=20270104&level=easy$/);

  await page.clock.setFixedTime(new Date(2027, 0, 5, 8));
  await page.reload();
  await expect(title(page)).toContainText("5 January");
  await win(page);
  await expect(record(page)).toContainText("2 days in a row");

  // The tab is left open, and a day is missed.
  await page.clock.setFixedTime(new Date(2027, 0, 7, 8));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(title(page)).toContainText("7 January");
  await expect(record(page)).toContainText("start a streak");
  await press(page, "Calendar");
  await expectNoAxeViolations(page, "the calendar");
  await expect(page.getByRole("button", { name: /^8 January/ })).toBeDisabled();
  await page.getByRole("button", { name: /^6 January/ }).click();
  await expect(page).toHaveURL(/level=easy&day=20270106$/);
  await win(page);
  await expect(page.getByRole("button", { name: /^6 January/ })).toHaveAccessibleName(/1 of 3 solved, on another day/);
  await expect(record(page).locator("[data-kept]")).toHaveText(["4", "5"]);
});

test("the date is the player's own, and the record survives a flight west", async ({ browser, host }) => {
  const now = new Date("2027-03-01T12:00Z");
  let storageState;
  for (const [timezoneId, presses, date, streak] of [
    ["Pacific/Auckland", ["Today’s puzzle"], "2 March", "1 day"],
    ["America/Los_Angeles", [], "1 March", "2 days"],
  ]) {
    const context = await browser.newContext({ timezoneId, storageState, baseURL: host.url, serviceWorkers: "block" });
    const page = await context.newPage();
    await page.clock.setFixedTime(now);
    await page.goto("#/play");
    for (const name of presses) await press(page, name);
    await expect(title(page)).toContainText(date);
    await win(page);
    await expect(record(page)).toContainText(`${streak} in a row`);
    storageState = await context.storageState();
    await context.close();
  }
});

test("another tab hears of a solve, and a daily game from before the record counts", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await page.goto("#/play?day=20270104");
  const other = await context.newPage();
  await other.goto("#/play?day=20270104&level=hard");
  await expect(game(other)).toBeVisible();
  await win(page);
  await expect(level(other, "Medium")).toHaveText("Medium ✓");
  await other.close();

  // What is left is what the release before the record stored.
  await page.goto("#/gap");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (!/\/(game|spent)#/.test(key)) localStorage.removeItem(key);
  });
  await context.clock.setFixedTime(new Date(2027, 0, 5, 12));
  await page.reload();
  await page.goto("#/play");
  await expect(record(page)).toContainText("1 day in a row");
});

test("a guess is drawn lighter, and is dropped or kept whole", async ({ page }) => {
  const fill = (row, col) => cell(page, row, col).evaluate((shown) => getComputedStyle(shown).backgroundColor);
  const down = middles([0, 2].map((row) => [row, 0]));
  await page.goto("#/play?marks=0,0;1,1;2,2");
  await press(page, "Try a guess");
  await drag(page, down);
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/part of a guess/);
  expect(await fill(1, 0)).not.toBe(await fill(0, 0));
  await press(page, "Drop");
  await expect(page.getByRole("button", { name: "Try a guess" })).toBeFocused();
  await expect(game(page)).toContainText("6 cells left");
  await press(page, "Undo");
  await press(page, "Keep");
  await expect(page.locator(".guessed")).toHaveCount(0);
  expect(await fill(1, 0)).toBe(await fill(0, 0));
});

test("a hole and a wall look the same in a game, in the solver, in the dark and on paper", async ({ page }) => {
  const looks = (part) =>
    page
      .locator(`main path.${part}`)
      .first()
      .evaluate((path) => getComputedStyle(path).fill);
  const puzzle = "rows=3&cols=3&marks=0,0;2,2&holes=1,1&walls=0,0,1,0";
  await page.goto(`#/partition?${puzzle}`);
  const expected = { holes: await looks("holes"), walls: await looks("walls") };

  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`#/play?${puzzle}`);
  await expect(game(page)).toBeVisible();
  expect({ holes: await looks("holes"), walls: await looks("walls") }).toEqual(expected);
  await choose(page, "Worksheet");
  await expect(page.locator(".paper").first()).toContainText("Name:");
  expect(await looks("holes")).toBe(expected.holes);
  await page.getByLabel("Style").selectOption("Walls");
  expect(await looks("walls")).toBe(expected.walls);
});
