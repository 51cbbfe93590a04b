// The lessons, as a teacher leads them. Their numbers are held to the solvers by the native tests.
import { readFile } from "node:fs/promises";

import {
  cell,
  expect,
  expectNoAxeViolations,
  feedback,
  field,
  keys,
  openShare,
  openTab,
  press,
  slide,
  test,
} from "./fixtures.js";

const STEPS = { knight: 6, partition: 4, lockers: 5, gap: 3 };

const title = (page) => slide(page).getByRole("heading", { level: 2 });
const caption = (page) => page.getByTestId("caption");

/** Yields at each step of each lesson. */
async function* everyStep(page) {
  for (const [problem, steps] of Object.entries(STEPS)) {
    await page.goto(`#/${problem}?tab=learn`);
    for (let step = 0; step < steps; step++) {
      await expect(page.locator(`.${problem}-page .slide-steps button`).nth(step)).toHaveAttribute("aria-current");
      yield `${problem} ${step + 1}`;
      await keys(page, "PageDown");
    }
  }
}

test("the knight's lesson is led by keyboard alone", async ({ page }) => {
  await page.goto("#/knight");
  await page.getByRole("tab", { name: "Explore" }).press("ArrowRight");
  await expect(title(page)).toHaveText("Make a guess");
  await expect(page.getByTestId("answer")).toHaveCount(0);
  await page.getByRole("button", { name: "Below 10%" }).press("Enter");
  await expect(feedback(page)).toBeVisible();

  await keys(page, "ArrowRight");
  await page.getByRole("button", { name: "Simulate 100 knights" }).press("Enter");
  await expect(feedback(page)).toContainText("of 100 knights");

  await keys(page, "PageDown");
  await expect(title(page)).toHaveText("Solve it by recursion");
  await page.getByRole("button", { name: "Play" }).press("Tab");
  await keys(page, "Tab Tab ArrowRight ArrowRight");
  await expect(caption(page)).toContainText("31 calls");
  await expect(slide(page).locator("svg g rect")).toHaveCount(31);

  await keys(page, "PageDown");
  await page.getByRole("button", { name: "With memoisation" }).press("Space");
  await expect(slide(page).locator("svg g rect")).toHaveCount(27);

  await keys(page, "ArrowRight");
  await expect(page).toHaveURL(/tab=learn&slide=5$/);
  await expect(title(page)).toHaveText("Fill in a table");
  await field(page, "Your answer").focus();
  await keys(page, "2 Enter");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "wrong");
  await keys(page, "8 ArrowLeft / Enter");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "right");
  await expect(page.locator(".picture figure").last().locator("text", { hasText: /^8$/ })).toHaveCount(16);
  await keys(page, "Tab Tab Tab Enter");
  await expect(slide(page)).toContainText("2 moves left");

  await keys(page, "PageDown PageDown PageUp PageDown");
  await page.getByRole("button", { name: "Fix a bug" }).press("Enter");
  await expect(page.locator(".cm-content")).toContainText("knightProbability");
});

test("on the last step, a clicker scrolls to the end of the program", async ({ page }) => {
  await page.goto("#/lockers?tab=learn&slide=5");
  await expect(slide(page).locator("pre").first()).toBeVisible();
  await keys(page, "PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("after a click on a tab or on the board, a clicker's keys still turn the slides", async ({ page }) => {
  await page.goto("#/partition");
  await openTab(page, "Learn");
  await expect(title(page)).toHaveText("Try it by hand");
  await keys(page, "ArrowRight");
  await expect(title(page)).toHaveText("Try, and go back");
  await keys(page, "ArrowLeft");
  await cell(page, 0, 2).click();
  await expect(cell(page, 0, 2)).toHaveAttribute("data-region", "0");
  await keys(page, "ArrowRight");
  await page.getByRole("slider").fill("3");
  await expect(caption(page)).toContainText("dead end");
});

test("a door withdraws the token that is drawn on it", async ({ page }) => {
  await page.goto("#/lockers?tab=learn");
  const token = await slide(page).locator("svg g", { hasText: /^9$/ }).boundingBox();
  await page.mouse.click(token.x + token.width / 2, token.y + token.height / 2);
  await expect(slide(page).locator("g.shaded text")).toHaveText(["9"]);
});

test("a step on the reader's own problem has a link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/gap?values=1,2,3,9,10&k=4&tab=learn");
  await press(page, "Use my own problem");
  await press(page, "Next");
  await openShare(page);
  await press(page, "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(caption(page)).toContainText("1, 2, 3, 9.");
});

test("what is shown and copied is the file that the tests run", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/knight?slide=6");
  for (const [name, extension] of Object.entries({ "C++": "cpp", Java: "java", JavaScript: "js", Python: "py" })) {
    await press(page, name);
    for (const [method, file] of Object.entries({ Memoisation: "knight_memo", Table: "knight" })) {
      const source = await readFile(new URL(`../solutions/${file}.${extension}`, import.meta.url), "utf8");
      const listing = page.getByRole("region", { name: `${method}, ${name}`, exact: true });
      await expect(listing).toHaveJSProperty("textContent", source);
      await press(page, `Copy: ${method}`);
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source);
    }
  }
});

test("on a projector, each step's text is large, and only the code needs scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for await (const step of everyStep(page)) {
    const text = page.locator(".slide-text p").first();
    expect(parseFloat(await text.evaluate((shown) => getComputedStyle(shown).fontSize)), step).toBeGreaterThan(26);
    const pictures = await slide(page).locator(".slide-stage:not(:has(pre))").all();
    for (const part of [page.locator(".slide-task"), page.locator(".turning"), ...pictures]) {
      await expect(part, step).toBeInViewport({ ratio: 0.99 });
    }
  }
});

for (const [locale, colorScheme, tag] of [
  ["en-GB", "light", ""],
  ["hi-IN", "dark", ""],
  ["th-TH", "light", " @slow"],
]) {
  test.describe(`on a narrow phone in ${locale}, ${colorScheme}${tag}`, () => {
    test.use({ viewport: { width: 360, height: 640 }, locale, colorScheme });

    test("no step scrolls the page sideways, and axe finds nothing", async ({ page }) => {
      for await (const step of everyStep(page)) {
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), step).toBe(360);
        await expectNoAxeViolations(page, step, ".slides");
      }
    });
  });
}
