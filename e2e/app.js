// What every browser test shares: a host, a watch on the console and the network, and the user's gestures.
import { readFile } from "node:fs/promises";

import { test as base, expect } from "@playwright/test";

import { startHost } from "./host.js";

export { expect };

export const test = base.extend({
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  /** What a test expects in the console; anything else fails it, as does a request to another host. */
  expectedErrors: [/$^/, { option: true }],
  page: async ({ page, host, expectedErrors }, use) => {
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) && troubles.push(request.url()),
    );
    await use(page);
    expect(troubles.filter((trouble) => !expectedErrors.test(trouble))).toEqual([]);
  },
});

export const answer = (page) => page.getByTestId("answer");
export const cell = (page, row, col) => page.locator(`[data-cell="${row},${col}"]`);
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const openShare = (page) => press(page, "Share");
export const openPaste = (page) => openTab(page, "Check my solution");

export async function expectAnswer(page, value) {
  await expect(answer(page)).toHaveAttribute("data-value", value);
  await expect(answer(page)).toHaveAttribute("data-state", "done");
}

/** Keeps a file of the site from arriving until the function that is returned is called. */
export async function holdBack(page, file) {
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await page.route(`**/${file}`, (route) => isReleased.then(() => route.continue()));
  return release;
}

/** The screen positions of points on the board, given in cells from its top left corner. */
async function onBoard(page, points) {
  const squares = page.locator(".squares");
  await squares.scrollIntoViewIfNeeded();
  const box = await squares.boundingBox();
  const side = box.width / (await squares.evaluate((element) => getComputedStyle(element).getPropertyValue("--cols")));
  return points.map(([down, right]) => ({ x: box.x + right * side, y: box.y + down * side }));
}

export const middles = (cells) => cells.map(([row, col]) => [row + 0.5, col + 0.5]);

export async function drag(page, points) {
  const [first, ...rest] = await onBoard(page, points);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function swipe(page, points) {
  const [first, ...rest] = await onBoard(page, points);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of rest)
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function keys(page, sequence) {
  for (const key of sequence.split(" ")) await page.keyboard.press(key);
}

export async function saved(page, button) {
  const download = page.waitForEvent("download");
  await press(page, button);
  return readFile(await (await download).path());
}

/** Pastes `line` so many `times`, and then `end`. The text is made in the page. */
export function pasteLong(box, recipe) {
  return box.evaluate((element, source) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", source.line.repeat(source.times) + source.end);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, recipe);
}
