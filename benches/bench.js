// usage: ./run bench [knight] [partition] [hard] [generate] [daily] [lists] [memory] [programs] [size]
// The peers run where $PYTHON (default python3) can import clingo and ortools.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";

import { median, medianOf, ms, report, startSolver, timeCommand, timeLink, times, withPage } from "./harness.js";
import { planted } from "./planted.js";
import { programs } from "./programs.js";

const PYTHON = process.env.PYTHON ?? "python3";
const SLOW_CONNECTION = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const hasPeers = () => spawnSync(PYTHON, ["-c", "import clingo, ortools"]).status === 0;
const startPeer = (name) => startSolver(PYTHON, ["benches/partition_peers.py", name]);

/** The time from a change of K until the heatmap is laid out. */
function timeKeystroke(page, moves) {
  return page.locator("#moves").evaluate(async (input, moves) => {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const began = performance.now();
    input.value = moves;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    const isDrawn = () =>
      document.querySelector("[data-testid=board][data-state=done]") &&
      document.querySelector(".legend").textContent.includes(`${moves} moves`);
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => isDrawn() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    document.body.getBoundingClientRect();
    return performance.now() - began;
  }, moves);
}

/** Rooms of 8×8, with a door in most walls. */
function maze(side) {
  const isDoor = (along, across, salt) =>
    Math.floor((along % 10) / 2) === (Math.floor(along / 10) ** 2 * 7 + Math.floor(across / 10) ** 3 + salt) % 5;
  const holes = [];
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) {
      const inWallAcross = row % 10 >= 8 && !isDoor(col, row, 1);
      const inWallDown = col % 10 >= 8 && !isDoor(row, col, 3);
      if (inWallAcross || inWallDown) holes.push([row, col]);
    }
  }
  return holes;
}

/** Each horizon in a maze, against what stepping would take at its pace over 1,024 moves, which are always stepped. */
async function horizons(solver) {
  const request = { problem: "knight", n: 300, start: [76, 76], holes: maze(300) };
  const timeOf = (moves) => medianOf(3, async () => (await solver.ask({ ...request, moves })).time);
  const setUp = await timeOf(0);
  const oneMove = ((await timeOf(1024)) - setUp) / 1024;
  for (const moves of [1025, 2000, 5000, 20_000, 100_000]) {
    const time = await timeOf(moves);
    report(`binary, 300×300 maze, K = ${moves}`, ms(time), `${times(time / (setUp + moves * oneMove))} stepping`);
  }
}

async function knight(open) {
  execFileSync("cc", ["-O3", "-o", "target/textbook_knight", "benches/textbook_knight.c", "-lm"]);
  const textbook = (...problem) => medianOf(3, () => timeCommand("target/textbook_knight", ...problem));
  const solver = await startSolver();
  for (const [n, moves, at] of [
    [200, 100_000, 0],
    [1000, 1000, 0],
    [1000, 1000, 500],
  ]) {
    const ours = await medianOf(
      9,
      async () => (await solver.ask({ problem: "knight", n, moves, start: [at, at] })).time,
    );
    const theirs = await textbook(n, moves, at, at);
    report(
      `binary, N = ${n}, K = ${moves}, start (${at},${at})`,
      ms(ours),
      `textbook ${ms(theirs)}`,
      times(theirs / ours),
    );
  }
  const far = await solver.ask({ problem: "knight", n: 1000, moves: 1e12, start: [500, 500] });
  report("binary, N = 1000, K = 10^12", ms(far.time), `peak memory ${solver.peakMemory()}`);
  const claimed = await solver.ask({ problem: "knight", n: 1000, moves: 1e12, start: [500, 500], claim: "0.5" });
  report("binary, the same with a wrong claim", ms(claimed.time), `${times(claimed.time / far.time)} the answer alone`);
  const unit = await timeCommand("target/textbook_knight", 1000, 4000, 0, 0);
  const wall = Array.from({ length: 200 }, (_, row) => [
    [row, 99],
    [row, 100],
  ]);
  for (const [work, n, holes] of [
    ["two rooms and a door", 200, wall.toSpliced(60, 2).flat()],
    ["one hole", 1000, [[300, 410]]],
  ]) {
    const { time } = await solver.ask({ problem: "knight", n, moves: 1e12, start: [n / 2, n / 4], holes });
    report(`binary, N = ${n}, ${work}, K = 10^12`, ms(time), `${(time / unit).toFixed(2)} of the textbook at K = 4000`);
  }
  await horizons(solver);
  solver.stop();
  const inPage = await medianOf(5, async () => timeLink(await open("#/lockers"), "#/knight?n=1000&k=1e12&r=500&c=500"));
  report(
    "page, N = 1000, K = 10^12, cold worker",
    ms(inPage),
    `textbook at K = 1000: ${times((await textbook(1000, 1000, 0, 0)) / inPage)} that`,
  );
  const yardstick = await textbook(1000, 4000, 0, 0);
  for (const state of ["preview", "done"]) {
    const [link, drawn] = ["#/knight?n=1000&k=100000&r=300&c=420", `[data-testid=board][data-state=${state}]`];
    const time = await medianOf(3, async () => timeLink(await open("#/lockers"), link, drawn));
    report(
      `page, "Probability of being here", N = 1000, K = 100,000: ${state}`,
      ms(time),
      `textbook at K = 4000: ${times(yardstick / time)} that`,
    );
  }
  for (const n of [8, 25]) {
    const page = await open(`#/knight?n=${n}&k=50&r=3&c=3&view=survival`);
    report(
      `page, N = ${n}, K ≤ 100, keystroke to heatmap`,
      ms(await medianOf(21, (run) => timeKeystroke(page, 100 - run))),
    );
  }
}

/** Each case's time, or Infinity where it was not answered. */
async function timeCases(solver, cases) {
  const results = [];
  for (const { rows, cols, marks, walls, status = "solved" } of cases) {
    const { reply, time } = await solver.ask({ problem: "partition", rows, cols, marks, walls, time_limit_s: 5 });
    if (![status, "unknown"].includes(reply.status)) throw new Error(`wrong answer for ${JSON.stringify(marks)}`);
    results.push(reply.status === status && time <= 5000 ? time : Infinity);
  }
  return results;
}

function summary(results) {
  const answered = results.filter((time) => time <= 5000);
  if (!answered.length) return `0 of ${results.length}`;
  return `${answered.length} of ${results.length}, median ${ms(median(answered))}, slowest ${ms(Math.max(...answered))}`;
}

async function partition(open) {
  const cases = readFileSync("benches/partition-cases.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [solver, page] = [await startSolver(), await open("#/partition")];
  const inPage = async (marks) => {
    await timeLink(page, "#/partition?n=2", "[data-state=incomplete]");
    await page.waitForTimeout(150);
    return timeLink(page, `#/partition?marks=${marks.join(";")}`);
  };
  for (const set of ["ordinary", "tight"]) {
    const [chosen, results] = [cases.filter((one) => one.set === set), []];
    report(`binary, ${set} cases`, summary(await timeCases(solver, chosen)));
    for (const { marks } of chosen) results.push(await inPage(marks));
    report(`page, ${set} cases`, summary(results));
  }
  const largest = cases.filter(({ marks }) => marks.length === 100);
  report(
    "page, random 100×100",
    ms(await medianOf(5, (run) => inPage(largest[run % largest.length].marks))),
    `binary's peak memory ${solver.peakMemory()}`,
  );

  if (hasPeers()) {
    // Larger puzzles only use up the peers' time.
    const [small, peers] = [cases.filter(({ set, marks }) => set === "ordinary" && marks.length <= 12), []];
    for (const name of ["clingo", "cpsat"]) {
      const peer = await startPeer(name);
      peers.push(await timeCases(peer, small));
      report(`${name}, ordinary cases up to n = 12`, summary(peers.at(-1)));
      peer.stop();
    }
    const ratios = (await timeCases(solver, small)).map((ours, i) => Math.min(peers[0][i], peers[1][i]) / ours);
    report("binary against the better peer, median", times(median(ratios.filter(Number.isFinite))));
  } else {
    report("peers", "skipped: clingo and ortools are not installed");
  }
  solver.stop();
}

/** Planted puzzles of the two hardest kinds: a thousand small regions, and large regions among walls. */
async function hard() {
  const solver = await startSolver();
  const peer = hasPeers() ? await startPeer("cover") : undefined;
  const seeded = (family) => [0, 1, 2].map((seed) => planted({ ...family, seed }));
  for (const [size, side] of Object.entries({ 2: 44, 3: 54, 4: 62, 5: 70 })) {
    const cases = seeded({ shape: "blobs", rows: side, cols: side, size: Number(size) });
    const ours = await timeCases(solver, cases);
    report(`binary, ${cases[0].marks.length} regions of ${size}`, summary(ours));
    if (!peer) continue;
    const theirs = await timeCases(peer, cases);
    const ratios = ours.map((time, i) => Math.min(theirs[i], 5000) / time);
    report("  CP-SAT, as an exact cover", summary(theirs), `at least ${times(Math.min(...ratios))} the binary's time`);
  }
  for (const [shape, sides] of Object.entries({ blobs: [20, 30, 50, 100], snakes: [16, 24, 50] })) {
    for (const walls of [10, 30, 60]) {
      const cases = sides.flatMap((side) => seeded({ shape, rows: side, cols: side, size: side, walls }));
      report(`binary, ${shape} up to ${sides.at(-1)}², ${walls}% walled`, summary(await timeCases(solver, cases)));
    }
  }
  solver.stop();
  peer?.stop();
}

async function generate(open) {
  const page = await open("#/partition");
  for (const style of ["walls", "holes"]) {
    for (const n of [5, 7, 10]) {
      const figures = [];
      for (const level of ["easy", "medium", "hard"]) {
        const making = async (seed) => {
          await timeLink(page, "#/lockers");
          return timeLink(page, `#/play?n=${n}&level=${level}&style=${style}&seed=${seed}`, "[data-testid=game]");
        };
        figures.push(`${level} ${ms(await medianOf(15, making))}`);
      }
      report(`page, ${style}, n = ${n}, median of 15 seeds`, ...figures);
    }
  }
}

/** Every 27th day of two years, so that each weekday has its turn. Each puzzle is the first that its worker makes. */
async function daily(open) {
  for (const level of ["easy", "medium", "hard"]) {
    const openings = [];
    for (let days = 0; days < 730; days += 27) {
      const day = new Date(Date.UTC(2026, 11, 29 + days)).toISOString().slice(0, 10).replaceAll("-", "");
      openings.push(await timeLink(await open("#/lockers"), `#/play?day=${day}&level=${level}`, "[data-testid=game]"));
    }
    report(
      `page, ${level}, ${openings.length} days`,
      `median ${ms(median(openings))}`,
      `slowest ${ms(Math.max(...openings))}`,
    );
  }
}

/** The time from a paste to the answer, and the longest that the page was unable to respond. */
function timePaste(page, count) {
  return page.locator("#paste").evaluate(async (box, count) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `${Array.from({ length: count }, (_, i) => (i * 7919) % 1e9).join("\n")}\nk = 1e12`);
    const [answer, began] = [document.querySelector("[data-testid=answer]"), performance.now()];
    const before = answer.dataset.value;
    let [stall, last] = [0, began];
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    while ([before, undefined].includes(answer.dataset.value)) {
      await new Promise((resolve) => setTimeout(resolve));
      [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
    }
    return [last - began, stall];
  }, count);
}

async function lists(open) {
  for (const count of [1e5, 1e6]) {
    const solver = await startSolver();
    const text = `${Array.from({ length: count }, (_, i) => (i * 7919) % 1e9).join("\n")}\nk = 1e12`;
    const time = await medianOf(3, async () => (await solver.ask({ problem: "lockers", text })).time);
    report(`binary, ${count} lockers as text`, ms(time), `peak memory ${solver.peakMemory()}`);
    solver.stop();
    const [total, stall] = await timePaste(await open("#/lockers"), count);
    report(`page, ${count} lockers, paste to answer`, ms(total), `longest stall ${ms(stall)}`);
  }
}

/** The requests that need the most memory to read, each in a fresh process. */
async function memory() {
  const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\r\n");
  const cell = (i) => `(${1 + Math.floor(i / 1000)}, ${i % 1000})`;
  const largest = "9".repeat(18);
  const requests = {
    "10^6 named lockers": { problem: "lockers", text: lines(1e6, () => `L1 - ${largest}`) },
    "a table of 10^6 lockers": { problem: "lockers", text: `no,coins\n${lines(1e6, (i) => `${i},${largest}`)}` },
    "660,000 holes as text": { problem: "knight", text: `1000 9 0 0 holes = ${lines(660_000, cell)}` },
    "two million gap values, refused": { problem: "gap", text: `k = 1\n${lines(2e6, () => "9".repeat(12))}` },
    "a claim of 490,000 regions": { problem: "partition", marks: [[0, 0]], claim: lines(490_000, () => "[(0,0)]") },
  };
  for (const [work, request] of Object.entries(requests)) {
    const solver = await startSolver();
    const { reply, time } = await solver.send(request);
    if (Boolean(reply.error) !== work.endsWith("refused")) throw new Error(`wrong reply for ${work}`);
    report(`binary, ${work}`, ms(time), `peak memory ${solver.peakMemory()}`);
    solver.stop();
  }
}

async function size(open, host) {
  const release = readdirSync("dist").find((name) => name.startsWith("release-"));
  const gzipped = (files) =>
    `${Math.round(files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0) / 1000)} KB`;
  const within = (...files) => files.map((file) => `${release}/${file}`);
  report(
    "gzipped, for the first answer",
    gzipped([
      "index.html",
      "icon.svg",
      ...within("style.css", "start-page.js", "shell.js", "release.js", "app.js", "app_bg.wasm"),
    ]),
  );
  report("gzipped, the worker", gzipped(within("start-worker.js", "worker.js", "worker_bg.wasm")));
  const slowed = async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_CONNECTION);
    await page.addInitScript(() => {
      const note = () => {
        if (document.querySelector("h1:not([hidden])")) window.question ??= performance.now();
        if (document.querySelector("[data-state=done]")) window.answer ??= performance.now();
      };
      new MutationObserver(note).observe(document, { subtree: true, childList: true });
    });
  };
  host.gzips = true;
  const visits = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await open("", slowed);
    visits.push(await page.evaluate(() => ({ question: window.question, answer: window.answer })));
  }
  for (const part of ["question", "answer"]) {
    report(`first ${part}, 1.6 Mbit/s, processor slowed 4×`, ms(median(visits.map((visit) => visit[part]))));
  }
}

console.log(`${cpus()[0].model}, ${cpus().length} cores`);
const wanted = process.argv.slice(2);
for (const section of [knight, partition, hard, generate, daily, lists, memory, programs, size].filter(
  ({ name }) => !wanted.length || wanted.includes(name),
)) {
  console.log(section.name);
  await withPage(section);
}
