// Shows the shell, starts the page, and then has the service worker keep the site for use offline.
import { showShell } from "./shell.js";

const shell = document.getElementById("shell");
if (shell) showShell(shell);

try {
  const { default: start } = await import(new URL("app.js", import.meta.url).href);
  await start();
  // Without a service worker the site still runs; it only needs its connection.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
} catch {
  document.getElementById("needs")?.style.setProperty("animation", "none");
}
