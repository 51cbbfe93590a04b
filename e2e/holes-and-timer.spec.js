import { cell, expect, game, middles, press, swipe, test } from "./fixtures.js";

const timer = (page) => page.getByRole("timer");

/** Two regions of four, around a hole. */
const RING = "#/play?rows=3&cols=3&marks=0,0;2,2&holes=1,1";

async function setHidden(page, hidden) {
  await page.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }), hidden);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a puzzle with holes is played by touch, and Next deals its like", async ({ page }) => {
    await page.goto(RING);
    await expect(game(page)).toContainText("6 cells left");
    // prettier-ignore
    await swipe(page, middles([[0, 0], [0, 1], [1, 1], [0, 1], [0, 2], [1, 2]]));
    await expect(cell(page, 1, 1)).not.toHaveAttribute("data-region");
    await press(page, "Hint");
    // prettier-ignore
    await swipe(page, middles([[2, 2], [2, 0], [1, 0]]));
    await expect(game(page)).toHaveAttribute("data-state", "won");
    await expect(page.getByTestId("finish")).toContainText("with 1 hint");

    await page.getByRole("button", { name: "Next", exact: true }).tap();
    await expect(game(page)).toHaveAttribute("data-state", "playing");
    await expect(page).toHaveURL(/rows=4&cols=4.*holes=|marks=.*holes=/);
  });
});

test("the timer stops while the tab is hidden, and can be hidden itself", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(RING);
  await expect(timer(page)).toHaveText("0:00");
  await page.clock.runFor(65_000);
  await expect(timer(page)).toHaveText("1:05");

  await setHidden(page, true);
  await page.clock.runFor(30_000);
  await setHidden(page, false);
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText("1:06");

  await press(page, /^Hide the timer/);
  await page.reload();
  await expect(page.getByRole("button", { name: "Show the timer" })).toBeVisible();
  await expect(timer(page)).toHaveCount(0);
});

/** Follows the hints until one gives a reason with these words. */
async function followHintsUntil(page, words) {
  for (;;) {
    await press(page, "Hint");
    await press(page, "Why?");
    await expect(page.getByRole("button", { name: "Do this step" })).toBeVisible();
    if (words.test(await page.getByTestId("hint").textContent())) return;
    await press(page, "Do this step");
  }
}

test("a what-if draws its forced moves, numbered", async ({ page }) => {
  await page.goto("#/play?n=6&level=hard&style=holes&seed=1");
  const hint = page.getByTestId("hint");
  await followHintsUntil(page, /forced steps/);
  const moves = Number(/after (\d+) forced/.exec(await hint.textContent())[1]);
  const numbers = Array.from({ length: moves }, (_, place) => String(place + 1));
  await expect(page.locator(".trial text").filter({ hasText: /\d/ })).toHaveText(numbers);
});
