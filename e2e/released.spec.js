// Holds this build to the links that each release opened and the data that it stored.
// tests/released/<commit>/ is recorded from that release's own site, and never edited.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { answer, expect, expectAnswer, test } from "./fixtures.js";

const RELEASES = join(import.meta.dirname, "../tests/released");
const BLANK = '<link rel="icon" href="icon.svg">';

/** Each cell's region in reading order, with a dot where it has none. */
const regionsShown = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.dataset.region ?? ".").join(""));

const address = (page) => page.evaluate(() => location.hash);

/** Fills the browser's storage from a page that runs none of the app. */
async function restore(page, stored) {
  await page.route("**/blank.html", (route) => route.fulfill({ contentType: "text/html", body: BLANK }));
  await page.goto("blank.html");
  await page.evaluate(async ({ local, session, database }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(database.store);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(database.store, "readwrite");
    for (const [key, value] of Object.entries(database.values)) {
      transaction.objectStore(database.store).put(value, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, stored);
}

for (const release of readdirSync(RELEASES)) {
  const read = (file) => JSON.parse(readFileSync(join(RELEASES, release, file), "utf8"));

  test(`the solvers' links of ${release} give their answers`, async ({ page }) => {
    for (const { link, state, value } of read("links.json").solvers) {
      await page.goto("about:blank");
      await page.goto(link);
      await expect(answer(page), link).toHaveAttribute("data-state", state);
      await expect.poll(() => answer(page).getAttribute("data-value"), link).toBe(value);
    }
  });

  test(`the play links of ${release} give their puzzles`, async ({ page }) => {
    for (const { link, becomes, regions } of read("links.json").play) {
      await page.goto("about:blank");
      await page.goto(link);
      await expect.poll(() => address(page), link).toBe(becomes);
      await expect.poll(() => regionsShown(page), link).toBe(regions);
    }
  });

  test(`what ${release} stored opens whole`, async ({ page }) => {
    const { stored, language, lastGame, longValue, otherPage = longValue } = read("stored.json");
    await restore(page, stored);

    await page.goto("#/play");
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect.poll(() => address(page)).toBe(lastGame.link);
    await expect.poll(() => regionsShown(page)).toBe(lastGame.regions);

    await page.goto(otherPage.link);
    await expectAnswer(page, otherPage.value);
    await page.goto(longValue.link);
    await expectAnswer(page, longValue.value);
  });
}
