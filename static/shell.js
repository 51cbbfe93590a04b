// Fits the header and the question of index.html to the address and the reader, while the page is on its way.
import { fetchText } from "./release.js";

const LANGUAGES = ["en", "hi", "th"];
/**
 * Each page's question: its phrase, and its English.
 * @type {Map<string, string[]>}
 */
const QUESTIONS = new Map([
  ["knight", ["KnightQuestion", "What is the probability that the knight stays on the board?"]],
  ["partition", ["PartitionQuestion", "Can you cut the grid into equal regions?"]],
  ["play", ["PlayQuestion", "Cut the grid into equal regions"]],
  ["lockers", ["LockersQuestion", "What is the largest number of coins you can take?"]],
  ["gap", ["GapQuestion", "What is the largest difference between two groups?"]],
]);
/** These fields change the question, so it is left to the page. */
const OTHER_QUESTION = /[?&](piece|sheet)=/;

/** As `preferred_language` in src/model/session.rs. */
function preferredLanguage() {
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem("knightfold/1/language") ?? "");
  } catch {
    // Storage is blocked, so nothing was chosen.
  }
  return tags.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code)) ?? "en";
}

/**
 * @param {string} catalogue
 * @param {string | null} phrase
 */
function translated(catalogue, phrase) {
  const start = `${phrase}: `;
  const line = catalogue.split("\n").find((line) => line.startsWith(start));
  return line?.slice(start.length);
}

/**
 * @param {Element} shell
 * @param {string} catalogue
 */
function fit(shell, catalogue) {
  const page = /^#\/(\w+)/.exec(location.hash)?.[1] ?? "knight";
  for (const tab of shell.querySelectorAll("nav a")) {
    tab.textContent = translated(catalogue, tab.getAttribute("data-phrase")) ?? tab.textContent;
    tab.setAttribute("aria-current", tab.getAttribute("href") === `#/${page}` ? "page" : "false");
  }
  // That page's question is smaller on a phone.
  shell.querySelector(".page")?.classList.toggle("play-page", page === "play");
  const [phrase, english] = QUESTIONS.get(page) ?? [];
  const question = shell.querySelector("h1");
  question?.replaceChildren(translated(catalogue, phrase) ?? english ?? "");
  question?.toggleAttribute("hidden", !phrase || OTHER_QUESTION.test(location.hash));
}

/** @param {Element} shell */
export async function showShell(shell) {
  const language = preferredLanguage();
  // English has no catalogue, and will do if another cannot be had.
  const catalogue = language === "en" ? "" : await fetchText(`words/${language}.txt`).catch(() => "");
  if (catalogue) {
    shell.setAttribute("lang", language);
    shell.querySelector(".language span")?.replaceChildren(language);
  }
  fit(shell, catalogue);
  addEventListener("hashchange", () => fit(shell, catalogue));
  shell.classList.add("fitted");
}
