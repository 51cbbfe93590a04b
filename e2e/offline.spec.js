// The service worker: working offline and updating, on good hosts and awkward ones.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

import { expect, expectAnswer, test } from "./fixtures.js";
import { DIST, startHost } from "./host.js";

const ROOT = join(import.meta.dirname, "..");
const BUILT = (await readdir(DIST)).find((name) => name.startsWith("release-"));
const RELEASES = join(ROOT, "tests/released");
// The first is answered by the page itself, and the second needs the worker.
const LOCKERS = "#/lockers?coins=8,9";
const PUZZLE = "#/partition?marks=0,0;1,1";

test.use({ serviceWorkers: "allow" });

/** The built site as `release-<name>`, with no other release's folder. `files` replaces some; null is a lost one. */
function release(name, files = {}) {
  const folder = `release-${name}`;
  return async (file) => {
    if (file in files) return files[file];
    const body = await readFile(join(DIST, file.replace(BUILT, "gone").replace(folder, BUILT)));
    return /^(index.html|service-worker.js)$/.test(file) ? `${body}`.replaceAll(BUILT, folder) : body;
  };
}

/** Like `release`, but with the service worker of a released commit. */
async function releasedAt(commit) {
  const source = await readFile(join(RELEASES, commit, "service-worker.js"), "utf8");
  // It runs beside today's files, among which the manifest has this name.
  const worker = source.replace("manifest.webmanifest", "manifest.json");
  const builtWorker = await readFile(join(DIST, "service-worker.js"), "utf8");
  const fileList = /^const FILES = .*$/m.exec(builtWorker)[0];
  return (name, files = {}) => {
    const stamped = worker.replace('const FILES = ["@FILES@"];', fileList).replace("@RELEASE@", BUILT);
    return release(name, { "service-worker.js": stamped.replaceAll(BUILT, `release-${name}`), ...files });
  };
}

/** The first release, whose service worker kept redirects. */
const released = await releasedAt("b7b7d2d");

async function firstVisit(page, home = "") {
  await page.goto(home + LOCKERS);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

/** Puts a `site` on the host, and waits until the browser has taken its service worker or given up on it. */
async function publish(page, host, site) {
  host.read = site;
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
  });
}

/** The open page solves a puzzle, with the worker of `release-<name>`. */
async function expectRunning(page, name) {
  await page.evaluate((address) => (location.hash = address), PUZZLE);
  await expectAnswer(page, "solved");
  expect(page.workers()[0].url()).toContain(`release-${name}/`);
}

async function expectOffline(page, host, name) {
  host.close();
  await visit(page, LOCKERS);
  await expectRunning(page, name);
}

async function keptReleases(page) {
  const names = await page.evaluate(() => caches.keys());
  return names.map((name) => name.split("release-")[1]);
}

test("after one visit it works offline, worker included, and can be installed", async ({ page, host }) => {
  await firstVisit(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.close();
  await visit(page, PUZZLE);
  await expectAnswer(page, "solved");
});

test("every file of the release is there offline, used so far or not", async ({ page, host }) => {
  await firstVisit(page);
  host.close();
  const names = await readdir(join(DIST, BUILT), { recursive: true });
  const files = names.filter((name) => /\.\w+$/.test(name));
  expect(files).toContain("worker_bg.wasm");
  for (const file of files) {
    const size = await page.evaluate(async (file) => (await (await fetch(file)).blob()).size, `${BUILT}/${file}`);
    expect(size, file).toBe((await readFile(join(DIST, BUILT, file))).length);
  }
});

for (const [from, site] of [
  ["this build", release],
  ["b7b7d2d", released],
  ["d27cdb9", await releasedAt("d27cdb9")],
]) {
  test(`a new release replaces ${from}, and each page keeps its own worker`, async ({ page, host }) => {
    host.headers = { Vary: "Origin" };
    host.read = site("old");
    await firstVisit(page);
    await publish(page, host, release("new"));
    await expectRunning(page, "old");
    await expectOffline(page, host, "new");
  });

  test(`a failed install after ${from} does not take the previous release's place`, async ({ page, host }) => {
    host.read = site("old");
    await firstVisit(page);
    await publish(page, host, site("broken", { "release-broken/worker_bg.wasm": null }));
    await publish(page, host, release("new"));
    expect(await keptReleases(page)).toEqual(["old", "new"]);
    await expectRunning(page, "old");
    await expectOffline(page, host, "new");
  });
}

test("a release that was rolled back to counts as the previous one", async ({ page, host }) => {
  host.read = release("good");
  await firstVisit(page);
  for (const name of ["bad", "good", "new"]) await publish(page, host, release(name));
  expect(await keptReleases(page)).toEqual(["good", "new"]);
  await expectRunning(page, "good");
});

test("a new service worker that comes with the old page does not pin it", async ({ page, host }) => {
  host.read = release("old");
  await firstVisit(page);
  await publish(page, host, release("new", { "index.html": await host.read("index.html") }));
  await visit(page, LOCKERS);
  await expectRunning(page, "old");
  await publish(page, host, release("new"));
  await expectOffline(page, host, "new");
});

test("a page that the host sends for a missing file is not kept as that file", async ({ page, host }) => {
  host.read = release("old");
  await firstVisit(page);
  host.redirects.set("release-new/worker_bg.wasm", "index.html");
  await publish(page, host, release("new"));
  host.redirects.clear();
  await publish(page, host, release("new"));
  await expectOffline(page, host, "new");
});

for (const [quirk, settings] of [
  ["redirects the folder to index.html", { redirects: new Map([["", "index.html"]]) }],
  ["redirects index.html to the folder", { redirects: new Map([["index.html", ""]]) }],
  ["sends Vary: Origin", { headers: { Vary: "Origin" } }],
  ["sends Vary: *", { headers: { Vary: "*" } }],
]) {
  test(`on a host that ${quirk}, later visits work, offline too`, async ({ page, host }) => {
    Object.assign(host, settings, { read: release("only") });
    await firstVisit(page);
    await visit(page, `index.html${LOCKERS}`);
    await expectRunning(page, "only");
    await expectOffline(page, host, "only");
  });
}

test("a browser that the released build left stuck on a redirect is healed by visiting", async ({ page, host }) => {
  host.redirects.set("", "index.html");
  host.read = released("old");
  await firstVisit(page);
  await expect(visit(page, LOCKERS)).rejects.toThrow("ERR_FAILED");
  host.read = release("new");
  // No page runs, so only the browser's own check for an update, shortly after a visit, can help.
  await expect(() => visit(page, LOCKERS)).toPass({ intervals: [3000], timeout: 40_000 });
  await expectOffline(page, host, "new");
});

test.describe("the development server", () => {
  /** Runs it on `port` for as long as `use` takes. */
  async function whileServing(port, use) {
    const server = spawn("python3", [join(ROOT, "scripts/serve.py"), DIST, port]);
    const exited = once(server, "exit");
    try {
      await once(server.stdout, "data");
      await use();
    } finally {
      server.kill();
      await exited;
    }
  }

  async function expectNothingKept(page) {
    const count = async () => (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length;
    await expect.poll(() => page.evaluate(count)).toBe(0);
  }

  test("leaves nothing for the next app on its port, and clears what was there", async ({ context }) => {
    const page = await context.newPage();
    const earlier = await startHost({ folder: "/" });
    const port = new URL(earlier.url).port;
    earlier.read = released("old");
    await firstVisit(page, earlier.url);
    earlier.close();

    await whileServing(port, async () => {
      await visit(page, earlier.url);
      await expectNothingKept(page);
      const registered = context.waitForEvent("serviceworker");
      await visit(page, earlier.url + PUZZLE);
      await expectAnswer(page, "solved");
      await registered;
      await expectNothingKept(page);
    });

    const next = await startHost({ port, folder: "/" });
    next.read = async () => "<title>Another app</title>";
    await visit(page, next.url);
    next.close();
    await expect(page).toHaveTitle("Another app");
  });
});

test.describe("on a host that serves the page only as index.html", () => {
  test.use({ expectedErrors: /403/ });

  test("the site works offline", async ({ page, host }) => {
    host.needsIndexName = true;
    await firstVisit(page, "index.html");
    host.close();
    await visit(page, `index.html${PUZZLE}`);
    await expectAnswer(page, "solved");
  });
});
