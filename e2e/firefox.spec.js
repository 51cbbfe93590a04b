// Playwright drives only its own build of Firefox, so the system's is driven through Puppeteer.
import puppeteer from "puppeteer-core";

import { expect, test } from "./app.js";

test("the main flows pass in Firefox", async ({ host }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 800 },
  });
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
    await page.click("button::-p-text(Check my solution)");
    await page.type("#paste", "20 12 Output: 32");
    await expectValue("39");
    await expectShown("[data-verdict=wrong]");
    await page.click("nav a::-p-text(Gap)");
    await expectValue("17");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
