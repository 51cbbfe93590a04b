// What the benchmarks share: solvers that speak JSON lines, the page in Chromium, and medians.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { chromium } from "@playwright/test";

import { startHost } from "../e2e/host.js";

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const ms = (time) => `${time < 10 ? time.toPrecision(2) : Math.round(time)} ms`;
export const times = (ratio) => `${ratio < 10 ? ratio.toFixed(1) : Math.round(ratio)}×`;
export const report = (work, ...figures) => console.log(`  ${work.padEnd(54)} ${figures.join(", ")}`);

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

export function timeCommand(command, ...parameters) {
  const began = performance.now();
  execFileSync(command, parameters.map(String));
  return performance.now() - began;
}

/** A process that answers one line with one line. Times are taken around each request. */
export async function startSolver(command = "target/release/knightfold", parameters = ["json"]) {
  const child = spawn(command, parameters, { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = async (request) => {
    const [line, began] = [`${JSON.stringify(request)}\n`, performance.now()];
    child.stdin.write(line);
    const { value } = await replies.next();
    const time = performance.now() - began;
    return { reply: JSON.parse(value), time };
  };
  const ask = async (request) => {
    const { reply, time } = await send(request);
    if (reply.error) throw new Error(reply.error.message);
    return { reply, time };
  };
  await ask({ problem: "partition", marks: [[0, 0]], time_limit_s: 20 });
  const peakMemory = () => {
    const status = process.platform === "linux" ? readFileSync(`/proc/${child.pid}/status`, "utf8") : "";
    return `${Math.round(/VmHWM:\s*(\d+)/.exec(status)?.[1] / 1024)} MB`;
  };
  return { send, ask, peakMemory, stop: () => child.kill() };
}

/** Runs `use` with a function that opens the app in a fresh tab, and waits until it is at rest; and its host. */
export async function withPage(use) {
  const [host, browser] = [await startHost(), await chromium.launch({ executablePath: process.env.CHROMIUM })];
  let page;
  const open = async (address, prepare) => {
    await page?.close();
    page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await prepare?.(page);
    await page.goto(host.url + address);
    await page.waitForFunction(() => document.querySelector(".answer") && !document.querySelector(".busy"));
    return page;
  };
  try {
    await use(open, host);
  } finally {
    await browser.close();
    host.close();
  }
}

/** The time from following a link within the app until `selector` matches anew. */
export function timeLink(page, address, selector = "[data-testid=answer][data-state=done]") {
  return page.evaluate(
    ([address, selector]) =>
      new Promise((resolve) => {
        const began = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now() - began);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        location.hash = address;
      }),
    [address, selector],
  );
}
