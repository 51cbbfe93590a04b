// A worker that can reach nothing. It lives in a sandboxed frame, whose origin is not the site's, so it has none of the
// site's storage; and it inherits that frame's policy, which allows no request at all.
import { wrap } from "comlink";

/** The policy in index.html allows this script by its hash, so the two must change together. */
const STARTER = "onmessage=({data,ports})=>new Worker(URL.createObjectURL(data)).postMessage(0,ports)";
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}</script>`;
/** A worker that says nothing for so long was not allowed to start. */
const GREETING_MS = 20_000;

/** @param {Blob} gzipped */
export const unpacked = (gzipped) => new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

/** @template Api */
export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();

  /** @type {import("comlink").Remote<Api & { receive(files: Record<string, Blob>): void, start(): void }>} */
  remote = wrap(this.#channel.port1);

  /**
   * @param {Record<string, Blob>} files a pack, gzipped
   * @param {string} script the name of the worker's script among them
   */
  constructor(files, script) {
    /** Settles once the runtime can take work. */
    this.started = this.#start(files, script);
  }

  /**
   * @param {Record<string, Blob>} files
   * @param {string} script
   */
  async #start(files, script) {
    const loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = FRAME;
    document.body.append(this.#frame);
    const code = new Blob([await unpacked(files[script])], { type: "text/javascript" });
    await loaded;
    this.#frame.contentWindow?.postMessage(code, "*", [this.#channel.port2]);

    const silence = new Promise((_, reject) => setTimeout(reject, GREETING_MS, new Error("the sandbox is silent")));
    await Promise.race([this.remote.receive(files), silence]);
    await this.remote.start();
  }

  /** The worker ends with its frame, even in an endless loop. */
  end() {
    this.started.catch(() => {});
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
