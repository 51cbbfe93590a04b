// A first visit: what is painted before the page arrives, what it can do without, and what it fetches later.
import { gzipSync } from "node:zlib";

import { expect, expectAnswer, holdBack, openTab, press, test } from "./fixtures.js";

const FIRST_SCREENS = {
  knight: [".panel .drawing", /\d+\/\d+/],
  partition: ["[role=grid] [data-region]", /One solution.*Level/s],
  play: ["[data-testid=game]", /4 cells left/],
  lockers: ["[data-testid=answer][data-state=done]", /21/],
  gap: ["[data-testid=answer][data-state=done]", /17/],
};

const MOST_BYTES_FOR_THE_FIRST_ANSWER = 480_000;

const chooseLanguage = (page, name) => page.locator(".language select").selectOption({ label: name });

/** The text and the place of the tabs and the question. */
const framework = (page) =>
  page.locator("nav a, h1, .language span").evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [part.textContent, part.getAttribute("aria-current") === "page", ...[x, y, width, height].map(Math.round)];
    }),
  );

for (const [name, [selector, words]] of Object.entries(FIRST_SCREENS)) {
  test(`the first screen of ${name} is complete with no worker, translation or lesson`, async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto(`#/${name}`);
    await expect(page.locator(selector).first()).toBeVisible();
    await expect(page.locator("main")).toContainText(words);
    await expect(page.locator(".activity")).toHaveCount(0);
    expect(fetched.filter((url) => /worker(_bg)?\.(js|wasm)|words/.test(url))).toEqual([]);
  });
}

test("the first answer needs at most 480 KB, gzipped", { tag: "@size" }, async ({ page, host }) => {
  const sizes = new Map();
  const read = host.read;
  host.read = async (file) => {
    const body = await read(file);
    sizes.set(file, gzipSync(body, { level: 9 }).length);
    return body;
  };
  await page.goto("#/knight");
  await expectAnswer(page, "0.3234863281");

  expect([...sizes.keys()].join()).toContain("app_bg.wasm");
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  expect(total).toBeLessThanOrEqual(MOST_BYTES_FOR_THE_FIRST_ANSWER);
});

for (const [locale, width, height] of [
  ["en", 390, 844],
  ["hi", 390, 844],
  ["th", 1280, 800],
  ["en", 1920, 1080],
]) {
  test.describe(`in ${locale} at ${width}×${height}`, () => {
    test.use({ locale, viewport: { width, height } });

    for (const name of Object.keys(FIRST_SCREENS)) {
      test(`the header and question of ${name} come before the wasm, and stay put`, async ({ page }) => {
        const release = await holdBack(page, "app_bg.wasm");
        await page.goto(`#/${name}`, { waitUntil: "commit" });
        await expect(page.locator("#shell h1")).toBeVisible();
        const before = await framework(page);
        release();
        await expect(page.locator(".stage")).toBeVisible();
        expect(await framework(page)).toEqual(before);
      });
    }
  });
}

test.describe("without a connection", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a language that cannot be fetched says so, and comes when it is chosen again", async ({ page }) => {
    await page.route("**/words/hi.txt", (route) => route.abort(), { times: 1 });
    await page.goto("#/lockers");
    await chooseLanguage(page, "हिन्दी");
    await expect(page.getByText("That language could not be loaded")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator(".language select option:checked")).toHaveText("English");
    await chooseLanguage(page, "हिन्दी");
    await expect(page.locator("nav")).toContainText("लॉकर");
    await expect(page.locator(".notice")).toBeEmpty();
  });

  test("a lesson that cannot be fetched says so, and comes when it is tried again", async ({ page }) => {
    await page.route("**/worker_bg.wasm", (route) => route.abort(), { times: 1 });
    await page.goto("#/gap");
    await openTab(page, "Learn");
    await expect(page.getByText("could not be loaded")).toBeVisible();
    await press(page, "Try again");
    await expect(page.getByRole("heading", { name: "Guess the best split" })).toBeVisible();
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, lessons, other languages and the worker are there offline", async ({ page, host }) => {
    await page.goto("#/lockers");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    await page.reload();
    await openTab(page, "Learn");
    await press(page, /Code$/);
    await expect(page.locator(".slides code")).toContainText("def ");
    await chooseLanguage(page, "ไทย");
    await expect(page.locator(".slides h2").first()).toHaveText(/[ก-๙]/);
    await page.goto("#/knight?n=200&k=999999999993&r=106&c=142");
    await expectAnswer(page, "3.130322571e-263818847");
  });
});
