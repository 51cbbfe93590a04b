// How the play page looks on a phone, on a projector and on paper.
import AxeBuilder from "@axe-core/playwright";

import { cell, choose, drag, expect, game, middles, press, test } from "./fixtures.js";
import { PUZZLE, STROKES } from "./play-fixtures.js";

/** Where each part of the page lies, however far it is scrolled. */
const boxes = (page) =>
  page
    .locator("h1, .puzzle-title, .levels, .squares, .remark-box, .actions, .actions .menu, .record")
    .evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x, y + scrollY, width, height].map(Math.round);
      }),
    );

test("paper gets the rule and the grid, and no controls", async ({ page }) => {
  await page.goto(PUZZLE);
  await drag(page, STROKES[0]);
  await choose(page, "Borders");
  await drag(page, [
    [1, 3.05],
    [1, 4.95],
  ]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid").locator("text:visible")).toHaveText(["A", "B", "C", "D", "E"]);
  await expect(page.locator(".borders")).toBeHidden();
  await expect(cell(page, 0, 0)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Give each mark")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("each tool says how it is used, and no button is louder than the board", async ({ page }) => {
  await page.goto(PUZZLE);
  const background = (name) =>
    page.getByRole("button", { name, exact: true }).evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await background("Hint")).toBe(await background("More"));
  for (const [tool, use] of [
    ["Borders", "Drag along the lines"],
    ["Erase", "Drag over paint or borders"],
    ["Paint", "Drag from a mark"],
  ]) {
    await choose(page, tool);
    await expect(page.getByText(use)).toBeVisible();
  }
});

test("a count lies within its badge, however long it is", async ({ page }) => {
  for (const link of [PUZZLE, "#/play?n=10&level=easy&seed=1", "#/play?rows=15&cols=15&marks=7,7"]) {
    await page.goto("about:blank");
    await page.goto(link);
    await choose(page, "Show solution");
    await expect(game(page)).toContainText(/^0 cells/);
    const spare = await page
      .locator(".squares .badge")
      .evaluateAll((badges) =>
        badges.map(
          (badge) => badge.querySelector("circle").getBBox().width - badge.querySelector(".work").getBBox().width,
        ),
      );
    expect(Math.min(...spare)).toBeGreaterThan(0);
  }
});

for (const [width, height] of [
  [360, 740],
  [390, 844],
  [1280, 800],
]) {
  test(`at ${width}×${height} nothing moves for a slip, a hint, a replay or the win`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(PUZZLE);
    await expect(game(page)).toContainText("20 cells left");
    const before = await boxes(page);
    const expectStill = async (words) => {
      await expect(page.locator("main")).toContainText(words);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await boxes(page)).toEqual(before);
    };

    await drag(
      page,
      middles([
        [1, 4],
        [4, 4],
        [4, 1],
      ]),
    );
    await expectStill("has 7 cells");
    for (const [button, words] of [
      ["Hint", "Remove everything that has"],
      ["Restart", "20 cells left"],
      ["Hint", "Look at"],
      ["Why?", "can grow only into"],
      ["Try a guess", "trying a guess"],
      ["Drop", "Drag from a mark"],
      ["Show solution", "Back to my game"],
      ["Back to my game", "20 cells left"],
    ]) {
      await (["Restart", "Show solution"].includes(button) ? choose : press)(page, button);
      await expectStill(words);
    }
    for (const stroke of STROKES) await drag(page, stroke);
    await expectStill("Solved");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

for (const locale of ["en", "hi", "th"]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ viewport: { width: 390, height: 844 }, locale });

    test("the rule, the board and the buttons share the first screen, at every size", async ({ page }) => {
      for (const style of ["", "&style=holes"]) {
        for (let side = 4; side <= 10; side++) {
          await page.goto(`#/play?n=${side}&level=easy&seed=1${style}`);
          await expect(page.getByRole("gridcell")).toHaveCount(side * side);
          await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
          await expect(page.locator(".rule-text")).toBeInViewport({ ratio: 1 });
          await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
        }
      }
    });

    test("every reason of a hard puzzle fits the room that is kept for it", async ({ page }) => {
      await page.goto("#/play?n=7&level=hard&seed=20");
      await expect(page.getByRole("gridcell")).toHaveCount(49);
      const before = await boxes(page);
      await page.locator(".actions .menu > button").click();
      await page.locator(".pairs button").nth(3).click();
      for (let step = 1; step <= 42; step++) {
        await page.getByRole("slider").fill(String(step));
        await expect(game(page)).toContainText(String(42 - step));
        expect(await boxes(page)).toEqual(before);
      }
    });
  });
}

test("on a projector the board takes most of the height", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(PUZZLE);
  expect((await page.getByRole("grid").boundingBox()).height).toBeGreaterThan(0.6 * 1080);
});

test("the buttons stay under the finger while a puzzle is made", async ({ page }) => {
  const button = page.getByRole("button", { name: "More" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/play?n=5&style=walls&seed=1");
  await expect(game(page)).toBeVisible();
  const before = await button.boundingBox();
  // A worker that never answers keeps the page waiting.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await choose(page, "New puzzle");
  await expect(page.getByText("Making a puzzle")).toBeVisible();
  expect(Math.abs((await button.boundingBox()).y - before.y)).toBeLessThan(before.height / 4);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a hint, a replay and a mistake break no rule of axe, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(PUZZLE);
    const expectSound = async (words) => {
      await expect(page.locator(".hint")).toContainText(words);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    };
    await press(page, "Hint");
    await press(page, "Why?");
    await expectSound("★");
    await choose(page, "Show solution");
    await expectSound("does not change your own game");
    await press(page, "Back to my game");
    await drag(
      page,
      middles([
        [1, 4],
        [4, 4],
        [4, 1],
      ]),
    );
    await expectSound("✕");
  });
}
