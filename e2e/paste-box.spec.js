import {
  answer,
  cell,
  expect,
  expectAnswer,
  field,
  holdBack,
  openTab,
  press,
  saved,
  test,
  unfold,
} from "./fixtures.js";

async function paste(page, problem, text) {
  await page.goto(`#/${problem}`);
  await openTab(page, "Check an answer");
  await page.locator("#paste").fill(text);
}

for (const [problem, text, value, readAs, cause] of [
  [
    "knight",
    "Input: n = 3, k = 2, row = 0, column = 0\nOutput: 0.18182",
    "0.0625",
    "3×3 board, 2 moves",
    "divide by 8^K instead",
  ],
  [
    "partition",
    "[(0,0), (1,1)] => AB\nBA",
    "solved",
    "2×2 grid, 2 marks",
    "The marks (0,0) (1,1) are in the same region.",
  ],
  ["lockers", "इनपुट: L1 - 20, L2 - 12\nआउटपुट: 32", "39", "2 lockers holding 20, 12", "uses each locker only once"],
  ["gap", "5 4\n1 2 3 9 10\nOutput: 5", "23", "5 values: 1, 2, 3, 9, 10; k = 4", "only the k smallest"],
]) {
  test(`${problem}: a pasted example is read, and its wrong answer explained`, async ({ page }) => {
    await paste(page, problem, text);
    await expectAnswer(page, value);
    await expect(page.getByText(`Read as: ${readAs}`)).toBeVisible();
    await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong");
    await expect(page.getByText(cause)).toBeVisible();
  });

  test(`${problem}: edge cases load with a click, and download with their answers`, async ({ page }) => {
    await page.goto(`#/${problem}`);
    await openTab(page, "Check an answer");
    await unfold(page, "Edge cases");
    const cases = `${await saved(page, "Download them with answers")}`.trim().split("\n").map(JSON.parse);
    expect(cases.length).toBeGreaterThan(3);
    for (const { catches, reply } of cases) {
      await press(page, catches);
      await expectAnswer(page, Object.values(reply)[0]);
    }
  });
}

test("someone's own regions are drawn, and any valid ones are right", async ({ page }) => {
  await page.goto("#/partition?marks=0,0;1,1");
  await openTab(page, "Check an answer");
  for (const [claim, region] of [
    ["AA\nBB", "0"],
    ["1 2\n1 2", "1"],
  ]) {
    await field(page, "Your answer").fill(claim);
    await expect(cell(page, 0, 1)).toHaveAttribute("data-region", region);
    await expect(page.getByTestId("verdict")).toHaveText("Right.");
  }
  await field(page, "Your answer").fill("AA\nAB");
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/highlighted/);
  await expect(answer(page)).toContainText("Your regions break a ruleThe puzzle itself: 2 solutions");
  await field(page, "Your answer").fill("[]");
  await expect(page.getByTestId("verdict")).toContainText("does have a solution");
});

test("a reduced total brings an offer to set the modulus", async ({ page }) => {
  await page.goto("#/lockers?coins=1000000000&k=1000000000&claim=21");
  await press(page, "Set this modulus");
  await expectAnswer(page, "21");
  await expect(page.getByTestId("verdict")).toHaveText("Right.");
});

test("unreadable text gets its cause and place, and other readings are offered", async ({ page }) => {
  await paste(page, "knight", "3\n2.5 0 0");
  await expect(page.locator("#paste")).toHaveAccessibleDescription(/^line 2: “2.5” is not a whole number/);
  await page.locator("#paste").fill("3 0 0 7");
  await expect(answer(page)).toHaveAttribute("data-state", "error");
  await press(page, "Read the numbers as N, row, column, K Answer: 6.103515625e-5");
  await expect(field(page, "Moves K")).toHaveValue("7");
  await paste(page, "partition", "(1,1) (2,2)");
  await press(page, "Count rows and columns from 1 Answer: Solved");
  await expectAnswer(page, "solved");
});

test("a problem can be typed key by key, while each part of it is being read", async ({ page }) => {
  await paste(page, "lockers", "");
  for (const [keys, total] of [
    ["20", "39"],
    [" 20", "40"],
    [" k=3", "59"],
  ]) {
    await page.keyboard.type(keys);
    await expectAnswer(page, total);
    await expect(page.getByText("Read as")).toBeVisible();
  }
});

for (const [problem, text, value] of [
  ["knight", "3 2 0 0", "0.0625"],
  ["partition", "3 3\no o -\no - -\n- - -", "unsolvable"],
  ["lockers", "8 9", "17"],
  ["gap", "2 1\n1 5", "4"],
]) {
  test(`on ${problem}, the earlier answer is not shown beside a text that is still being read`, async ({ page }) => {
    const release = await holdBack(page, "worker_bg.wasm");
    await paste(page, problem, text);
    await expect(answer(page)).toHaveAttribute("data-state", "working");
    await expect(answer(page).locator(".value")).toHaveText("Working…");
    await expect(answer(page).locator(".aside")).toBeEmpty();
    release();
    await expectAnswer(page, value);
  });
}

test("the earlier verdict is not shown beside a text that is still being read", async ({ page }) => {
  await page.goto("#/lockers?coins=8,9&k=2&claim=17");
  await expect(page.getByTestId("verdict")).toHaveText("Right.");
  const placeOfBox = () => page.locator("#paste").evaluate((box) => box.getBoundingClientRect().top + scrollY);
  const placeBefore = await placeOfBox();
  const release = await holdBack(page, "worker_bg.wasm");
  await page.locator("#paste").fill("20 12 Output: 32");
  await expect(page.getByTestId("verdict")).toBeHidden();
  await expect(answer(page)).toHaveAttribute("data-state", "working");
  expect(await placeOfBox()).toBe(placeBefore);
  release();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong");
});

test("when the reading is stopped there is no answer, until a field is edited", async ({ page }) => {
  const release = await holdBack(page, "worker_bg.wasm");
  await page.goto("#/lockers?coins=8,9&k=2");
  await openTab(page, "Check an answer");
  await page.locator("#paste").fill("20 12");
  await press(page, "Stop");
  await expect(answer(page)).toHaveAttribute("data-state", "stopped");
  release();
  await field(page, "Locker 1").fill("9");
  await expectAnswer(page, "18");
});

test("the same text can be pasted again after the fields were changed", async ({ page }) => {
  await paste(page, "lockers", "8 9");
  await expectAnswer(page, "17");
  await field(page, "Locker 1").fill("9");
  await expect(page.getByText("Read as")).toBeHidden();
  await page.locator("#paste").fill("8 9");
  await expectAnswer(page, "17");
});

test("a file can be opened or dropped, in UTF-16 too", async ({ page }) => {
  await paste(page, "lockers", "");
  const buffer = Buffer.from("\ufefflocker\tcoins\r\n1\t8\r\n2\t9\r\n", "utf16le");
  await page.getByLabel("Open a text file").setInputFiles({ name: "lockers.txt", mimeType: "text/plain", buffer });
  await expectAnswer(page, "17");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["5 5"], "lockers.txt"));
    return transfer;
  });
  await page.locator("#paste").dispatchEvent("drop", { dataTransfer });
  await expectAnswer(page, "10");
});

test("a pasted link is read as the link that it is", async ({ page }) => {
  await paste(page, "lockers", "#/lockers?coins=1,000;11;&k=2");
  await expectAnswer(page, "1999");
});
