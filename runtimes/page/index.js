// What the tab "Test my code" needs from JavaScript. `src/browser/code.rs` calls it.
import { proxy, wrap } from "comlink";

import { addressOf, download, missingBytes } from "./downloads.js";
import { Runner } from "./runner.js";

export { missingBytes };

/** A compiled program passes a case in less time than the page needs to draw its progress. */
const PROGRESS_MS = 150;

/** @type {Map<PackName, Runner>} */
const runners = new Map();
/** @type {Record<string, Blob> | undefined} */
let testerFiles;
let editorAttempts = 0;

/** @type {(...parameters: Parameters<typeof import("../editor.js").openEditor>) => Promise<unknown>} */
export async function openEditor(...parameters) {
  // Once it is in the cache, the service worker can answer for it offline.
  await download("editor");
  // A browser remembers that an import has failed, so each attempt needs another address.
  const editor = await import(`${addressOf(PACKS.editor["editor.js"])}#${editorAttempts}`).catch((error) => {
    editorAttempts++;
    throw error;
  });
  return editor.openEditor(...parameters);
}

/**
 * Downloads a runtime and the tester, unless they are here already.
 * @param {PackName} name
 * @param {(share: number) => void} show
 * @param {AbortSignal} signal
 */
export async function fetchRuntime(name, show, signal) {
  if (!runners.has(name)) runners.set(name, new Runner(await download(name, show, signal)));
  testerFiles ??= await download("tester", undefined, signal);
}

/**
 * Has a new worker of the tester do one thing.
 * @template Result
 * @param {(tester: import("comlink").Remote<import("../start-tester.js").Tester>) => Promise<Result>} use
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result>}
 */
async function withTester(use, signal) {
  testerFiles ??= await download("tester");
  signal?.throwIfAborted();
  const worker = new Worker(new URL("start-tester.js", import.meta.url));
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.addEventListener("error", reject);
    signal?.addEventListener("abort", reject);
  });
  /** @type {Parameters<typeof use>[0]} */
  const tester = wrap(worker);
  const work = tester.start(testerFiles["tester_bg.wasm"]).then(() => use(tester));
  return Promise.race([work, failure]).finally(() => worker.terminate());
}

/** @param {Uint8Array} showing */
export const writeReport = (showing) => withTester((tester) => tester.writeReport(showing));

/**
 * Has the tester work through an order, in a worker of its own. Both the order and the findings are its own encoding.
 * @param {PackName} name a runtime that has been fetched
 * @param {Uint8Array} order
 * @param {(words: string, share: number) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array>}
 */
export function test(name, order, show, signal) {
  const runner = /** @type {Runner} */ (runners.get(name));
  /** @type {[words: string, share: number] | undefined} */
  let progress;
  const showing = setInterval(() => {
    if (progress && !signal.aborted) show(...progress);
    progress = undefined;
  }, PROGRESS_MS);
  const host = proxy({
    compile: (/** @type {string} */ build) => runner.compile(JSON.parse(build)),
    run: async (/** @type {string} */ job) => JSON.stringify(await runner.run(JSON.parse(job))),
    show: (/** @type {string} */ words, /** @type {number} */ share) => void (progress = [words, share]),
  });
  const finding = withTester(async (tester) => tester.testProgram(order, await runner.slowness(), host), signal);
  return finding.finally(() => {
    clearInterval(showing);
    runner.reset();
  });
}
