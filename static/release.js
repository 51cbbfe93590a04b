// The files of the release that are fetched on demand. Each is fetched once, unless that fails.

/** @type {Map<string, Promise<string>>} */
const texts = new Map();

/** @param {string} file */
async function download(file) {
  const response = await fetch(new URL(file, import.meta.url));
  // Some hosts answer for a missing file with the page.
  const isHtml = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isHtml) throw new Error(`${file} is missing`);
  return response.text();
}

/** @param {string} file */
export function fetchText(file) {
  const text = texts.get(file) ?? download(file);
  texts.set(file, text);
  text.catch(() => texts.delete(file));
  return text;
}

let failedImports = 0;

/** The scripts of "Test my code". A browser remembers that an import has failed, so each attempt has its own address. */
export function importCode() {
  return import(new URL(`code.js#${failedImports}`, import.meta.url).href).catch((error) => {
    failedImports++;
    throw error;
  });
}
