import {
  answer,
  cell,
  drag,
  expect,
  expectAnswer,
  field,
  keys,
  middles,
  openDataFiles,
  press,
  saved,
  test,
  unfold,
} from "./fixtures.js";

test("the answer follows the fields, a click and a drag", async ({ page }) => {
  await page.goto("");
  await expect(answer(page)).toHaveAttribute("data-state", "done");
  await field(page, "Size N").fill("3");
  await expect(field(page, "Row")).toHaveAccessibleDescription("this must be a whole number from 0 to 2.");
  await field(page, "Moves K").fill("२");
  await cell(page, 0, 0).click();
  await expectAnswer(page, "0.0625");
  await expect(answer(page)).toContainText("0.0625The exact fraction is 1/16.");
  await drag(
    page,
    middles([
      [0, 0],
      [1, 1],
    ]),
  );
  await expectAnswer(page, "0");
  await page.goBack();
  await expectAnswer(page, "0.0625");
  await page.reload();
  await expect(field(page, "Moves K")).toHaveValue("२");
});

test("tiny answers keep their digits", async ({ page }) => {
  await page.goto("#/knight?n=8&k=342&r=0&c=0");
  await expectAnswer(page, /^1\.038[45]\d+e-43$/);
  await page.goto("#/knight?n=8&k=1e9&r=0&c=4");
  await expectAnswer(page, "1.839387238e-124167783");
  await expect(page.getByTestId("legend")).toContainText("e-12416778");
});

test("both heatmaps give readings, and the first sums to the answer", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=0&c=0");
  await cell(page, 0, 0).hover();
  await expect(page.getByTestId("reading")).toHaveText("Row 0, column 0 (a3): 0.03125, the knight starts here");
  await expect(page.getByRole("gridcell")).toHaveText(["3.1%", "", "1.6%", "", "", "", "1.6%", "", ""]);
  await press(page, "Probability of surviving from here");
  await expect(cell(page, 2, 1)).toHaveText("6.3%");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 0$/);
  await expect(page).toHaveURL(/view=survival/);
});

test("scrubbing, stepping and playing move the heatmap, the tally and the curve's marker", async ({ page }) => {
  await page.goto("#/knight?n=8&k=3&r=0&c=0");
  await expect(page.getByTestId("long-run")).toContainText("1.952525000");
  const marker = page.locator(".marker");
  const atEnd = await marker.getAttribute("d");
  await page.getByRole("slider").fill("0");
  await expect(cell(page, 0, 0)).toHaveText("100%");
  await expect(marker).not.toHaveAttribute("d", atEnd);
  await press(page, "Next");
  await expect(page.getByTestId("tally")).toHaveText("Still on the board after 1 move25%");
  await expect(page.getByTestId("legend")).toContainText("left the board: 75.00%");
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(cell(page, 1, 2)).toHaveText("12.5%");
  await press(page, "Play");
  await expect(page.getByRole("slider")).toHaveValue("3");
  await expect(page).not.toHaveURL(/step/);
});

test("on a 25×25 board, the cells' readings catch up with the scrubber", async ({ page }) => {
  await page.goto("#/knight?n=25&k=60&r=12&c=12");
  for (const step of ["30", "1"]) await page.getByRole("slider").fill(step);
  await expect(cell(page, 10, 11)).toHaveAccessibleName("Row 10, column 11 (l15): 0.1250");
});

test("the scrubber reaches past a hundred moves", async ({ page }) => {
  await page.goto("#/knight?n=8&k=300&r=0&c=0");
  await expect(page.getByRole("slider")).toHaveValue("300");
});

test("inspecting shows the recurrence with the square's own numbers", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=0&c=0&view=survival");
  await press(page, "Inspect");
  await cell(page, 0, 1).click();
  const recurrence = page.getByTestId("recurrence");
  await expect(recurrence.locator(".term:not(.lost)")).toHaveText(["25.00%(2,2)", "25.00%(2,0)"]);
  await expect(recurrence.locator(".lost")).toHaveCount(6);
  await expect(recurrence).toContainText("÷ 8 = 6.250%");
  await expect(field(page, "Column")).toHaveValue("0");
});

test("holes are dug and filled, on a rectangle", async ({ page }) => {
  await page.goto("#/knight?n=3&k=1&r=0&c=0");
  await unfold(page, "More options");
  await page.getByLabel("Set rows and columns separately").check();
  await field(page, "Columns").fill("5");
  await press(page, "Holes");
  await drag(
    page,
    middles([
      [1, 1],
      [1, 3],
    ]),
  );
  await expect(field(page, "Holes")).toHaveValue("1,1;1,2;1,3");
  await expectAnswer(page, "0.125");
  await cell(page, 1, 2).click();
  await expectAnswer(page, "0.25");
  await field(page, "Holes").fill("0,0");
  await expect(answer(page)).toContainText("(0,0) is a hole");
});

test("a large board can be stopped, started again, zoomed and read", async ({ page }) => {
  await page.goto("#/knight?rows=1000&cols=999&k=200000&r=500&c=500&holes=3,4");
  await press(page, "Stop");
  await expect(answer(page)).toHaveAttribute("data-state", "stopped");
  await page.goto("#/knight?n=1000&k=999999999996&r=903&c=511&view=survival");
  await expectAnswer(page, "4.938314600e-10682646");
  await expect(page.getByTestId("legend")).toContainText("e-1068264");
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  const { width } = await page.locator("canvas").boundingBox();
  for (let times = 0; times < 4; times++) await press(page, "Zoom in");
  expect((await page.locator("canvas").boundingBox()).width / width).toBeCloseTo(16, 1);
  await page.getByRole("application").focus();
  await keys(page, "ArrowDown ArrowRight");
  await expect(page.getByTestId("reading")).toHaveText(/^Row 904, column 512: \d\.\d{3}e-106826\d\d$/);
  await expect(page.getByTestId("reading")).toHaveAttribute("aria-live", "polite");
});

test("stopped work can be taken up again", async ({ page }) => {
  await page.goto("#/knight?rows=1000&cols=999&k=1e12&r=500&c=500");
  await press(page, "Stop");
  await press(page, "Try again");
  await expectAnswer(page, /e-1069\d{4}$/);
});

test("results can be taken away", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.goto("#/knight?n=3&k=2&r=0&c=0");
  await openDataFiles(page);
  await press(page, "Copy exact fraction");
  await expect.poll(clipboard).toBe("1/16");
  await press(page, "Copy link");
  await expect.poll(clipboard).toBe(page.url());
  expect(`${await saved(page, "Heatmap (CSV)")}`).toBe("row,0,1,2\n0,0.03125,0,0.015625\n1,0,0,0\n2,0.015625,0,0\n");
  expect(`${await saved(page, "Curve (CSV)")}`).toBe("moves,probability\n0,1.000\n1,0.2500\n2,0.06250\n");
  expect(JSON.parse(await saved(page, "Answer (JSON)"))).toMatchObject({ probability: "0.0625", read_as: { n: 3 } });
  expect(`${await saved(page, "Picture (SVG)")}`).toMatch(/^<svg .*3×3 board, 2 moves.*Probability of being here/);
  expect((await saved(page, "Picture (PNG)")).readUInt32BE(16)).toBe(2000);
});

test("four fields edited within one frame all keep their values", async ({ page }) => {
  await page.goto("#/knight?n=8&k=4&r=6&c=4");
  await expect(answer(page)).toHaveAttribute("data-state", "done");
  await page.evaluate(() => {
    for (const [id, text] of Object.entries({ n: "3", moves: "2", r: "0", c: "2" })) {
      const input = document.getElementById(id);
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await expectAnswer(page, "0.0625");
  await expect(page).toHaveURL(/n=3&k=2&r=0&c=2$/);
});

test("the best starts are marked, and the lost chance lands in the margin", async ({ page }) => {
  await page.goto("#/knight?n=8&k=1&r=0&c=0");
  await expect(page.locator(".losses circle")).toHaveCount(6);
  await page.goto("#/knight?n=8&k=30&r=0&c=0&view=survival");
  await expect(page.getByRole("gridcell", { name: "best start" })).toHaveCount(4);
  await expect(cell(page, 3, 4)).toHaveAccessibleName(/best start/);
});

test("while a large board plays, it always shows a heatmap", async ({ page }) => {
  await page.goto("#/knight?n=200&k=12&r=100&c=100&step=1");
  await expect(page.getByTestId("legend")).toContainText("left the board");
  const blanks = await page.getByTestId("legend").evaluateHandle((legend) => {
    const seen = [];
    const note = () => legend.textContent.includes("left the board") || seen.push(legend.textContent);
    new MutationObserver(note).observe(legend, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await press(page, "Play");
  await expect(page.getByTestId("legend")).toContainText("after 12 moves");
  expect(await blanks.jsonValue()).toEqual([]);
});
