import {
  answer,
  expect,
  expectAnswer,
  field,
  openPaste,
  openShare,
  pasteLong,
  press,
  saved,
  test,
  unfold,
} from "./fixtures.js";

const door = (page, number) => page.getByRole("button", { name: `Withdraw from locker ${number},` });
const shaded = (page) => page.locator(".stage .shaded:has(text)");

/** The sum of labels such as `9`, `+ 1,000` and `9 + … + 5`. */
async function addedUp(tiles) {
  let total = 0n;
  for (const label of await tiles.allTextContents()) {
    const terms = label.replaceAll(",", "").match(/\d+/g).map(BigInt);
    const ends = terms.reduce((a, b) => a + b);
    total += label.includes("…") ? (ends * (terms[0] - terms[1] + 1n)) / 2n : ends;
  }
  return String(total);
}

test("lockers are edited, added and removed, and their steps are listed", async ({ page }) => {
  await page.goto("#/lockers");
  await expectAnswer(page, "21");
  await expect(page.locator(".steps tr")).toHaveText(["1. From locker 211", "2. From locker 110"]);
  await field(page, "Locker 1").fill("2,000,000,000");
  await field(page, "Locker 2").fill("2e9");
  await expectAnswer(page, "4000000000");
  await press(page, "Add a locker");
  await field(page, "Locker 3").fill("-4");
  await expect(field(page, "Locker 3")).toHaveAccessibleDescription("this must be a whole number from 0 to 10^18.");
  await press(page, "Remove locker 3");
  await field(page, "Withdrawals").fill("10^18");
  await expectAnswer(page, "4000000002000000000");
  await expect(page.getByRole("table", { name: "All withdrawals, in groups" })).toContainText(
    "2 withdrawals of 2,000,000,000",
  );
});

test("a list of lockers stays a list while it is typed", async ({ page }) => {
  await page.goto(`#/lockers?coins=${Array(20).fill(1)}`);
  await field(page, "Coins").selectText();
  await page.keyboard.type("20 12");
  await expectAnswer(page, "39");
});

test("the picture steps through the withdrawals", async ({ page }) => {
  await page.goto("#/lockers?coins=2,5&k=4");
  await expect(page.getByRole("img", { name: "reduced to 1 or 2" })).toBeVisible();
  await page.getByRole("slider").fill("1");
  await expect(page.getByText("1 withdrawal, 5 coins taken")).toBeVisible();
  await expect(page.getByRole("img", { name: "reduced to 4" })).toBeVisible();
});

test("what is shaded adds up to the answer", async ({ page }) => {
  for (const [query, total, tiles] of [
    ["coins=7,11,5,9&k=4", "39", shaded(page)],
    ["coins=1000000,999998&k=101", "100997400", shaded(page)],
    [`coins=${Array(50).fill(100)}&k=75`, "7475", page.locator(".cabinet .result")],
  ]) {
    await page.goto(`#/lockers?${query}`);
    await expectAnswer(page, total);
    expect(await addedUp(tiles)).toBe(total);
  }
});

test("withdrawals by hand stand beside the best, and can be undone", async ({ page }) => {
  const score = page.getByTestId("by-hand");
  await page.goto("#/lockers?coins=7,11,5,9&k=2");
  await door(page, 1).click();
  await door(page, 4).press("Enter");
  await expect(shaded(page)).toHaveText(["7", "9"]);
  await expect(score.locator("dd")).toHaveText(["7 + 9 = 16", "11 + 10 = 21"]);
  await expect(score).toContainText("The best way takes 5 more coins.");
  await press(page, "Undo");
  await expect(shaded(page)).toHaveText(["7"]);
  await openShare(page);
  expect(String(await saved(page, "Picture (SVG)"))).toContain("Your way, 1 of 2: 7");
  await page.keyboard.press("Escape");
  await press(page, "Start again");
  await door(page, 2).dblclick();
  await expect(score).toContainText("This is the largest possible total.");
  await expectAnswer(page, "21");
});

test("removing a locker or typing a modulus keeps the focus", async ({ page }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto("#/lockers?coins=1,20,3,4&k=1");
  await button("Remove locker 1").press("Enter");
  await expect(button("Remove locker 1")).toBeFocused();
  await button("Remove locker 3").press("Enter");
  await expect(button("Add a locker")).toBeFocused();
  await unfold(page, "More options");
  await field(page, "Modulus").pressSequentially("13");
  await expectAnswer(page, "7");
  await page.reload();
  await expect(page.locator('.lead [data-field="mod"]')).toHaveValue("13");
});

test("an exercise draws only the question", async ({ page }) => {
  await page.goto("#/lockers?coins=7,11,5,9&k=1&quiz=1");
  await expect(door(page, 1)).toBeVisible();
  await expect(shaded(page)).toHaveCount(0);
  await door(page, 1).click();
  await expect(shaded(page)).toHaveText(["7"]);
  await expect(page.locator(".stage")).not.toContainText(/best|reduced/);
  await page.goto("#/gap?values=8,4,5,2,10&k=2&quiz=1");
  await expect(page.locator(".stage")).toContainText("845210");
  await expect(page.locator(".stage text")).toHaveCount(5);
});

test("a phone shows the whole picture with the fields, and a projector a large one", async ({ page }) => {
  for (const [link, picture] of [
    ["#/lockers?coins=7,11,5,9&k=4", page.locator(".cabinet")],
    ["#/gap", page.locator(".stage")],
  ]) {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(link);
    await expect(picture).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 1920, height: 1080 });
    expect((await picture.boundingBox()).height).toBeGreaterThan(0.6 * 1080);
  }
});

test("gap shows both candidates and the winner", async ({ page }) => {
  await page.goto("#/gap");
  await expectAnswer(page, "17");
  await field(page, "Values").fill("-9 -8 −7 1 2");
  await expectAnswer(page, "27");
  await expect(answer(page)).toContainText("3 − (-24)");
  const candidates = page.getByTestId("candidate");
  await expect(candidates.getByRole("heading")).toHaveText(["The 2 smallest", "The 2 largestbest"]);
  await expect(candidates.getByText(/^(Chosen|Rest|difference)/)).toHaveText([
    "Chosen: -9 + (-8) = -17",
    "Rest: -7 + 1 + 2 = -4",
    "difference 13",
    "Chosen: 1 + 2 = 3",
    "Rest: -9 + (-8) + (-7) = -24",
    "difference 27",
  ]);
  await field(page, "Values to choose, k").fill("6");
  await expect(answer(page)).toContainText("from 0 to 5");
});

test("a million lockers are summarised, and survive a reload", async ({ page }) => {
  await page.goto("#/lockers");
  await openPaste(page);
  await pasteLong(page.locator("#paste"), { line: "1000000\n", times: 1_000_000, end: "k = 1000001" });
  await expectAnswer(page, "1000000999999");
  await expect(page.getByText("too large for a link. It is saved")).toBeVisible();
  expect(await page.locator("*").count()).toBeLessThan(1000);
  await page.reload();
  await expectAnswer(page, "1000000999999");
  await page.goto("#/lockers?coins=kept-0123456789abcdef");
  await expect(answer(page)).toContainText("is not saved in this browser");
});
