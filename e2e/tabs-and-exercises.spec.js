// The frame that all solver pages share: tabs, pasting, exercises, and what is in view.
import { answer, cell, expect, expectAnswer, field, keys, openShare, pasteLong, press, test } from "./fixtures.js";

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

test("an exercise goes from its link to the reveal", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/knight?n=3&k=2&r=0&c=0&view=survival&claim=0.0625");
  await openShare(page);
  await press(page, "Share as an exercise");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/knight\?n=3&k=2&r=0&c=0&quiz=1$/);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(field(page, "Moves K")).toHaveValue("2");
  await cell(page, 2, 2).click();
  await field(page, "Your answer").fill("a half");
  await press(page, "Check my answer");
  await expect(field(page, "Your answer")).toHaveAccessibleDescription(/must be a number/);
  await field(page, "Your answer").fill("4/22");
  await expect(page).toHaveURL(/r=0&c=0&quiz=1&claim=4%2F22$/);
  await expect(page.getByTestId("verdict")).toHaveCount(0);

  await keys(page, "Enter");
  await expectAnswer(page, "0.0625");
  await expect(page.getByText("divide by 8^K instead")).toBeVisible();
});

for (const [link, value, giveaway] of [
  ["knight?n=3&k=2&r=0&c=0", "0.0625", /625|1\/16|\d%|0\.0/],
  ["partition?marks=0,0;0,3;1,0;1,1;2,2", "solved", /data-region|solution|\[\(/i],
  ["partition?marks=0,0;0,1;1,0", "unsolvable", /highlighted|solution|reach/i],
  ["lockers?coins=700,1100&k=4", "4394", /4,?394|1,?096|reduced/],
  ["gap?values=800,400,500,200,1000&k=2", "1700", /1,?700|2,?300|best/],
]) {
  test(`the exercise ${link} keeps its answer out of the page until the reader gives up`, async ({ page }) => {
    await page.goto(`#/${link}&quiz=1`);
    await expect(answer(page)).toHaveAttribute("data-state", "incomplete");
    const said = await page
      .locator("#app")
      .evaluate((app) =>
        [
          app.textContent,
          ...[...app.querySelectorAll("*")].map(
            (element) => `${element.ariaLabel} ${Object.keys(element.dataset).map((name) => `data-${name}`)}`,
          ),
        ].join(" "),
      );
    expect(said).not.toMatch(giveaway);
    await expect(page.getByRole("tab")).toHaveCount(0);
    await press(page, "Show the answer");
    await expectAnswer(page, value);
  });
}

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
