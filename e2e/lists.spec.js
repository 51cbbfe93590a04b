import { answer, expect, expectAnswer, field, pasteLong, press, test, unfold } from "./app.js";

test("lockers are edited, added and removed, and their steps are listed", async ({ page }) => {
  await page.goto("#/lockers");
  await expectAnswer(page, "21");
  await expect(page.locator("tbody tr")).toHaveText(["121110", "21109"]);
  await field(page, "Locker 1").fill("2,000,000,000");
  await field(page, "Locker 2").fill("2e9");
  await expectAnswer(page, "4000000000");
  await press(page, "Add a locker");
  await field(page, "Locker 3").fill("-4");
  await expect(field(page, "Locker 3")).toHaveAccessibleDescription("must be a whole number from 0 to 10^18.");
  await press(page, "Remove locker 3");
  await field(page, "Withdrawals").fill("10^18");
  await expectAnswer(page, "4000000002000000000");
  await expect(page.getByRole("table", { name: "All withdrawals, in groups" })).toContainText("2,000,000,000 → 1");
});

test("a list of lockers stays a list while it is typed", async ({ page }) => {
  await page.goto(`#/lockers?coins=${Array(20).fill(1)}`);
  await field(page, "Coins").selectText();
  await page.keyboard.type("20 12");
  await expectAnswer(page, "39");
});

test("the picture steps through the withdrawals", async ({ page }) => {
  await page.goto("#/lockers?coins=2,5&k=4");
  await expect(page.getByRole("img", { name: "drained to the level 2" })).toBeVisible();
  await page.getByRole("slider").fill("1");
  await expect(page.getByText("1 withdrawal, 5 coins taken")).toBeVisible();
  await expect(page.getByRole("img", { name: "drained to the level 4" })).toBeVisible();
});

test("gap shows both candidates and the winner", async ({ page }) => {
  await page.goto("#/gap");
  await expectAnswer(page, "17");
  await field(page, "Values").fill("-9 -8 −7 1 2");
  await expectAnswer(page, "27");
  await expect(page.getByTestId("candidate")).toHaveText([
    /The 2 smallestChosen: -17\. Rest: -4\./,
    /The 2 largestwins/,
  ]);
  await field(page, "Values to choose, k").fill("6");
  await expect(answer(page)).toContainText("from 0 to 5");
});

test("a million lockers are summarised, and survive a reload", async ({ page }) => {
  await page.goto("#/lockers");
  await unfold(page, "Paste a problem");
  await pasteLong(page.locator("#paste"), { line: "1000000\n", times: 1_000_000, end: "k = 1000001" });
  await expectAnswer(page, "1000000999999");
  await expect(page.getByText("too large for a link. It is kept")).toBeVisible();
  expect(await page.locator("*").count()).toBeLessThan(1000);
  await page.reload();
  await expectAnswer(page, "1000000999999");
  await page.goto("#/lockers?coins=kept-0123456789abcdef");
  await expect(answer(page)).toContainText("is not stored in this browser");
});
