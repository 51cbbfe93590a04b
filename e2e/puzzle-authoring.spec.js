import { answer, cell, choose, expect, expectAnswer, field, openPaste, openShare, press, test } from "./fixtures.js";

const setter = (page) => page.getByTestId("setter");

test("holes are dug with their tool, and the marks then share what is left", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;0,2;2,2");
  await press(page, "Holes");
  await cell(page, 1, 1).click();
  await expect(answer(page)).toContainText("3 marks cannot share 8 cells");
  await press(page, "Marks");
  await cell(page, 2, 0).click();
  await expect(answer(page)).toContainText("2 solutions");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/hole/);
  await expect(page.locator(".stage .holes")).toHaveAttribute("d", "M100 100h100v100h-100z");
});

test("a pasted grid of o, x and - solves, and opens in Play", async ({ page }) => {
  await page.goto("#/partition");
  await openPaste(page);
  await page.locator("#paste").fill("3 3\no - -\n- x -\n- - o");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/hole/);
  await expectAnswer(page, "solved");
  await page.getByRole("tab", { name: "Explore" }).click();
  await page.getByRole("link", { name: "Solve it by hand" }).click();
  await expect(page.getByTestId("game")).toContainText("6 cells left");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/hole/);
});

test("Make unique keeps the solution shown, gives the puzzle a level, and is one Undo", async ({ page }) => {
  await page.goto("#/partition?marks=0,1;1,1;1,2;2,0;2,2");
  await expect(setter(page)).toContainText("The cells with a question mark differ between the solutions.");
  await expect(page.locator(".undecided")).toBeVisible();
  await press(page, "Next");
  const shown = await page.getByTestId("regions").textContent();

  await press(page, "Make unique");
  await expect(answer(page)).toContainText("One solution");
  await expect(page.getByTestId("regions")).toHaveText(shown);
  await expect(setter(page)).toContainText(/^Level: /);
  await expect(page.locator(".undecided")).toHaveCount(0);

  await press(page, "Undo");
  await expect(page).not.toHaveURL(/walls/);
  await expect(field(page, "Size")).toHaveValue("5");
});

test("a puzzle that is beyond hard shows where the deductions stall", async ({ page }) => {
  await page.goto(
    "#/partition?marks=0,0;1,1;2,2;3,3;4,4;5,5&walls=0,0,1,0;0,4,0,5;1,1,1,2;1,2,1,3;2,4,3,4;4,1,5,1;5,2,5,3",
  );
  await expect(setter(page)).toContainText("very hard");
  await expect(page.locator(".undecided")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /mark [A-Z].*question mark/ })).toHaveCount(0);

  const fill = (cells) => cells.first().evaluate((shown) => getComputedStyle(shown).backgroundColor);
  const undecided = page.getByRole("gridcell", { name: /question mark/ });
  const region = page.locator(`[data-region="${await undecided.first().getAttribute("data-region")}"]`);
  expect(await fill(undecided)).not.toBe(await fill(region.and(page.getByRole("gridcell", { name: /mark [A-Z]/ }))));
});

test("a wall that is not needed is dashed", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;1,1&walls=0,0,0,1;1,0,1,1");
  await expect(setter(page)).toContainText("2 walls are dashed");
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/wall on the right \(not needed\)/);
  await expect(page.locator(".spare-walls")).toBeVisible();
});

test("the link for players opens Play, with the level and nothing solved", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/partition?marks=0,0;1,1&walls=0,0,0,1");
  await expect(setter(page)).toHaveText("Level: Easy.");
  await openShare(page);
  await press(page, "Copy link for players");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/play\?marks=0,0;1,1&walls=0,0,0,1&level=easy$/);
});

test("a worksheet prints six puzzles to a page and then its key, and its link gives it again", async ({ page }) => {
  await page.goto("#/play?n=6&style=holes");
  await expect(page.getByTestId("game")).toBeVisible();
  await choose(page, "Worksheet");
  await page.getByLabel("Puzzles", { exact: true }).selectOption("12 puzzles");
  const pages = page.locator(".paper");
  await expect(pages).toHaveCount(3);
  await expect(pages.nth(1).locator("figcaption b")).toHaveText(["7", "8", "9", "10", "11", "12"]);
  await expect(pages.nth(1)).toContainText("Each region must have one circle");
  await expect(pages.nth(0).locator(".borders")).toHaveCount(0);
  await expect(pages.nth(2).locator(".borders")).toHaveCount(12);

  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }

  const drawn = await pages.nth(2).innerHTML();
  await page.reload();
  await expect(pages).toHaveCount(3);
  expect(await pages.nth(2).innerHTML()).toBe(drawn);
});
