import AxeBuilder from "@axe-core/playwright";
import { cell, choose, drag, expect, game, keys, middles, press, swipe, test, touch } from "./fixtures.js";

// Its one solution is AABBB, ACCBD, AECBD, AECCD, EEEDD.
const PUZZLE = "#/play?marks=0,1;0,2;1,1;1,4;2,1";
const STROKES = [
  [
    [0, 1],
    [0, 0],
    [3, 0],
  ],
  [
    [0, 2],
    [0, 4],
    [0, 3],
    [2, 3],
  ],
  [
    [1, 1],
    [1, 2],
    [3, 2],
    [3, 3],
  ],
  [
    [1, 4],
    [4, 4],
    [4, 3],
  ],
  [
    [2, 1],
    [4, 1],
    [4, 0],
    [4, 2],
  ],
].map(middles);

const expectWon = (page) => expect(game(page)).toHaveAttribute("data-state", "won");
const hint = (page) => page.getByTestId("hint");
const spoken = (page) => page.locator(".hint").getByRole("status");

/** The count stands in the mark's reading, and in its badge. */
async function expectCount(page, row, col, count) {
  await expect(cell(page, row, col)).toHaveAccessibleName(new RegExp(`mark ., ${count}`));
  const letter = (await cell(page, row, col).getAttribute("aria-label")).match(/mark (.)/)[1];
  await expect(page.getByRole("grid").locator(".badge", { hasText: letter })).toHaveText(letter + count);
}

/** Where each part of the page lies, however far it is scrolled. */
const boxes = (page) =>
  page
    .locator("h1, .puzzle-title, .levels, .squares, .remark-box, .actions, .actions .menu, .record")
    .evaluateAll((parts) =>
      parts.map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x, y + scrollY, width, height].map(Math.round);
      }),
    );

test("played to the end by mouse, with a reload in the middle", async ({ page }) => {
  await page.goto(PUZZLE);
  await expect(page.locator("[data-region]")).toHaveCount(5);
  for (const stroke of STROKES.slice(0, 2)) await drag(page, stroke);
  await expectCount(page, 0, 1, "5/5");
  await page.reload();
  await expect(game(page)).toContainText("12 cells left");
  for (const stroke of STROKES.slice(2)) await drag(page, stroke);
  await expectWon(page);
  await expect(page).toHaveURL(new RegExp(`${PUZZLE.slice(7)}$`));
  await press(page, "Undo");
  await expect(game(page)).toContainText("4 cells left");
  await choose(page, "Restart");
  await expect(game(page)).toContainText("20 cells left");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("played to the end by touch, without scrolling the page", async ({ page }) => {
    await page.goto(PUZZLE);
    for (const stroke of STROKES) await swipe(page, stroke);
    await expectWon(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the tap that follows a quick stroke is heard", async ({ page }) => {
    await page.goto(PUZZLE);
    // prettier-ignore
    await swipe(page, middles([[0, 1], [0, 0], [1, 0], [2, 0], [3, 0]]));
    await expect(game(page)).toContainText("16 cells left");
    await page.getByRole("button", { name: "Undo", exact: true }).tap();
    await expect(game(page)).toContainText("20 cells left");
  });

  test("two fingers zoom the page, and draw nothing", async ({ page }) => {
    await page.goto(PUZZLE);
    const first = [2.5, 1.5];
    const spreading = [2.5, 3, 3.5, 4, 4.5].map((right) => [first, [2.5, right]]);
    await touch(page, [[first], ...spreading]);
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
    await expect(game(page)).toContainText("20 cells left");
  });
});

test("played to the end by keyboard", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.getByRole("button", { name: "Today’s puzzle" }).focus();
  await keys(page, "Tab");
  await expect(page.getByRole("grid")).toBeFocused();
  // Capitals drag, with Shift.
  const moves = "rLDDD uuurrRRlDD ullRDDR uurDDDL lluuDDLrR".replaceAll(" ", "");
  const arrows = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
  await keys(page, [...moves].map((move) => arrows[move] ?? `Shift+${arrows[move.toLowerCase()]}`).join(" "));
  await expectWon(page);
  await keys(page, "Control+z");
  await expect(game(page)).toContainText("1 cell left");
});

test("borders alone win, and with several solutions any will do", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,1");
  await choose(page, "Borders");
  await drag(page, [
    [1, 0.05],
    [1, 1.95],
  ]);
  await expectWon(page);
  await press(page, "Undo");
  await expect(game(page)).toContainText("2 cells left");
  await drag(page, [
    [0.05, 1],
    [1.95, 1],
  ]);
  await expectWon(page);
});

test("a broken rule is named, a hint finds the mistake, and erasing works", async ({ page }) => {
  await page.goto(PUZZLE);
  await drag(
    page,
    middles([
      [1, 4],
      [4, 4],
      [4, 1],
    ]),
  );
  await expect(hint(page)).toHaveText("The region with ✕ has 7 cells, but it must have 5.");
  await press(page, "Hint");
  await expect(hint(page)).toContainText("Remove everything that has a ✕.");
  await expect(page.getByRole("gridcell", { name: "✕" })).toHaveCount(2);
  await expect(spoken(page)).toContainText("Remove what is highlighted: (4,1) (4,2).");
  await press(page, "Remove it");
  await expectCount(page, 1, 4, "5/5");
  await choose(page, "Erase");
  await drag(
    page,
    middles([
      [4, 3],
      [4, 4],
    ]),
  );
  await expectCount(page, 1, 4, "3/5");
});

test("hints alone finish a generated puzzle, in three stages each", async ({ page }) => {
  await page.goto("#/play?n=4&level=medium&seed=3");
  for (let left = 12; left > 0; left--) {
    await expect(game(page)).toContainText(`${left} cell`);
    await press(page, "Hint");
    await expect(hint(page)).toContainText("Look at");
    await press(page, "Why?");
    await expect(hint(page)).toContainText("★");
    await expect(hint(page)).not.toContainText("(");
    const place = await page.getByRole("gridcell", { name: "★" }).getAttribute("data-cell");
    await expect(spoken(page)).toContainText(`(${place})`);
    await press(page, "Do this step");
  }
  await expectWon(page);
});

test("where no deduction applies, the hint offers to reveal a cell", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,1");
  await press(page, "Hint");
  await press(page, "Show one cell");
  await expect(game(page)).toContainText("1 cell left");
});

test("watching it solve and showing the solution leave the game alone", async ({ page }) => {
  await page.goto(PUZZLE);
  await choose(page, "Watch the steps");
  await press(page, "Pause");
  await page.getByRole("slider").fill("1");
  await expect(hint(page)).toHaveText("Region A needs more cells, and it can grow only into ★.");
  await choose(page, "Show solution");
  await expect(page.locator("[data-region]")).toHaveCount(25);
  await choose(page, "Watch the steps");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await press(page, "Back to my game");
  await expect(page.locator("[data-region]")).toHaveCount(5);
});

test("the panel shows the same game as the board, and a shown solution is no win", async ({ page }) => {
  await page.goto(PUZZLE);
  await choose(page, "Show solution");
  await expectCount(page, 0, 1, "5/5");
  await expect(game(page)).toContainText("0 cells left");
  await expect(game(page)).toHaveAttribute("data-state", "playing");
  await press(page, "Back to my game");
  await expectCount(page, 0, 1, "1/5");
  await expect(game(page)).toContainText("20 cells left");
});

test("a click with Paint picks up a region that borders fence in", async ({ page }) => {
  await page.goto("#/play?marks=0,0;1,0;2,0");
  await choose(page, "Borders");
  await drag(page, [
    [2, 0.05],
    [2, 2.95],
  ]);
  await choose(page, "Paint");
  await drag(page, middles([[2, 2]]));
  await expectCount(page, 2, 0, "3/3");
  await drag(page, middles([[1, 2]]));
  await expect(cell(page, 1, 2)).toHaveAttribute("data-region", "2");
});

test("the hint's button keeps the focus through the last move", async ({ page }) => {
  const button = page.locator(".actions .main button");
  await page.goto("#/play?marks=0,0;1,0");
  await button.focus();
  for (const label of ["Hint", "Why?", "Do this step", "Hint", "Why?", "Do this step"]) {
    await expect(button).toHaveText(label);
    await keys(page, "Enter");
  }
  await expectWon(page);
  await expect(button).toBeFocused();
  await expect(button).toHaveText("Next");
});

test("the menu closes on a choice, and gives the focus back", async ({ page }) => {
  await page.goto(PUZZLE);
  await press(page, "More");
  await page.getByLabel("Size", { exact: true }).selectOption("6 × 6");
  await page.getByRole("button", { name: "New puzzle" }).press("Enter");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(page.getByRole("button", { name: "More" })).toBeFocused();
  await expect(page.getByRole("button", { name: "New puzzle" })).toBeHidden();
});

test("of many stored games a hundred stay, and other sites' data is left alone", async ({ page }) => {
  await page.goto(PUZZLE);
  await page.evaluate(() => {
    localStorage.setItem("game#/other", "theirs");
    for (let number = 0; number < 120; number++) localStorage.setItem(`knightfold/1/game#/play?marks=${number}`, "");
  });
  await drag(page, STROKES[0]);
  await expect(game(page)).toContainText("16 cells left");
  const stored = await page.evaluate(() => Object.keys(localStorage));
  expect(stored.filter((key) => key.startsWith("knightfold/1/game#"))).toHaveLength(100);
  expect(stored).toContain("game#/other");
});

test("a seed gives the puzzle that it gives natively", async ({ page }) => {
  await page.goto("#/play?n=7&level=hard&seed=1");
  // The same puzzle is pinned in tests/api.rs.
  await expect(page).toHaveURL(/marks=0,0;0,6;1,0;2,6;3,1;3,2;5,6&walls=/);
  await press(page, "More");
  await page.getByLabel("Size", { exact: true }).selectOption("6 × 6");
  await press(page, "New puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await press(page, "Hint");
  const address = page.url();
  await page.goto("about:blank");
  await page.goto("#/play");
  await expect(page).toHaveURL(address);
});

test("a seed of a style gives the puzzle that it gives natively", async ({ page }) => {
  await page.goto("#/play?n=6&level=medium&style=holes&seed=4");
  await expect(page).toHaveURL(/marks=0,0;1,5;2,2;2,5;3,4;5,1;5,5&/);
  await page.goto("#/play?n=7&level=hard&style=walls&seed=4");
  await expect(page).toHaveURL(/marks=0,1;1,4;2,0;2,3;3,4;5,3;5,6&/);
});

test("two tabs keep each other's moves", async ({ page, context }) => {
  const [same, other] = [await context.newPage(), await context.newPage()];
  await Promise.all([page.goto(PUZZLE), same.goto(PUZZLE), other.goto("#/play?marks=0,0;1,1")]);
  await expect(game(same)).toContainText("20 cells left");
  await drag(page, STROKES[0]);
  await drag(
    other,
    middles([
      [0, 0],
      [0, 1],
    ]),
  );
  await expect(game(same)).toContainText("16 cells left");
  await drag(same, STROKES[1]);
  await Promise.all([page.reload(), other.reload()]);
  await expect(game(page)).toContainText("12 cells left");
  await expect(game(other)).toContainText("1 cell left");
});

for (const [trouble, script] of [
  [
    "full",
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  ],
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
]) {
  test(`with storage ${trouble}, play goes on and says so`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(PUZZLE);
    await drag(page, STROKES[0]);
    await expect(page.getByText("could not save")).toBeVisible();
    await expect(game(page)).toContainText("16 cells left");
  });
}

test("a damaged save is reported, and play goes on", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.getItem = () => "1|9,9|<b>"));
  await page.goto(PUZZLE);
  await expect(page.getByText("was damaged")).toBeVisible();
  await drag(page, STROKES[0]);
  await expect(game(page)).toContainText("16 cells left");
});

test("paper gets the rule and the grid, and no controls", async ({ page }) => {
  await page.goto(PUZZLE);
  await drag(page, STROKES[0]);
  await choose(page, "Borders");
  await drag(page, [
    [1, 3.05],
    [1, 4.95],
  ]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid").locator("text:visible")).toHaveText(["A", "B", "C", "D", "E"]);
  await expect(page.locator(".borders")).toBeHidden();
  await expect(cell(page, 0, 0)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Give each mark")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("each tool says how it is used, and no button is louder than the board", async ({ page }) => {
  await page.goto(PUZZLE);
  const background = (name) =>
    page.getByRole("button", { name, exact: true }).evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await background("Hint")).toBe(await background("More"));
  for (const [tool, use] of [
    ["Borders", "Drag along the lines"],
    ["Erase", "Drag over paint or borders"],
    ["Paint", "Drag from a mark"],
  ]) {
    await choose(page, tool);
    await expect(page.getByText(use)).toBeVisible();
  }
});

test("a count lies within its badge, however long it is", async ({ page }) => {
  for (const link of [PUZZLE, "#/play?n=10&level=easy&seed=1", "#/play?rows=15&cols=15&marks=7,7"]) {
    await page.goto("about:blank");
    await page.goto(link);
    await choose(page, "Show solution");
    await expect(game(page)).toContainText(/^0 cells/);
    const spare = await page
      .locator(".squares .badge")
      .evaluateAll((badges) =>
        badges.map(
          (badge) => badge.querySelector("circle").getBBox().width - badge.querySelector(".work").getBBox().width,
        ),
      );
    expect(Math.min(...spare)).toBeGreaterThan(0);
  }
});

for (const [width, height] of [
  [360, 740],
  [390, 844],
  [1280, 800],
]) {
  test(`at ${width}×${height} nothing moves for a slip, a hint, a replay or the win`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(PUZZLE);
    await expect(game(page)).toContainText("20 cells left");
    const before = await boxes(page);
    const expectStill = async (words) => {
      await expect(page.locator("main")).toContainText(words);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await boxes(page)).toEqual(before);
    };

    await drag(
      page,
      middles([
        [1, 4],
        [4, 4],
        [4, 1],
      ]),
    );
    await expectStill("has 7 cells");
    for (const [button, words] of [
      ["Hint", "Remove everything that has"],
      ["Restart", "20 cells left"],
      ["Hint", "Look at"],
      ["Why?", "can grow only into"],
      ["Try a guess", "trying a guess"],
      ["Drop", "Drag from a mark"],
      ["Show solution", "Back to my game"],
      ["Back to my game", "20 cells left"],
    ]) {
      await (["Restart", "Show solution"].includes(button) ? choose : press)(page, button);
      await expectStill(words);
    }
    for (const stroke of STROKES) await drag(page, stroke);
    await expectStill("Solved");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

for (const locale of ["en", "hi", "th"]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ viewport: { width: 390, height: 844 }, locale });

    test("the rule, the board and the buttons share the first screen, at every size", async ({ page }) => {
      for (const style of ["", "&style=holes"]) {
        for (let side = 4; side <= 10; side++) {
          await page.goto(`#/play?n=${side}&level=easy&seed=1${style}`);
          await expect(page.getByRole("gridcell")).toHaveCount(side * side);
          await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
          await expect(page.locator(".rule-text")).toBeInViewport({ ratio: 1 });
          await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
        }
      }
    });

    test("every reason of a hard puzzle fits the room that is kept for it", async ({ page }) => {
      await page.goto("#/play?n=7&level=hard&seed=20");
      await expect(page.getByRole("gridcell")).toHaveCount(49);
      const before = await boxes(page);
      await page.locator(".actions .menu > button").click();
      await page.locator(".pairs button").nth(3).click();
      for (let step = 1; step <= 42; step++) {
        await page.getByRole("slider").fill(String(step));
        await expect(game(page)).toContainText(String(42 - step));
        expect(await boxes(page)).toEqual(before);
      }
    });
  });
}

test("on a projector the board takes most of the height", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(PUZZLE);
  expect((await page.getByRole("grid").boundingBox()).height).toBeGreaterThan(0.6 * 1080);
});

test("the buttons stay under the finger while a puzzle is made", async ({ page }) => {
  const button = page.getByRole("button", { name: "More" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#/play?n=5&style=walls&seed=1");
  await expect(game(page)).toBeVisible();
  const before = await button.boundingBox();
  // A worker that never answers keeps the page waiting.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await choose(page, "New puzzle");
  await expect(page.getByText("Making a puzzle")).toBeVisible();
  expect(Math.abs((await button.boundingBox()).y - before.y)).toBeLessThan(before.height / 4);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a hint, a replay and a mistake break no rule of axe, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(PUZZLE);
    const expectSound = async (words) => {
      await expect(page.locator(".hint")).toContainText(words);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    };
    await press(page, "Hint");
    await press(page, "Why?");
    await expectSound("★");
    await choose(page, "Show solution");
    await expectSound("does not change your own game");
    await press(page, "Back to my game");
    await drag(
      page,
      middles([
        [1, 4],
        [4, 4],
        [4, 1],
      ]),
    );
    await expectSound("✕");
  });
}
