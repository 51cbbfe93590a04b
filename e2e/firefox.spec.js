// Playwright drives only its own build of Firefox, so the system's is driven through Puppeteer.
import { join } from "node:path";

import puppeteer from "puppeteer-core";

import { PROGRAMS } from "./code-fixtures.js";
import { expect, test } from "./fixtures.js";

const launch = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 800 },
  });

test("the main flows pass in Firefox", async ({ host }) => {
  const browser = await launch();
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    const expectShown = (selector) => expect(page.waitForSelector(selector)).resolves.toBeTruthy();
    const expectValue = (value) => expectShown(`[data-testid=answer][data-value="${value}"]`);
    const middle = async (cell) => {
      const box = await (await page.waitForSelector(`[data-cell="${cell}"]`)).boundingBox();
      return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    };
    const drag = async (from, to) => {
      await page.mouse.move(...(await middle(from)));
      await page.mouse.down();
      await page.mouse.move(...(await middle(to)));
      await page.mouse.up();
    };

    await page.goto(`${host.url}#/knight?n=3&k=2&r=1&c=1`);
    await expectValue("0");
    await drag("1,1", "0,0");
    await expectValue("0.0625");
    await page.goto(`${host.url}#/knight?n=200&k=999999999993&r=106&c=142`);
    await expectValue("3.130322571e-263818847");
    await expectShown("canvas");

    await page.goto(`${host.url}#/partition?n=3&marks=0,0;0,1`);
    await expectShown("[data-state=incomplete]");
    await drag("1,0", "1,0");
    await expectValue("unsolvable");
    await drag("1,0", "2,2");
    await expectValue("solved");

    await page.goto(`${host.url}#/play?marks=0,0;1,1`);
    await expectShown("[data-testid=game]");
    await drag("0,0", "0,1");
    await page.reload();
    await drag("1,1", "1,0");
    await expectShown("[data-state=won]");

    await page.goto(`${host.url}#/lockers`);
    await expectValue("21");
    await page.click("button::-p-text(Check an answer)");
    await page.type("#paste", "20 12 Output: 32");
    await expectValue("39");
    await expectShown("[data-verdict=wrong]");
    await page.click("nav a::-p-text(Gap)");
    await expectValue("17");

    await page.click("button::-p-text(Learn)");
    await expectShown(".slides .drawing");
    await page.goto(`${host.url}#/knight?n=3&k=1&r=0&c=0&piece=king`);
    await expectValue("0.375");
    await page.goto(`${host.url}#/lockers?coins=10,11&k=2&quiz=1`);
    await (await page.waitForSelector("[data-field=claim]#reply")).type("21\n");
    await (await page.waitForSelector("button ::-p-text(See why)")).click();
    await expectValue("21");

    await page.goto(`${host.url}#/partition?marks=0,0;1,1`);
    await (await page.waitForSelector("button::-p-text(Make unique)")).click();
    await expectShown("::-p-text(One solution)");
    await page.goto(`${host.url}#/play?day=20270131`);
    await expectShown("path.holes");
    await page.click(".actions .main button");
    await expectShown(".hint ::-p-text(Look at)");
    await page.click("button ::-p-text(More)");
    await page.click("button::-p-text(Worksheet)");
    await expectShown(".paper.key figure");
    await page.select(".language select", await page.$eval(".language option:last-child", (option) => option.value));
    await expectShown("html[lang=th]");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("each language is tested in Firefox", async ({ host }) => {
  test.setTimeout(400_000);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    for (const [problem, file, words, verdict] of [
      ["knight", "knight_recursive.py", "lru_cache", "right"],
      ["gap", "gap_text_sort.js", "weights", "wrong"],
      ["lockers", "lockers_pointer.c", "descending", "right"],
      ["knight", "knight_small_array.cpp", "known", "crashed"],
    ]) {
      await page.goto(`${host.url}#/${problem}?tab=code`);
      await page.waitForSelector(".cm-content");
      await (await page.$("[data-testid=program-file]")).uploadFile(join(PROGRAMS, file));
      await page.waitForSelector(`.cm-content ::-p-text(${words})`);
      await page.click("[data-testid=run]");
      const ended = "[data-testid=report]:is([data-state=done], [data-state=error])";
      const report = await page.waitForSelector(ended, { timeout: 150_000 });
      expect(await report.evaluate(({ dataset }) => dataset.value), file).toContain(`"verdict":"${verdict}"`);
    }
  } finally {
    await browser.close();
  }
});
