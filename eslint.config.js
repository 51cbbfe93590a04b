import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".tools", "test-results", "tests/released", "tests/programs"] },
  js.configs.recommended,
  { files: ["static/{start-page,shell,release}.js"], languageOptions: { globals: globals.browser } },
  { files: ["{static,scripts}/*worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["runtimes/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.worker, PACKS: "readonly" } },
  },
  { files: ["runtimes/**/*.guest.js"], languageOptions: { sourceType: "script" }, rules: { "no-redeclare": "off" } },
  { files: ["src/tester/harness/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["solutions/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // A judge calls these programs' functions.
  {
    files: ["solutions/with_bug/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  // These run in Node, and hand functions to the page.
  {
    files: ["e2e/**", "benches/**", "scripts/bundle.js", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    ...playwright.configs["flat/recommended"],
    files: ["e2e/**"],
    // Its pages are Puppeteer's.
    ignores: ["e2e/firefox.spec.js"],
    rules: {
      ...playwright.configs["flat/recommended"].rules,
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
    },
  },
];
