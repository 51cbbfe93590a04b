// What is drawn and saved, against what is computed.
import { answer, cell, expect, field, openDataFiles, press, saved, test } from "./fixtures.js";
import { heatmap, knightLink } from "./textbook.js";

const expectDrawn = (page) => expect(page.getByTestId("board")).toHaveAttribute("data-state", "done");
const lightness = ([red, green, blue]) => red + green + blue;

/** The canvas as rows of [red, green, blue, opacity]. */
function canvasPixels(page) {
  return page.locator(".squares canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixel = (row, col) => [...data.subarray(4 * (row * canvas.width + col)).subarray(0, 4)];
    return Array.from({ length: canvas.height }, (_, row) =>
      Array.from({ length: canvas.width }, (_, col) => pixel(row, col)),
    );
  });
}

/** The colours at the middles of a saved picture's cells. `board` is their box, in the picture's own units. */
function savedPixels(page, bytes, type, board, side) {
  const address = `data:${type};base64,${bytes.toString("base64")}`;
  return page.evaluate(
    async ({ address, board, side }) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const scale = image.width / 1000;
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
      context.drawImage(image, 0, 0);
      const middle = (start, index) => Math.floor(scale * (start + ((index + 0.5) * board.width) / side));
      const pixel = (row, col) => [...context.getImageData(middle(board.x, col), middle(board.y, row), 1, 1).data];
      return Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => pixel(row, col)));
    },
    { address, board, side },
  );
}

/** Each label must be its chance rounded once, and all must be of one form. */
async function expectTrueLabels(page, fields) {
  const chances = heatmap(fields).flat();
  const [greatest] = chances.toSorted((a, b) => b - a);
  const decimals = Math.max(1, -1 - Number(greatest.toExponential(1).split("e")[1]));
  const label = (chance) => {
    if (chance === 0) return "";
    if (decimals > 3) return chance.toExponential(1);
    if (chance === 1) return "100%";
    const percent = (100 * chance).toFixed(decimals);
    if (Number(percent) === 100) return `>${(100 - 10 ** -decimals).toFixed(decimals)}%`;
    return Number(percent) === 0 ? `<${(10 ** -decimals).toFixed(decimals)}%` : `${percent}%`;
  };
  await expect(page.getByRole("gridcell")).toHaveText(chances.map(label));
}

test("every label is its square's chance, from a link and after typing", async ({ page }) => {
  for (const view of ["position", "survival"]) {
    const fields = { n: 8, k: 4, r: 6, c: 4, view };
    await page.goto(knightLink(fields));
    await expectTrueLabels(page, fields);
    for (const k of [0, 1, 2, 3, 7, 12, 20, 30, 90]) {
      await field(page, "Moves K").fill(`${k}`);
      await expectTrueLabels(page, { ...fields, k });
    }
  }
});

test("after typing a size, the canvas and the saved files show what is computed", async ({ page }) => {
  const fields = { n: 40, k: 30, r: 6, c: 4 };
  await page.goto(knightLink({ ...fields, n: 8 }));
  await field(page, "Size N").fill("40");
  await expect(page.getByRole("application")).toBeVisible();
  await expect(answer(page)).toHaveAttribute("data-state", "done");
  await expectDrawn(page);
  const pixels = await canvasPixels(page);
  const chances = heatmap(fields);

  expect(pixels.flat().filter(([, , , opacity]) => opacity !== 255)).toEqual([]);
  const squares = chances.flat().map((chance, index) => ({ chance, shade: lightness(pixels.flat()[index]) }));
  const byChance = squares.filter(({ chance }) => chance > 0).sort((a, b) => a.chance - b.chance);
  // The likelier the darker, but for the ramp's rounding.
  expect(byChance.filter(({ shade }, index) => shade > byChance[index - 1]?.shade + 2)).toEqual([]);
  expect(byChance[0].shade - byChance.at(-1).shade).toBeGreaterThan(300);

  await openDataFiles(page);
  const svg = await saved(page, "Picture (SVG)");
  expect(`${svg}`).not.toContain("<image");
  const [, x, y, scale] = `${svg}`.match(/translate\(([\d.]+) ([\d.]+)\) scale\(([\d.]+)\)/).map(Number);
  const board = { x, y, width: 4000 * scale };
  const apartFromKnight = (rows) => rows.map((row, r) => row.filter((_, c) => Math.hypot(r - 6, c - 4) > 2));
  for (const [bytes, type] of [
    [svg, "image/svg+xml"],
    [await saved(page, "Picture (PNG)"), "image/png"],
  ]) {
    expect(apartFromKnight(await savedPixels(page, bytes, type, board, 40))).toEqual(apartFromKnight(pixels));
  }
  const lines = `${await saved(page, "Heatmap (CSV)")}`.trim().split("\n").slice(1);
  const tenDigits = (chance) => Number(chance.toPrecision(10));
  expect(lines.map((line) => line.split(",").slice(1).map(Number))).toEqual(chances.map((row) => row.map(tenDigits)));
});

test("after Random on a large grid, every cell of the solution has its region's colour", async ({ page }) => {
  await page.goto("#/partition?n=60");
  await expect(async () => {
    await press(page, "Random");
    await expect(answer(page)).toHaveAttribute("data-value", "solved", { timeout: 5000 });
  }).toPass();
  const regions = JSON.parse(
    (await page.getByTestId("regions").textContent()).replaceAll("(", "[").replaceAll(")", "]"),
  );
  const pixels = await canvasPixels(page);
  for (const region of regions) {
    const colours = new Set(region.map(([row, col]) => `${pixels[row][col]}`));
    expect([...colours]).toEqual([expect.not.stringMatching(/,0$/)]);
  }
});

test("a square that reads 0 is not dark, and where squares share a colour the legend says so", async ({ page }) => {
  await page.goto("#/knight?n=100&k=1e12&r=50&c=50");
  await expect(page.getByTestId("legend")).toContainText("e-");
  const pixels = await canvasPixels(page);
  expect(lightness(pixels[50][51]) - lightness(pixels[50][52])).toBeGreaterThan(300);

  await page.goto("#/knight?n=200&k=50&r=50&c=50");
  await expect(page.getByTestId("legend")).toContainText("neighbouring squares share a colour");
  await press(page, "Zoom in");
  await expect(page.getByTestId("legend")).not.toContainText("neighbouring squares share a colour");
});

test("every line of holes shows on a board with more squares than pixels", async ({ page }) => {
  const rows = Array.from({ length: 20 }, (_, line) => 13 + 47 * line);
  const holes = rows.flatMap((row) => Array.from({ length: 40 }, (_, col) => [row, 900 + col])).join(";");
  await page.goto(`#/knight?n=1000&k=2&r=0&c=0&holes=${holes}`);
  await expectDrawn(page);
  const canvas = page.locator(".squares canvas");
  expect(await canvas.evaluate((canvas) => canvas.width <= canvas.clientWidth)).toBe(true);
  const column = await canvas.evaluate((canvas) => [
    ...canvas.getContext("2d").getImageData(0.92 * canvas.width, 0, 1, canvas.height).data,
  ]);
  const reds = column.filter((_, index) => index % 4 === 0);
  expect(reds.filter((red) => red < reds[0] - 40)).toHaveLength(20);
});

test("a picture and a table saved part of the way say which move they show", async ({ page }) => {
  await page.goto("#/knight?n=8&k=30&r=0&c=0&step=2");
  await openDataFiles(page);
  expect(`${await saved(page, "Picture (SVG)")}`).toContain("Probability of being on the board after 2 moves: 0.1875<");
  const download = page.waitForEvent("download");
  await press(page, "Heatmap (CSV)");
  expect((await download).suggestedFilename()).toBe("knight-position-move-2.csv");
});

test("captions say only what is so", async ({ page }) => {
  await page.goto("#/knight?n=8&k=30&r=9&c=0");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("after 0 moves")).toBeHidden();

  await page.goto("#/knight?n=8&k=3&r=0&c=0&holes=4,4");
  await press(page, "Inspect");
  await cell(page, 4, 4).click();
  await expect(page.getByTestId("recurrence")).toContainText(/\(4,4\).*This is a hole/);

  await page.goto("#/gap?values=2000000000,2000000000,1&k=1&claim=999999978");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong");
  await expect(page.getByRole("button", { name: "Set this modulus" })).toBeHidden();
});

test("a saved reply has the page's answer, even beside an unreadable claim", async ({ page }) => {
  await page.goto("#/knight?n=3&k=2&r=0&c=0&claim=x");
  await openDataFiles(page);
  expect(JSON.parse(await saved(page, "Answer (JSON)"))).toMatchObject({ probability: "0.0625" });
});

test("a preview without digits stands in until a large map is ready", async ({ page }) => {
  const [board, legend] = [page.getByTestId("board"), page.getByTestId("legend")];
  await page.goto("#/knight?n=1000&k=2000000&r=300&c=420");
  await expect(board).toHaveAttribute("data-state", "preview");
  await expect(legend).toHaveText(/^This is a rough preview\D*$/);
  await board.hover();
  await expect(page.getByTestId("reading")).toHaveText(/^[^:]*\d[^:]*$/);

  await page.goto("#/knight?n=300&k=5000&r=100&c=120");
  await expectDrawn(page);
  await expect(legend).toContainText("after 5,000 moves");

  await page.goto("#/knight?n=1000&k=2000000&r=300&c=420&holes=5,5");
  await expect(board).toHaveAttribute("data-state", "working");
  await expect(legend).not.toContainText("preview");
});
