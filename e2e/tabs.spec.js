// The frame that all solver pages share: tabs, pasting, and what is in view.
import { answer, expect, expectAnswer, field, keys, pasteLong, press, test } from "./fixtures.js";

const SOLVERS = ["knight", "partition", "lockers", "gap"];
const tab = (page, name) => page.getByRole("tab", { name });

test("the tabs are one tab stop, and each shows its panel", async ({ page }) => {
  await page.goto("#/knight");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "What is the probability that the knight stays on the board?",
  );
  await press(page, "Classic: 3×3, 2 moves");
  await expectAnswer(page, "0.0625");
  await tab(page, "Explore").focus();
  await keys(page, "ArrowRight ArrowRight Tab");
  await expect(page.getByRole("tabpanel", { name: "Check an answer" })).toBeFocused();
  await expect(field(page, "Your answer")).toBeVisible();
  await expect(page.getByTestId("outlook")).toBeHidden();
  await keys(page, "Shift+Tab End");
  await expect(page.getByRole("tabpanel")).toHaveAccessibleName("Test my code");
  await expect(page).toHaveURL(/tab=code$/);
});

test("a paste outside the fields opens Check with that text", async ({ page }) => {
  await page.goto("#/knight");
  await expect(answer(page)).toHaveAttribute("data-state", "done");
  await pasteLong(page.locator("body"), { line: "3 2 0 0 => 0.0625", times: 1, end: "" });
  await expect(tab(page, "Check an answer")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator("#paste")).toHaveValue("3 2 0 0 => 0.0625");
  await expect(page.getByTestId("verdict")).toHaveText("Right.");
});

test("the example of a paste can be tried", async ({ page }) => {
  await page.goto("#/lockers?tab=check");
  await press(page, "Try this example");
  await expectAnswer(page, "18");
  await expect(page.getByTestId("verdict")).toHaveText("Right.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the question, the answer, the fields and the whole picture are in view together", async ({ page }) => {
    for (const name of SOLVERS) {
      await page.goto(`#/${name}`);
      await expect(page.locator(`.${name}-page`)).toBeVisible();
      for (const part of [page.locator(".lead"), page.locator(".frame, .stage .drawing").last()]) {
        await expect(part, name).toBeInViewport({ ratio: 1 });
      }
    }
  });

  test("the header has the product's name, and a list of the pages", async ({ page }) => {
    await page.goto("#/knight");
    await expect(page.locator(".brand")).toBeInViewport({ ratio: 1 });
    await page.getByRole("combobox", { name: "Problems" }).selectOption("Lockers");
    await expectAnswer(page, "21");
    await expect(page.getByRole("link")).toHaveText(["Lockers"]);
  });

  test("the fields stay under a finger, through errors too", async ({ page }) => {
    await page.goto("#/knight?n=8&k=4&r=6&c=4");
    const { x, y, width, height } = await page.getByRole("button", { name: "Size N − 1" }).boundingBox();
    for (let taps = 0; taps < 5; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page).toHaveURL(/n=3&k=4&r=6&c=4$/);
    expect(await page.getByRole("button", { name: "Size N − 1" }).boundingBox()).toEqual({ x, y, width, height });
  });
});

test("on a projector, the board takes most of the height, and the type grows", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const name of ["knight", "partition"]) {
    await page.goto(`#/${name}`);
    await expect(page.locator(`.${name}-page .squares`)).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".squares").boundingBox()).height).toBeGreaterThan(0.6 * 1080);
    await expect(page.locator("html")).toHaveCSS("font-size", "21.6px");
  }
});
