// Exercises and practice sets, as a student goes through them.
import {
  answer,
  cell,
  drag,
  expect,
  expectAnswer,
  feedback,
  field,
  keys,
  middles,
  openShare,
  openTab,
  press,
  saved,
  slide,
  test,
} from "./fixtures.js";

async function handIn(page, text) {
  await field(page, "Your answer").fill(text);
  await keys(page, "Enter");
}

test("an exercise goes from its link, through a hint and a second try, to the working", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/knight?n=3&k=2&r=0&c=0&view=survival&claim=0.0625");
  await openShare(page);
  await press(page, "Share as an exercise");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/knight\?n=3&k=2&r=0&c=0&quiz=1$/);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(slide(page)).toContainText("2 moves");
  await handIn(page, "a half");
  await expect(feedback(page)).toContainText("must be a number");
  await handIn(page, "4/22");
  await expect(page).toHaveURL(/r=0&c=0&quiz=1&claim=4%2F22$/);
  await expect(feedback(page)).toHaveAttribute("data-verdict", "wrong");
  await expect(feedback(page)).toContainText("equally likely");
  await expect(page.locator("main")).not.toContainText(/625|1\/16/);

  await field(page, "Your answer").fill("0.06");
  await expect(feedback(page)).toHaveCount(0);
  await keys(page, "Enter");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "none");
  await handIn(page, "1/16");
  await expect(feedback(page)).toHaveText("Right.");
  await press(page, "See why");
  await expectAnswer(page, "0.0625");
});

test("a problem that is not valid cannot be shared as an exercise", async ({ page }) => {
  for (const problem of ["knight?n=3&k=2&r=5&c=0", "partition?n=3&marks=0,0", "lockers?coins=x", "gap?values=1&k=2"]) {
    await page.goto(`#/${problem}`);
    await expect(page.locator(`.${problem.split("?")[0]}-page`)).toBeVisible();
    await openShare(page);
    await expect(page.locator(".menu-sheet")).toContainText("complete and valid");
    await expect(page.getByRole("button", { name: "Share as an exercise" })).toHaveCount(0);
  }
});

for (const [link, value, giveaway] of [
  ["knight?n=3&k=2&r=0&c=0", "0.0625", /625|1\/16|\d%|0\.0/],
  ["partition?marks=0,0;0,3;1,0;1,1;2,2", "solved", /region [A-E]|one solution|\[\(/i],
  ["partition?marks=0,0;0,1;1,0", "unsolvable", /highlighted|has no solution|reach/i],
  ["lockers?coins=700,1100&k=4", "4394", /4,?394|1,?096|reduced/],
  ["gap?values=800,400,500,200,1000&k=2", "1700", /1,?700|2,?300|wins|best/],
]) {
  test(`the exercise ${link} keeps its answer out of the page until Show me`, async ({ page }) => {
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
    await press(page, "Show me");
    await expectAnswer(page, value);
  });
}

test("a partition is answered by painting it", async ({ page }) => {
  const row = (down) => middles([0, 2].map((right) => [down, right]));
  await page.goto("#/partition?rows=2&cols=3&marks=0,0;1,0&quiz=1");
  await drag(page, row(0));
  await page.reload();
  await expect(cell(page, 0, 2)).toHaveAttribute("data-region", "0");
  await press(page, "Check");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "none");
  await drag(page, row(1));
  await press(page, "Check");
  await expect(feedback(page)).toHaveText("Right.");
});

test("a long list can be downloaded", async ({ page }) => {
  const values = Array.from({ length: 50 }, (_, place) => (place * 37) % 50);
  await page.goto(`#/gap?values=${values}&k=5&quiz=1`);
  expect(`${await saved(page, "Download the list: Values")}`).toBe(`${values.join("\n")}\n`);
});

test("a practice set survives a reload, and ends in a summary to copy or print", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.goto("#/lockers");
  await openTab(page, "Learn");
  await press(page, "Practice");
  await press(page, "Copy the link for a class");
  expect(await copied()).toMatch(/#\/lockers\?practice=\d+$/);

  // The native tests pin the same questions for this seed.
  await page.goto("#/lockers?practice=2027");
  await expect(slide(page)).toContainText("11, 3.");
  await handIn(page, "14");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "wrong");
  await handIn(page, "21");
  await expect(feedback(page)).toHaveText("Right.");
  await press(page, "Next");
  await expect(slide(page)).toContainText("10, 6, 12.");
  await field(page, "Your answer").fill("5");
  await page.reload();
  await expect(field(page, "Your answer")).toHaveValue("5");
  await expect(page.getByRole("button", { name: "Question 1 ✓" })).toBeVisible();
  await press(page, "Show me");
  await expect(feedback(page)).toContainText("= 52");

  await press(page, "Summary");
  await field(page, "Your name").fill("<i>Student</i>");
  await expect(page.locator(".picture")).toContainText("Name: <i>Student</i>");
  await press(page, "Copy the summary");
  expect(await copied()).toMatch(/Solved: 1 of 5.*Solved in 2 tries.*The answer was shown/s);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
