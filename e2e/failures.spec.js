import { answer, expect, expectAnswer, field, press, test } from "./fixtures.js";

const PUZZLE = "#/partition?marks=0,0;1,1";

const replacing = (read, name, body) => async (file) => (file.endsWith(name) ? body : read(file));

test.describe("when the worker fails", () => {
  test.use({ expectedErrors: /404|unreachable|WebAssembly|importScripts/ });

  for (const [trouble, broken, body] of [
    ["to load", "start-worker.js", null],
    ["to compile", "worker_bg.wasm", "no wasm"],
    // A panic and a failed allocation both end in this trap.
    [
      "in the middle of a job",
      "start-worker.js",
      "onmessage = () => { throw new WebAssembly.RuntimeError('unreachable'); }; postMessage(true);",
    ],
  ]) {
    test(`${trouble}, the page says so, keeps the input, and the next request works`, async ({ page, host }) => {
      const read = host.read;
      host.read = replacing(read, broken, body);
      await page.goto(PUZZLE);
      await expect(answer(page)).toContainText("The solver could not be loaded");
      await expect(page.getByText("The solver could not be loaded")).toHaveCount(1);
      await expect(field(page, "Size")).toHaveValue("2");
      host.read = read;
      await press(page, "Try again");
      await expectAnswer(page, "solved");
    });
  }
});

test.describe("after Stop, the same button starts the work again", () => {
  /** While jobs are lost, the worker stays busy with them for ever. */
  const loseJobs = (page, areLost) =>
    page.evaluate((areLost) => {
      window.post ??= Worker.prototype.postMessage;
      Worker.prototype.postMessage = areLost ? () => {} : window.post;
    }, areLost);

  for (const [button, address, ready, result] of [
    ["Make unique", "#/partition?marks=0,1;1,1;1,2;2,0;2,2", "differ between the solutions", "One solution"],
    ["Hint", "#/play?n=6&level=medium&seed=1", "cells left", "Look at"],
  ]) {
    test(`for ${button}`, async ({ page }) => {
      await page.goto(address);
      await expect(page.getByRole("main")).toContainText(ready);
      await expect(page.locator(".busy")).toHaveCount(0);
      await loseJobs(page, true);
      await press(page, button);
      await press(page, "Stop");
      await loseJobs(page, false);
      await press(page, button);
      await expect(page.getByRole("main")).toContainText(result);
    });
  }
});

test("without WebAssembly there is a message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(page.getByText("It needs JavaScript and WebAssembly")).toBeVisible({ timeout: 10_000 });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, expectedErrors: /script/i });

  test("there is a message", async ({ page }) => {
    await page.goto("");
    await expect(page.getByText("It needs JavaScript and WebAssembly")).toBeVisible({ timeout: 10_000 });
  });
});

test("text from a link is never markup", async ({ page }) => {
  const markup = "<img src=x id=bad>";
  for (const [address, place] of [
    [`knight?n=${markup}&view=${markup}`, ".lead"],
    [`lockers?coins=${markup};`, ".lead"],
    [`play?marks=${markup}`, ".stage"],
    [`gap?values=${markup};&k=1`, ".lead"],
  ]) {
    await page.goto(`#/${address}`);
    await expect(page.locator(place)).toContainText("<img");
    await expect(page.locator("#bad")).toHaveCount(0);
  }
  await page.goto("#/<b>nowhere");
  await expect(page.getByText("does not match any page")).toBeVisible();
});

test("a thousand edits do not grow memory without bound", async ({ page }) => {
  await page.goto("#/knight?n=5&k=4&r=0&c=0");
  const devtools = await page.context().newCDPSession(page);
  const afterEdits = async (count) => {
    const wasm = await field(page, "Moves K").evaluate(async (input, count) => {
      for (let edit = 0; edit < count; edit++) {
        input.value = 10 + (edit % 50);
        input.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
      const app = await import(document.querySelector("[rel=modulepreload][href$='/app.js']").href);
      return (await app.default()).memory.buffer.byteLength;
    }, count);
    await devtools.send("HeapProfiler.collectGarbage");
    return wasm + (await devtools.send("Runtime.getHeapUsage")).usedSize;
  };
  const warm = await afterEdits(200);
  expect((await afterEdits(1000)) - warm).toBeLessThan(1_000_000);
});
