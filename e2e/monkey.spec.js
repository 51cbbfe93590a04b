import { answer, expect, field, keys, openTab, press, test } from "./fixtures.js";

const TEXTS = [
  "",
  "0",
  "1",
  "2",
  "3",
  "7",
  "12",
  "40",
  "1e9",
  "-1",
  "x",
  "३",
  "0,0;1,1",
  "3 2 0 0",
  "[1,2] 2",
  "AB\nAB",
  "o-x\n--o\nx--",
  "Input: 3 2 0 0\nOutput: 0.0625\nInput: 1 0 0 0\nOutput: 2",
  "0.25 0\n0 0.25",
];
const KEYS = [
  "Tab",
  "Enter",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "Shift+ArrowRight",
  "Shift+ArrowDown",
  "End",
  "Control+z",
];
const SIZES = [
  [360, 640],
  [800, 600],
  [1280, 800],
];
const LINKS = [
  "knight?n=6&k=9&r=1&c=2&holes=0,0&step=3",
  "partition?marks=0,0;1,1;2,2&walls=0,0,0,1",
  "play?marks=0,0;1,1;2,2",
  "lockers?coins=3,4&k=9",
  "gap?values=1,-2,3&k=1",
  "knight?n=5&k=3&r=1&c=2&piece=king&quiz=1",
  "partition?rows=3&cols=3&marks=0,0;2,2&holes=1,1",
  "knight?slide=2",
  "lockers?coins=3,4&k=5&own=1",
  "partition?practice=1",
  "play?day=20261228&level=easy",
  "play?n=6&style=holes&level=easy&seed=1",
  "play?sheet=6&n=4&style=walls&level=easy&seed=1",
];
// These open something outside the page.
const CONTROLS = "main :is(button, summary, a, [type=checkbox]):visible:not(:text-matches('Print|PNG|Language'))";

function dice(seed) {
  const below = (bound) => Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * bound);
  return { below, pick: (items) => items[below(items.length)] };
}

function antics(page, { below, pick }) {
  const onAny = (selector, act, argument) => page.locator(selector).evaluateAll(act, { index: below(1000), argument });
  const click = () => onAny(CONTROLS, (all, { index }) => all[index % all.length]?.click());
  const type = () =>
    onAny(
      "main :is(textarea, input:not([type])):visible",
      (all, { index, argument }) => {
        const input = all[index % all.length] ?? document.createElement("input");
        input.value = argument;
        input.dispatchEvent(new Event("input", { bubbles: true }));
      },
      pick(TEXTS),
    );
  const choose = () =>
    onAny(
      "main select:visible",
      (all, { index, argument }) => {
        const select = all[index % all.length] ?? document.createElement("select");
        select.selectedIndex = argument % select.length;
        select.dispatchEvent(new Event("change", { bubbles: true }));
      },
      below(1000),
    );
  const stroke = async () => {
    const [box] = await page
      .locator(".squares")
      .evaluateAll((all) => all.map((board) => board.getBoundingClientRect().toJSON()));
    const move = () => page.mouse.move(box.x + below(box.width), Math.max(box.y + below(box.height), 60));
    for (const act of box ? [move, () => page.mouse.down(), pick([move, () => {}]), () => page.mouse.up()] : [])
      await act();
  };
  const damagedLink = () => {
    const link = pick(LINKS);
    const at = link.indexOf("?") + 1 + below(link.length);
    return page.goto(`#/${link.slice(0, at)}${pick(["", "%", "&", ";", "9", "-", "="])}${link.slice(at + below(3))}`);
  };
  const key = () =>
    page
      .evaluate(() => document.activeElement.closest("header, .file, .action, .folded"))
      .then((outside) => outside || page.keyboard.press(pick(KEYS)));
  const resize = ([width, height] = pick(SIZES)) => page.setViewportSize({ width, height });
  const stop = () => onAny("button:text-is('Stop')", (all) => all[0]?.click());
  const back = () => page.evaluate(() => navigation.canGoBack && history.back());
  return [click, click, click, type, type, choose, stroke, stroke, key, key, damagedLink, resize, stop, back];
}

/** What the page shows once it is at rest, and the text of its main fields. */
async function outcome(page) {
  await page.getByRole("button", { name: "Try again" }).evaluateAll((all) => all[0]?.click());
  await expect(answer(page)).toHaveAttribute("data-state", /done|error|incomplete/);
  const fields = await page.locator(".lead :is(input, textarea)").evaluateAll((all) => all.map((input) => input.value));
  return [await answer(page).getAttribute("data-state"), await answer(page).getAttribute("data-value"), fields];
}

for (const [seed, tag] of [
  [1_234_567, ""],
  [7_654_321, " @slow"],
]) {
  test(`after a monkey with seed ${seed}, each answer is the one that its fields give afresh${tag}`, async ({
    page,
    context,
  }) => {
    const random = dice(seed);
    for (const link of LINKS) {
      await page.goto(`#/${link}`);
      await expect(page.locator(".stage, .worksheet")).toBeVisible();
      for (let turn = 0; turn < 50; turn++) await random.pick(antics(page, random))();
    }
    const fresh = await context.newPage();
    for (const name of ["Knight", "Partition", "Lockers", "Gap"]) {
      await page.setViewportSize({ width: 1280, height: 800 });
      const tab = page.getByRole("link", { name, exact: true });
      await tab.click();
      await expect(tab).toHaveAttribute("aria-current", "page");
      await expect(page.locator(".slides[aria-busy=true]")).toHaveCount(0);
      const leave = page.getByRole("button", { name: /^(Show me|See why|Open the problem)$/ });
      await page
        .locator(".exercise-page")
        .locator(leave)
        .evaluateAll((ways) => ways[0]?.click());
      await openTab(page, "Explore");
      await expect(page.locator(".busy")).toHaveCount(0);
      await fresh.goto("about:blank");
      await fresh.goto(await tab.getAttribute("href"));
      expect(await outcome(page)).toEqual(await outcome(fresh));
    }
  });
}

/** Types into the knight's four fields as fast as keys can come, and digs by key. Returns the fields that should result. */
async function hurry(page, { below }) {
  const fields = { n: 12 + below(9), k: below(30), r: 5 + below(7), c: 1 + below(11) };
  await field(page, "Size N").selectText();
  await keys(
    page,
    Object.values(fields)
      .map((value) => [...`${value}`].join(" "))
      .join(" Tab "),
  );
  await page.getByRole("grid").focus();
  const depth = 2 + below(4);
  await keys(page, `Home ${"PageUp ".repeat(12)}${"Space ArrowDown ".repeat(depth)}Home`);
  return { fields, rows: Array.from({ length: depth }, (_, row) => row) };
}

test("on a processor slowed 6×, every edit of a hurried monkey is kept", async ({ page }) => {
  const random = dice(2_468_013);
  await page.goto("#/knight?n=12&k=4&r=6&c=4");
  await press(page, "Holes");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  let holes = new Set();
  for (let round = 0; round < 4; round++) {
    const { fields, rows } = await hurry(page, random);
    holes = new Set([...holes, ...rows].filter((row) => holes.has(row) !== rows.includes(row)));
    const dug = [...holes]
      .sort()
      .map((row) => `${row},0`)
      .join(";");
    const shown = () => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.split("?")[1])));
    const typed = Object.fromEntries(new URLSearchParams(fields));
    await expect.poll(async () => ({ holes: "", ...(await shown()) })).toEqual({ ...typed, holes: dug });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
});
