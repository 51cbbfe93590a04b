// Fits the header and the question of index.html to the address and the reader, while the page is on its way.
import { fetchText } from "./release.js";

const LANGUAGES = ["en", "hi", "th"];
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
 * @param {Element} shell
 * @param {string} language
 */
async function translate(shell, language) {
  const lines = (await fetchText(`words/${language}.txt`)).split("\n");
  for (const element of shell.querySelectorAll("[data-phrase]")) {
    const start = `${element.getAttribute("data-phrase")}: `;
    element.textContent = lines.find((line) => line.startsWith(start))?.slice(start.length) ?? "";
  }
  shell.querySelector(".language span")?.replaceChildren(language);
  document.documentElement.lang = language;
}

/** @param {Element} shell */
function showPage(shell) {
  const page = /^#\/(\w+)/.exec(location.hash)?.[1] ?? "knight";
  for (const tab of shell.querySelectorAll("nav a")) {
    tab.setAttribute("aria-current", tab.getAttribute("href") === `#/${page}` ? "page" : "false");
  }
  for (const question of shell.querySelectorAll("[data-page]")) {
    const isAsked = question.getAttribute("data-page") === page && !OTHER_QUESTION.test(location.hash);
    question.toggleAttribute("hidden", !isAsked);
  }
}

/** @param {Element} shell */
export async function showShell(shell) {
  const language = preferredLanguage();
  // English will do if the translation cannot be had.
  if (language !== "en") await translate(shell, language).catch(() => {});
  showPage(shell);
  addEventListener("hashchange", () => showPage(shell));
  shell.classList.add("fitted");
}
