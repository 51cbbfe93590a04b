// Starts the solver. A failure is thrown outside the promise, so that the page hears it as the worker's error.
/* global wasm_bindgen */
importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
