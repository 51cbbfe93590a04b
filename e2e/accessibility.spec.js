import { answer, expect, expectAnswer, expectNoAxeViolations, field, keys, test } from "./fixtures.js";

const STATES = [
  "#/knight?n=8&k=4&r=6&c=4&holes=1,1&claim=0.5",
  "#/knight?n=40&k=4&r=6&c=4",
  "#/knight?n=x&k=4&r=6&c=4",
  "#/knight?n=8&k=4&r=6&c=4&quiz=1",
  "#/partition?marks=0,0;1,1;2,2;3,3&walls=0,0,0,1",
  "#/partition?marks=0,0;0,1;1,0",
  "#/partition?n=3&marks=0,0;9,9",
  "#/play?marks=0,1;0,2;1,1;1,4;2,1",
  "#/play?marks=0,0;0,0",
  "#/play?day=20261228&level=easy",
  "#/lockers?coins=9,14,5&k=1000&claim=1",
  "#/lockers?coins=9,x",
  "#/gap?values=1,-2,3&k=1",
  "#/gap?values=1&k=9",
  "#/partition?marks=0,0;1,1&quiz=1",
  "#/lockers?practice=1",
  "#/gap?practice=1&slide=6",
];

/** Opens each address with everything unfolded, and yields at Explore and at Check. The other tabs have their own tests. */
async function* everyState(page, addresses) {
  for (const address of addresses) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.locator(".page")).toBeVisible();
    await expect(page.locator(".busy")).toHaveCount(0);
    await expect(page.locator(".slides[aria-busy=true]")).toHaveCount(0);
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    const tabs = await page.getByRole("tab").all();
    if (tabs.length === 0) yield address;
    for (const tab of [tabs[0], tabs[2]].filter(Boolean)) {
      await tab.click();
      yield address;
    }
  }
}

async function expectNoViolations(page, addresses) {
  for await (const address of everyState(page, addresses)) await expectNoAxeViolations(page, address);
}

test("axe finds nothing on any page in the light", async ({ page }) => {
  test.slow();
  await expectNoViolations(page, STATES);
});

test.describe("in Hindi on a narrow phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, locale: "hi-IN", colorScheme: "dark" });

  test("axe finds nothing on any page in the dark", async ({ page }) => {
    test.slow();
    await expectNoViolations(page, STATES);
  });
});

for (const locale of ["en-GB", "hi-IN", "th-TH"]) {
  test.describe(`on a narrow phone in ${locale}`, () => {
    test.use({ viewport: { width: 360, height: 640 }, locale });

    test("nothing scrolls sideways, and targets are large enough", async ({ page }) => {
      for await (const address of everyState(page, [
        ...STATES,
        "#/knight?n=8&k=1e12&r=0&c=0",
        "#/partition?n=10",
        "#/lockers?coins=1e18,1e17&k=1e18",
      ])) {
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
        const small = await page
          .locator("a, button, select, summary, input:not([type=file]), [role=gridcell]")
          .evaluateAll((targets) =>
            targets
              .filter((target) => target.offsetParent && Math.min(target.offsetWidth, target.offsetHeight) < 24)
              .map((target) => target.outerHTML),
          );
        expect.soft(small, address).toEqual([]);
      }
    });

    test("the board and the answer are in view together", async ({ page }) => {
      for (const address of ["#/knight", "#/partition", STATES[6]]) {
        await page.goto(address);
        await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".answer")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("the language is remembered, and covers errors, reasons and readings", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;0,1;1,0&claim=x");
  await page.getByLabel("Language").selectOption("ไทย");
  await page.reload();
  await expect(page.getByTestId("reason")).toHaveText(/^[^a-z]+\(0,0\)[^a-z]+3/);
  await expect(page.locator("#claim")).toHaveAccessibleDescription(/^[^a-z]+$/);
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/^[^a-z]+$/);
});

test("a board is one tab stop, with arrow keys inside", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=1&c=1");
  await field(page, "Column").focus();
  await keys(page, "Tab Home ArrowUp ArrowUp ArrowRight Enter");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "cell-0-1");
  await expect(page.locator(".cursor")).toBeVisible();
  await expectAnswer(page, "0.0625");
  await keys(page, "Tab");
  await expect(page.getByRole("button", { name: "Play" })).toBeFocused();
  await expect(answer(page)).toHaveRole("status");
});

test("switching pages keeps each one's input, bad input too", async ({ page }) => {
  await page.goto("#/knight");
  await field(page, "Moves K").fill("ten");
  await expect(field(page, "Moves K")).toHaveAccessibleDescription("“ten” is not a whole number from 0 to 10^12.");
  await page.getByRole("link", { name: "Lockers" }).click();
  await field(page, "Locker 1").fill("8");
  await page.getByRole("link", { name: "Knight" }).click();
  await expect(field(page, "Moves K")).toHaveValue("ten");
  await expect(answer(page)).toHaveAttribute("data-state", "error");
  await page.goBack();
  await expect(field(page, "Locker 1")).toHaveValue("8");
});

test("tabs and boards take the keys of their ARIA patterns", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=1&c=1");
  await expect(page.getByRole("tablist")).toHaveAccessibleName(/./);
  const explore = page.getByRole("tab", { name: "Explore" });
  await explore.press("Alt+ArrowRight");
  await expect(explore).toHaveAttribute("aria-selected", "true");
  await explore.press("Tab");
  await expect(page.getByRole("tabpanel")).toBeFocused();

  const board = page.getByRole("grid");
  await board.press("Control+End");
  await expect(board).toHaveAttribute("aria-activedescendant", "cell-2-2");
  await board.press("Control+Home");
  await expect(board).toHaveAttribute("aria-activedescendant", "cell-0-0");
});

test("when a pressed button leaves the page, the focus goes to the heading", async ({ page }) => {
  await page.goto("#/gap?values=1,5&k=1&quiz=1");
  await page.getByRole("button", { name: "Show me" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();

  await page.goto("#/play?day=20200101");
  await page.getByRole("button", { name: "Today", exact: true }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});
