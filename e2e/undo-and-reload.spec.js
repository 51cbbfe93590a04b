// What people do is kept, and can be taken back.
import {
  answer,
  cell,
  choose,
  expect,
  expectAnswer,
  field,
  keys,
  middles,
  openPaste,
  openShare,
  pasteLong,
  press,
  swipe,
  test,
} from "./fixtures.js";

const KNIGHT = "#/knight?n=8&k=4&r=6&c=4";
const textFile = (text) => ({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("Ctrl+Z undoes the last action wherever the focus is, on a Thai keyboard too", async ({ page }) => {
  await page.goto(KNIGHT);
  await field(page, "Moves K").fill("10");
  await press(page, "Holes");
  await cell(page, 0, 0).click();
  await cell(page, 0, 2).click();
  await page.locator(".question").click();
  await keys(page, "Control+z");
  await expect(page).toHaveURL(/k=10&r=6&c=4&holes=0,0$/);
  await page.locator("body").dispatchEvent("keydown", { key: "ผ", code: "KeyZ", ctrlKey: true });
  await expect(page).toHaveURL(/k=10&r=6&c=4$/);

  await page.goto("#/play?marks=0,0;1,1");
  await cell(page, 0, 1).click();
  await choose(page, "Restart");
  await keys(page, "Control+z");
  await expect(page.getByTestId("game")).toContainText("1 cell left");
});

test("leaving a field, or resting in it, makes a step for Back", async ({ page }) => {
  await page.clock.install();
  await page.goto(KNIGHT);
  await field(page, "Moves K").fill("2");
  await field(page, "Moves K").blur();
  await field(page, "Moves K").fill("3");
  await expect(page).toHaveURL(/k=3/);
  await page.clock.runFor(2000);
  await field(page, "Moves K").fill("5");
  await expect(page).toHaveURL(/k=5/);
  for (const moves of ["3", "2", "4"]) {
    await page.goBack();
    await expect(field(page, "Moves K")).toHaveValue(moves);
  }
});

test("unreadable text stays in the paste box while another page is visited", async ({ page }) => {
  await page.goto(KNIGHT);
  await openPaste(page);
  await page.locator("#paste").fill("3 2 what");
  await page.getByRole("link", { name: "Gap" }).click();
  await page.getByRole("link", { name: "Knight", exact: true }).click();
  await expect(page.locator("#paste")).toHaveValue("3 2 what");
  await expect(page.locator("[role=status] #paste")).toHaveCount(0);
});

test("a reload keeps the other pages' work", async ({ page }) => {
  await page.goto("#/lockers?coins=20,12&k=2");
  await page.getByRole("link", { name: "Gap" }).click();
  await expectAnswer(page, "17");
  await page.reload();
  await page.getByRole("link", { name: "Lockers" }).click();
  await expectAnswer(page, "39");
});

test("a file of values keeps the other fields, and an empty one gets a message", async ({ page }) => {
  await page.goto("#/lockers?coins=1&k=3&mod=10");
  await openPaste(page);
  await page.getByLabel("Open a text file").setInputFiles(textFile("8\n9\n"));
  await expect(page).toHaveURL(/coins=8,9&k=3&mod=10&tab=check$/);
  await page.getByLabel("Open a text file").setInputFiles(textFile(""));
  await expect(page.locator("#paste")).toHaveAccessibleDescription(/no problem was found in the text/);
});

test("a long list is not typed over, and clearing it can be undone", async ({ page }) => {
  await page.goto("#/gap?values=1&k=1");
  await field(page, "Values").selectText();
  await pasteLong(field(page, "Values"), { line: "3\n", times: 100_000, end: "" });
  await expectAnswer(page, "299994");
  await field(page, "Values").press("7");
  await expect(field(page, "Values")).not.toBeEditable();
  await press(page, "Clear");
  await expect(answer(page)).toHaveAttribute("data-state", "incomplete");
  await press(page, "Undo");
  await expectAnswer(page, "299994");
});

test("adding a thirteenth locker by keyboard keeps the focus", async ({ page }) => {
  await page.goto(`#/lockers?coins=${Array(12).fill(1)}`);
  const add = page.getByRole("button", { name: "Add a locker" });
  await add.press("Enter");
  await expect(field(page, "Coins")).toBeVisible();
  await expect(add).toBeFocused();
});

test("without a clipboard, the text to copy is shown and selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(KNIGHT);
  await openShare(page);
  await press(page, "Copy link");
  await expect(field(page, "Copy link")).toBeFocused();
  const selected = await field(page, "Copy link").evaluate((box) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  );
  expect(selected).toBe(page.url());
});

test("typing a claim does not restart the heatmap's worker", async ({ page }) => {
  await page.goto("#/knight?n=500&k=20000&r=9&c=30&claim=x");
  await expect(answer(page)).toHaveAttribute("data-state", "done");
  const [solver] = page.workers();
  for (const claim of ["y", "z"]) {
    await field(page, "Your answer").fill(claim);
    await expect(field(page, "Your answer")).toHaveAccessibleDescription(/must be a number/);
  }
  expect(page.workers()).toContain(solver);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true, isMobile: true });

  test("a swipe scrolls the page, a tap places the knight, and a drag carries it", async ({ page }) => {
    await page.goto(KNIGHT);
    await swipe(
      page,
      middles([
        [5, 1],
        [4, 1],
        [3, 1],
        [1, 1],
      ]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(page).toHaveURL(/r=6&c=4$/);

    await page.reload();
    await cell(page, 2, 2).tap();
    await expect(page).toHaveURL(/r=2&c=2$/);
    await swipe(
      page,
      middles([
        [2, 2],
        [3, 2],
        [4, 2],
      ]),
    );
    await expect(page).toHaveURL(/r=4&c=2$/);
  });
});
