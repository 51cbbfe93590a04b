// Nothing that was typed, pasted or pressed is lost, and nothing stale stands beside it.
import {
  answer,
  cell,
  choose,
  expect,
  expectAnswer,
  field,
  openPaste,
  pasteLong,
  press,
  test,
  unfold,
} from "./fixtures.js";

test("an edit after much scrubbing is in the address at once, as a step of its own", async ({ page }) => {
  await page.goto("#/knight?n=8&k=100&r=0&c=0");
  await page.getByRole("slider").focus();
  for (let step = 0; step < 60; step++) await page.keyboard.press("ArrowLeft");
  const addresses = [];
  for (const row of [3, 4]) {
    await cell(page, row, 3).click();
    addresses.push(await page.evaluate(() => location.hash));
  }
  expect(addresses).toEqual([expect.stringContaining("r=3&c=3"), expect.stringContaining("r=4&c=3")]);
  await page.goBack();
  await expect(field(page, "Row")).toHaveValue("3");
});

test("an address that the browser refuses is written once it is allowed again", async ({ page }) => {
  await page.goto("#/knight?n=8&k=1&r=0&c=0");
  await page.evaluate(() => {
    history.pushState = () => {
      delete history.pushState;
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await cell(page, 3, 3).click();
  await expect(page).toHaveURL(/r=3&c=3/);
  await page.goBack();
  await expect(field(page, "Row")).toHaveValue("0");
});

test("a long paste goes in where the cursor is", async ({ page }) => {
  await page.goto("#/gap?values=&k=0");
  await field(page, "Values").pressSequentially("1 2 3 ");
  await pasteLong(field(page, "Values"), { line: "1000 ", times: 5000, end: "" });
  await expectAnswer(page, "5000006");
});

test("a pasted statement and a table survive a reload, and so does a later edit", async ({ page }) => {
  const statement = "Input: 3 2 0 0\nOutput: 0.0625\nInput: 3 1 0 0\nOutput: 0.25";
  await page.goto("#/knight");
  await openPaste(page);
  await page.locator("#paste").fill(statement);
  await expectAnswer(page, "0.0625");
  await unfold(page, "Compare my table");
  await page.locator("#table").fill("1 0 0");
  await field(page, "Moves K").fill("0");

  await page.reload();
  await expect(page.locator("#paste")).toHaveValue(statement);
  await expect(page.locator("#table")).toHaveValue("1 0 0");
  await expect(page.getByTestId("cases").getByRole("button")).toHaveCount(2);
  await expectAnswer(page, "1");
});

test("no verdict stands beside a text that could not be read", async ({ page }) => {
  await page.goto("#/lockers?coins=10,11&claim=21");
  await expect(page.getByTestId("verdict")).toHaveText("Right.");
  await page.locator("#paste").fill("ten eleven");
  await expect(page.locator("#paste")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByTestId("verdict")).toBeHidden();
  await page.locator("#claim").fill("20");
  await expect(page.getByTestId("verdict")).toBeVisible();
});

test("each bad field has a message, under the name that the page gives it", async ({ page }) => {
  await page.goto("#/lockers?coins=8,9");
  await field(page, "Locker 1").fill("x");
  await field(page, "Withdrawals").fill("y");
  await expect(answer(page)).toContainText(/Locker 1: “x”.*Withdrawals: “y”/s);
  await page.goto("#/partition?rows=2&cols=2&n=x");
  await expect(answer(page)).toContainText("Marks: “x”");
});

test("without storage, leaving a worksheet brings the game back", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null }));
  await page.goto("#/play?marks=0,0;1,1");
  await expect(page.locator(".level")).toHaveCount(0);
  await choose(page, "Worksheet");
  await press(page, "Back to my game");
  await expect(page).toHaveURL(/marks=0,0;1,1$/);
});

test("on a phone, pressing a case brings its picture into view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/knight");
  await openPaste(page);
  await page.locator("#paste").fill("3 2 0 0\n5 1 0 0");
  await page
    .getByTestId("cases")
    .getByRole("button")
    .last()
    .evaluate((button) => button.scrollIntoView());
  await page.getByTestId("cases").getByRole("button").last().click();
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});
