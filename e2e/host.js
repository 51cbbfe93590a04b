// A plain static host for the built site. It serves from a sub-folder, refuses all but the common types of file, and
// answers a missing file with 404.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".txt": "text/plain",
};
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-qYKjFo8p3crnvScF+gssFUx0cuGocrlrPK2h+IeQe2w='; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:";

export const DIST = process.env.SITE ?? join(import.meta.dirname, "../dist");

/**
 * Set `host.read` to serve something other than `dist/`, `host.headers` to add to every response, and
 * `host.redirects` to send one name in the folder on to another. The folder's own name is "". `host.gzips` compresses.
 * With `host.needsIndexName`, the folder's own name is refused.
 */
export async function startHost({ port = 0, folder = FOLDER } = {}) {
  const host = { read: (file) => readFile(join(DIST, file)), headers: {}, redirects: new Map() };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(folder.length);
    if (host.redirects.has(name)) {
      response.writeHead(302, { Location: folder + host.redirects.get(name) }).end();
      return;
    }
    const file = name || "index.html";
    const isRefused = !(extname(file) in TYPES) || (host.needsIndexName && name === "");
    if (isRefused) {
      response.writeHead(403).end();
      return;
    }
    const body = path.startsWith(folder) ? await host.read(file).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(file)],
      "Content-Security-Policy": POLICY,
      ...(body && host.gzips && { "Content-Encoding": "gzip" }),
      ...host.headers,
    });
    response.end(body && host.gzips ? gzipSync(body) : body);
  });
  await new Promise((listening) => server.listen(port, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${folder}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}
