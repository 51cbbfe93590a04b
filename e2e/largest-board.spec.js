// The 1000×1000 board: stopping its work, finding one's way on it, and saving it.
import { expect, holdBack, openDataFiles, press, saved, test } from "./fixtures.js";

test("after Stop the legend says so, and the button that asked starts the work again", async ({ page }) => {
  const release = await holdBack(page, "worker_bg.wasm");
  await page.goto("#/knight?n=1000&k=1e12&r=500&c=500");
  await press(page, "Stop");
  await expect(page.getByTestId("legend")).toContainText("The work has stopped.");

  await page.goto("#/knight?n=8&k=4&r=0&c=0");
  await openDataFiles(page);
  await press(page, "Heatmap (CSV)");
  await page.locator(".menu-sheet").getByRole("button", { name: "Stop" }).click();
  release();
  expect(`${await saved(page, "Heatmap (CSV)")}`).toMatch(/^row,0,1/);
});

test("the reading, the zoom and the row numbers are in view, and zoom finds the inspected square", async ({ page }) => {
  await page.goto("#/knight?n=1000&k=3&r=500&c=500");
  await expect(page.getByTestId("board")).toHaveAttribute("data-state", "done");
  await expect(page.locator(".below")).toBeInViewport({ ratio: 1 });
  const frame = await page.getByTestId("board").boundingBox();
  expect((await page.locator(".down span").last().boundingBox()).x).toBeGreaterThan(frame.x);

  await press(page, "Inspect");
  await page.locator(".squares").click({ position: { x: 20, y: 20 } });
  for (let zooms = 0; zooms < 3; zooms++) await press(page, "Zoom in");
  const row = await page.locator(".cursor").evaluate((cursor) => cursor.style.getPropertyValue("--row"));
  await expect(page.getByTestId("recurrence")).toContainText(`The recurrence at (${row},`);
});

test("its PNG shows the heatmap, and its legend fits the picture", async ({ page }) => {
  await page.goto("#/knight?n=1000&k=1000&r=500&c=500");
  await expect(page.getByTestId("board")).toHaveAttribute("data-state", "done");
  await openDataFiles(page);
  const png = await saved(page, "Picture (PNG)");
  const { middle, rightEdge } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return {
      middle: [...context.getImageData(1000, 1160, 1, 1).data],
      rightEdge: [...new Set(context.getImageData(image.width - 20, 0, 20, image.height).data)],
    };
  }, png.toString("base64"));
  const [red, , blue] = middle;
  expect(blue).toBeGreaterThan(red + 50);
  expect(rightEdge).toEqual([255]);
});

test("while a PNG is drawn, the page says so", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.toBlob = () => {}));
  await page.goto("#/knight?n=8&k=3&r=0&c=0");
  await openDataFiles(page);
  await press(page, "Picture (PNG)");
  await expect(page.locator(".menu-sheet")).toContainText("Working…");
});
