import { readFile } from "node:fs/promises";

import AxeBuilder from "@axe-core/playwright";

import { expect, expectAnswer, field, openTab, press, test } from "./fixtures.js";

const SMALL = {
  knight: "#/knight?n=3&k=2&r=0&c=0",
  partition: "#/partition?marks=0,0;0,3;1,0;1,1;2,2",
  lockers: "#/lockers?coins=7,11,5,9&k=4",
  gap: "#/gap?values=8,4,5,2,10&k=2",
};
const AWKWARD = [
  "#/knight?rows=4&cols=5&k=1000&r=0&c=0&holes=1,2",
  "#/partition?rows=4&cols=6&marks=0,0;1,3;2,1;3,5&walls=0,2,0,3;1,1,2,1",
  "#/lockers?coins=1e18,1e17,3&k=1e18&mod=1000000007",
  `#/gap?values=${"999999999999999999,".repeat(14)}-5&k=3`,
];

const worked = (page) => page.getByTestId("worked");

async function openLesson(page, address) {
  await page.goto(address);
  await page.getByRole("tab").nth(1).click();
  await expect(worked(page).locator("p").first()).toBeVisible();
}

test("the knight's lesson steps through the problem in the fields", async ({ page }) => {
  await openLesson(page, SMALL.knight);
  await expect(worked(page)).toContainText("(1 + 1) ÷ 8 = 0.25");
  await press(page, "k = 2");
  await expect(worked(page)).toContainText("(0.25 + 0.25) ÷ 8 = 0.0625");
  await field(page, "Moves K").fill("1");
  await expect(worked(page)).toContainText("P(1, (0,0)) = 0.25");
  await expect(page.getByTestId("cost")).toContainText("1 × 9 × 8 = 72 additions");
  await field(page, "Moves K").fill("x");
  await expect(worked(page)).toContainText("Complete the problem above");
});

test("another piece's lesson has its start in the middle, and counts its own jumps", async ({ page }) => {
  for (const [piece, jumps] of [
    ["king", 8],
    ["0,3", 4],
  ]) {
    await openLesson(page, `#/knight?n=8&k=2&r=4&c=4&piece=${piece}`);
    await expect(page.getByTestId("cost")).toContainText(`up to ${jumps}^2 walks`);
    const around = await page.locator(".around").boundingBox();
    const start = await page.locator(".around .average").boundingBox();
    expect(start.x + start.width / 2).toBeCloseTo(around.x + around.width / 2, 0);
    expect(start.y + start.height / 2).toBeCloseTo(around.y + around.height / 2, 0);
  }
});

test("the other lessons arrive at the page's answer", async ({ page }) => {
  await openLesson(page, SMALL.partition);
  await expect(worked(page).getByRole("img").last()).toHaveAccessibleName("Regions laid down: A, B, C, D, E.");
  await openLesson(page, "#/partition?marks=0,0;0,1;1,0");
  await expect(worked(page)).toContainText("there is no solution");
  await openLesson(page, SMALL.lockers);
  await expect(worked(page).getByRole("term")).toHaveText(["11 + 10 + 9", "9", "Total"]);
  await expect(worked(page).getByRole("definition")).toHaveText(["30", "9", "39"]);
  await openLesson(page, SMALL.gap);
  await expect(worked(page).locator("mark")).toHaveText(["2", "4", "8", "10"]);
  await expect(worked(page)).toContainText("|6 − 23| = 17");
});

test("a long list is worked through as well", async ({ page }) => {
  await openLesson(page, `#/lockers?coins=${"1000,".repeat(1999)}1000&k=2001`);
  await expectAnswer(page, "2000999");
  await expect(worked(page)).toContainText("1,994 more lockers");
  await expect(worked(page).getByRole("definition").last()).toHaveText("2,000,999");
});

test("a problem too large to follow says so, and a small one is a click away", async ({ page }) => {
  await openLesson(page, "#/knight?n=100&k=1e12&r=0&c=0");
  await expect(worked(page)).toContainText("stops at table 8 of 10^12");
  await expect(page.locator(".beyond")).toHaveText([/100 million additions/, /a double/]);
  await press(page, "Show a small example");
  await expect(worked(page)).toContainText("P(2, (0,0)) = 0.0625");
  await expect(page.locator(".beyond")).toHaveCount(0);
});

test("what is shown and copied is the file that the tests run", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [problem, address] of Object.entries(SMALL)) {
    await page.goto(address);
    await openTab(page, "Learn");
    for (const [name, extension] of Object.entries({ "C++": "cpp", Python: "py" })) {
      const source = await readFile(new URL(`../solutions/${problem}.${extension}`, import.meta.url), "utf8");
      await press(page, name);
      await expect(page.getByRole("region", { name: `The solution in ${name}` })).toHaveJSProperty(
        "textContent",
        source,
      );
      await press(page, "Copy");
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source);
    }
  }
});

for (const [locale, colorScheme] of [
  ["en-GB", "light"],
  ["hi-IN", "dark"],
  ["th-TH", "light"],
]) {
  test.describe(`on a narrow phone in ${locale}, ${colorScheme}`, () => {
    test.use({ viewport: { width: 360, height: 640 }, locale, colorScheme });

    test("no lesson scrolls the page sideways, and axe finds nothing", async ({ page }) => {
      for (const address of [...Object.values(SMALL), ...AWKWARD]) {
        await openLesson(page, address);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(".lesson").analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect.soft(found, address).toEqual([]);
      }
    });
  });
}
