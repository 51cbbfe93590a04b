// What every browser test shares: a host, a watch on the console and the network, and the user's gestures.
import { readFile } from "node:fs/promises";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { startHost } from "./host.js";

export { expect };

const FRAME_SECONDS = 0.016;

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
export const slide = (page) => page.getByTestId("slide");
export const feedback = (page) => page.getByTestId("feedback");
export const game = (page) => page.getByTestId("game");
export const cell = (page, row, col) => page.locator(`[data-cell="${row},${col}"]`);
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const openShare = (page) => press(page, "Share");
export const openPaste = (page) => openTab(page, "Check an answer");

/** Presses a button in a game's menu. */
export async function choose(page, name) {
  await press(page, "More");
  await press(page, name);
}

export async function openDataFiles(page) {
  await openShare(page);
  await unfold(page, "Data files");
}

export async function expectAnswer(page, value) {
  await expect(answer(page)).toHaveAttribute("data-value", value);
  await expect(answer(page)).toHaveAttribute("data-state", "done");
}

export async function expectNoAxeViolations(page, state, part = "html") {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } },
  });
  const { violations } = await axe.include(part).analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(found, state).toEqual([]);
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

/**
 * Each frame lists where the fingers are. The frames are stamped as a quick hand's, since a browser tells a flick from
 * a drag by its speed, and that must not depend on how busy the machine is.
 */
export async function touch(page, frames) {
  const devtools = await page.context().newCDPSession(page);
  const places = [];
  for (const frame of frames) places.push(await onBoard(page, frame));

  let timestamp = Date.now() / 1000;
  let fingers = 0;
  for (const touchPoints of places) {
    const type = touchPoints.length > fingers ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    fingers = touchPoints.length;
    timestamp += FRAME_SECONDS;
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
}

export function swipe(page, points) {
  const frames = points.map((point) => [point]);
  return touch(page, frames);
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
