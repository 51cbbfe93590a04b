import { answer, cell, expect, expectAnswer, field, openPaste, press, test } from "./fixtures.js";

async function paste(page, problem, text) {
  await page.goto(`#/${problem}`);
  await openPaste(page);
  await page.locator("#paste").fill(text);
}

const verdict = (page) => page.getByTestId("verdict");
const cases = (page) => page.getByTestId("cases").getByRole("button");

const WHOLE_PAGE = `17. Staying on the board
Medium
A knight makes k random moves on a board of n rows, and the top left cell is (0, 0).

Example 1:
Input: n = 3, k = 2, row = 0, column = 0
Output: 0.06250
Explanation: Only 2 of its 8 first moves stay on the board.

Example 2:
Input: n = 4, k = 1, row = 1, column = 2
Output: 0.50000

Constraints:
1 <= n <= 25`;

test("a whole page gives its examples, each a click from its picture", async ({ page }) => {
  await paste(page, "knight", WHOLE_PAGE);
  await expectAnswer(page, "0.0625");
  await expect(cases(page)).toHaveText([/^Case 1 Right.*3×3/, /^Case 2 Right.*4×4/]);

  await cases(page).nth(1).click();
  await expectAnswer(page, "0.5");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/the knight starts here/);
  await expect(cases(page).nth(1)).toHaveAttribute("aria-current", "true");

  await field(page, "Moves K").fill("5");
  await expect(page.locator(".cases [aria-current]")).toHaveCount(0);
});

test("a judge's panel has its output checked, with the judge's modulus", async ({ page }) => {
  const panel = "Wrong Answer\n3 / 40 testcases passed\nInput\n[100000]\n100000\nOutput\n705082704\nExpected\n49965";
  await paste(page, "lockers", panel);
  await expectAnswer(page, "49965");
  await expect(field(page, "Modulus")).toHaveValue("1000000007");
  await expect(verdict(page)).toContainText("32-bit");
});

test("of a sample's cases, the smallest wrong one comes first and is shown", async ({ page }) => {
  await paste(page, "gap", "Sample Input\n3\n2 1\n1 5\n4 1\n1 2 3 4\n3 2\n1 1 9\nSample Output\n4\n7\n7");
  await expect(cases(page)).toHaveText([/^Case 3 Wrong.*Answer: 9. Yours: 7/, /^Case 2 Wrong/, /^Case 1 Right/]);
  await expectAnswer(page, "9");
  await expect(verdict(page)).toContainText("only the k smallest");
});

test("an answer that is right under another reading is not called wrong", async ({ page }) => {
  await paste(page, "knight", "3 1 1 2");
  await expectAnswer(page, "0.25");
  await field(page, "Your answer").fill("0.0625");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "otherwise");
  await expect(verdict(page)).not.toContainText("Wrong");

  await verdict(page)
    .getByRole("button", { name: /counting from 1.*0\.0625/ })
    .click();
  await expectAnswer(page, "0.0625");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "right");
});

test("a likely other reading of a list shows its answer", async ({ page }) => {
  await paste(page, "lockers", "6 1 8\n3");
  await expectAnswer(page, "15");
  await page.getByRole("button", { name: /Read the last number as k.*Answer: 21/ }).click();
  await expectAnswer(page, "21");
});

test("grouped digits in a list field are not split in silence", async ({ page }) => {
  await page.goto("#/gap?values=1,5&k=1");
  await field(page, "Values").fill("1,000 2,500");
  await expectAnswer(page, "1500");
  await field(page, "Values").fill("1,500 2,500");
  await expect(answer(page)).toHaveAttribute("data-state", "error");
  await expect(field(page, "Values")).toHaveAccessibleDescription(/“1,500” may be one number or several/);
});

test("a number that no mistake explains leads on to small cases", async ({ page }) => {
  await page.goto("#/knight?n=8&k=6&r=2&c=4&claim=1.7");
  await expect(verdict(page)).toContainText("above 1");
  await press(page, "3×3 board, 1 move from row 0, column 0");
  await expectAnswer(page, "0.25");
});
