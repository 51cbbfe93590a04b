// What "Test my code" must not do: slow others down, let a program out, freeze, or need a connection.
import { createServer } from "node:http";

import { editor, openFiles, report, runTests, testFile, usualKnight } from "./code-fixtures.js";
import { expect, expectAnswer, openTab, press, test } from "./fixtures.js";

test.describe.configure({ timeout: 300_000 });

const RIGHT = {
  py: "def maxMoney(a, b):\n    return max(a + b, 2 * max(a, b) - 1)",
  js: "const maxMoney = (a, b) => Math.max(a + b, 2 * Math.max(a, b) - 1);",
  c: "int maxMoney(int a, int b) { return a == b ? a + b : 2 * (a > b ? a : b) - 1; }",
};

/** The names of the files that the site is asked for, as they come. */
function watch(host) {
  const asked = [];
  const read = host.read;
  host.read = (file) => asked.push(file) && read(file);
  return asked;
}

const damaging = (read, part, damage) => (file) => (file.includes(part) ? read(file).then(damage) : read(file));

test("Stop ends an endless loop, and the next run works", async ({ page }) => {
  await page.goto("#/lockers?tab=code");
  await openFiles(page, { "loop.js": "function maxMoney(a, b) { for (;;); }" });
  await page.getByTestId("run").click();
  await expect(report(page)).toContainText("Finding out how to call");
  await press(page, "Stop");
  await expect(report(page)).toHaveAttribute("data-state", "stopped");
  await expect(page.locator("iframe")).toHaveCount(1);
  expect((await testFile(page, "right.js", RIGHT.js)).verdict).toBe("right");
});

for (const [extension, mark, misbehaviours] of [
  [
    "js",
    "",
    [
      ["function maxMoney(a, b) { return maxMoney(a, b) + 1; }", "The recursion does not end"],
      ["readline(); for (;;) console.log('<img src=x id=bad>'.repeat(99));", "did not stop printing"],
      ["function maxMoney(a, b) { return new ArrayBuffer(2e9); }", "too much memory"],
    ],
  ],
  [
    "py",
    " @slow",
    [
      ["@cache\ndef maxMoney(a, b):\n    return maxMoney(a + 1, b)", "The recursion does not end"],
      ["def maxMoney(a, b):\n    return sum(maxMoney(a, b) for _ in [1])", "The recursion does not end"],
      ["input()\nwhile True: print('<img src=x id=bad>' * 99)", "did not stop printing"],
      ["def maxMoney(a, b):\n    return [0] * 10**9", "too much memory"],
      ["def maxMoney(a, b):\n    while True: pass", "look for an infinite loop"],
    ],
  ],
  [
    "c",
    " @slow",
    [
      ["int maxMoney(int a, int b) { volatile int c = maxMoney(a + 1, b); return c; }", "The recursion does not end"],
      ['int main() { getchar(); for (;;) puts("<img src=x id=bad>"); }', "did not stop printing"],
      ["int maxMoney(int a, int b) { return a / (a - b); }", "divided by zero"],
      ["int maxMoney(int a, int b) { for (;;); }", "look for an infinite loop"],
    ],
  ],
]) {
  test(`a .${extension} program that misbehaves gets a true verdict, and the next works${mark}`, async ({ page }) => {
    await page.goto("#/lockers?tab=code");
    for (const [text, words] of misbehaviours) {
      await testFile(page, `bad.${extension}`, text);
      await expect(report(page)).toContainText(words);
      await expect(page.locator("#bad")).toHaveCount(0);
    }
    expect((await testFile(page, `right.${extension}`, RIGHT[extension])).verdict).toBe("right");
  });
}

test.describe("a program", () => {
  test.use({ expectedErrors: /Content Security Policy|reached/ });

  test("cannot reach the network, the page, the site's storage or the next program", async ({ page, host }) => {
    const reached = [];
    const server = createServer((request, response) => reached.push(request.url) && response.end());
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const targets = [`http://127.0.0.1:${server.address().port}/reached.whl`, `${host.url}reached.whl`];
    const asked = watch(host);

    await page.goto("#/lockers?tab=code");
    const prying = `import js, math, pyodide_js
for target in ${JSON.stringify(targets)}: pyodide_js.loadPackage(target)
math.spoilt = True
def maxMoney(a, b): return len([name for name in ("fetch", "indexedDB", "caches", "self") if hasattr(js, name)])`;
    expect((await testFile(page, "prying.py", prying)).got).toBe("0");
    const next = `import math\nassert not hasattr(math, "spoilt")\n${RIGHT.py}`;
    expect((await testFile(page, "next.py", next)).verdict).toBe("right");

    // Even code that had got out of its interpreter would be held by the browser.
    const isSandboxed = (worker) => worker.url().startsWith("blob:null");
    await expect.poll(() => page.workers().filter(isSandboxed).length).toBe(1);
    const [worker] = page.workers().filter(isSandboxed);
    const succeeded = await worker.evaluate(async (targets) => {
      const attempts = targets.flatMap((target) => [
        () => Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, target, { mode: "no-cors" }),
        () => import(target),
      ]);
      attempts.push(
        () => indexedDB.open("knightfold"),
        () => caches.keys(),
        () => navigator.storage.getDirectory(),
      );
      const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
      return outcomes.filter(({ status }) => status === "fulfilled").length;
    }, targets);
    server.close();
    expect({ succeeded, reached }).toEqual({ succeeded: 0, reached: [] });
    expect(asked.join()).not.toContain("reached");
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("only those who use them fetch the editor and a runtime, once, and they work offline", async ({
    page,
    host,
  }) => {
    const asked = watch(host);
    const large = () => asked.filter((file) => file.startsWith("runtimes/"));
    await page.goto("#/knight");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(large()).toEqual([]);

    await openTab(page, "Test my code");
    await expect(editor(page)).toBeVisible();
    expect(large().join()).toMatch(/^runtimes\/editor-\w+\.js$/);
    await testFile(page, "mine.js", usualKnight("js").replace("/ 8", ""));
    expect(large().join()).not.toMatch(/pyodide|llvm/);

    host.close();
    await page.reload();
    await expect(report(page)).toContainText("The test tries many cases");
    expect((await runTests(page))[0].causes).toEqual(["not_divided"]);
    await expect(report(page)).not.toContainText("downloads");
  });
});

test.describe("on a site whose runtimes", () => {
  test.use({ expectedErrors: /404/ });

  test("are missing or break off, the page says so and can try again", async ({ page, host }) => {
    const read = host.read;
    host.read = damaging(read, "runtimes/", () => null);
    await page.goto("#/lockers?coins=10,11&k=2&tab=code");
    await expect(page.getByText("The editor could not be loaded.")).toBeVisible();
    await openTab(page, "Explore");
    await expectAnswer(page, "21");
    await openTab(page, "Test my code");
    await expect(page.getByText("The editor could not be loaded.")).toBeVisible();

    host.read = damaging(read, "emscripten", (body) => body.subarray(0, 1000));
    await press(page, "Try again");
    await openFiles(page, { "right.js": RIGHT.js });
    await page.getByTestId("run").click();
    await expect(report(page)).toHaveAttribute("data-state", "error");
    await expect(report(page)).toContainText("could not be downloaded");

    host.read = read;
    expect((await runTests(page, () => press(page, "Try again")))[0].verdict).toBe("right");
  });
});
