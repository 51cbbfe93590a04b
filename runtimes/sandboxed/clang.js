// Compiles C and C++ to WebAssembly with Clang.
import { serve } from "./serve.js";

import { commands, Exit } from "@yowasp/clang";

import ALL_HEADERS from "./stdc++.h";
import WIDE from "./wide.h";

/** GCC, which the judges use, only warns of these. */
const AS_GCC =
  "-Wno-c++11-narrowing -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
  -Wno-return-mismatch -Wno-incompatible-function-pointer-types -Wno-register -Wno-reserved-user-defined-literal";
/** In WebAssembly, address 0 is as good as any other. */
const C_OPTIONS = "-fsanitize=null -fsanitize-trap=null";
/** A failed check of the library says what it was, which is still an experiment there. */
const CPP_OPTIONS =
  "-fno-exceptions -isystem include -include wide.h -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
  -fexperimental-library -D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE";
/** With the stack first, a recursion that outgrows it is a crash, and overwrites nothing. */
const LINKING =
  "-lc-printscan-long-double -lwasi-emulated-process-clocks \
  -Wl,--stack-first,-z,stack-size=67108864,--max-memory=1073741824,--strip-all";
const COMMON = `${AS_GCC} -D_WASI_EMULATED_PROCESS_CLOCKS -fno-color-diagnostics`;
const HEADERS = { include: { bits: { "stdc++.h": ALL_HEADERS } }, "wide.h": WIDE };

/** @typedef {import("@yowasp/clang").Tree} Tree */

/** @type {Uint8Array | undefined} Reading the headers is most of the work, so it is done once. */
let precompiled;
/** @type {Map<string, Uint8Array>} By their source, of which there is one with a `main` and one without. */
const harnessObjects = new Map();

class CompilerErrors extends Error {}

/**
 * What the compiler writes to its standard output. That is far quicker than a file, which is copied at every write.
 * @param {"clang" | "clang++"} compiler
 * @param {string} line
 * @param {Tree} files
 */
async function run(compiler, line, files) {
  /** @type {[BlobPart[], BlobPart[]]} */
  const [output, errors] = [[], []];
  const into = (/** @type {BlobPart[]} */ parts) => (/** @type {Uint8Array | null} */ bytes) =>
    void (bytes && parts.push(bytes.slice()));
  try {
    await commands[compiler]([...line.trim().split(/\s+/), "-o", "-"], files, {
      stdout: into(output),
      stderr: into(errors),
    });
  } catch (error) {
    throw error instanceof Exit ? new CompilerErrors(await new Blob(errors).text()) : error;
  }
  return new Uint8Array(await new Blob(output).arrayBuffer());
}

/** @param {string} options */
function precompile(options) {
  const own = options.replace(/-include knightfold\S+/g, "");
  const asHeader = "-Xclang -fno-pch-timestamp -fpch-instantiate-templates -x c++-header";
  return run("clang++", `${own} ${asHeader} include/bits/stdc++.h`, HEADERS);
}

/**
 * @param {string} text
 * @param {Tree} files
 */
async function harnessObject(text, files) {
  const object = harnessObjects.get(text) ?? (await run("clang", "-c knightfold_judge.c", files));
  harnessObjects.set(text, object);
  return object;
}

/** @param {Build} build */
async function compile({ language, program, harness, compiler_options }) {
  const compiler = language === "C" ? "clang" : "clang++";
  const sources = [program, ...harness];
  /** @type {Tree} */
  const files = { ...HEADERS, ...Object.fromEntries(sources.map(({ name, text }) => [name, text])) };
  let options = `${compiler_options} ${COMMON} ${language === "C" ? C_OPTIONS : CPP_OPTIONS}`;
  if (language === "Cpp" && sources.some(({ text }) => text.includes("bits/stdc++.h"))) {
    precompiled ??= await precompile(options);
    files["all.pch"] = precompiled;
    options += " -include-pch all.pch -Xclang -fno-validate-pch";
  }

  const compiled = await run(compiler, `${options} -c ${program.name}`, files);
  const objects = { "program.o": compiled, "judge.o": await harnessObject(String(files["knightfold_judge.c"]), files) };
  return run(compiler, `program.o judge.o ${LINKING}`, objects);
}

serve({
  start: () => commands.clang(["--version"], {}, { stdout: null, stderr: () => {}, fetchProgress: () => {} }),

  /** @param {Build} build */
  async compile(build) {
    try {
      return { module: await compile(build) };
    } catch (error) {
      if (error instanceof CompilerErrors) return { errors: error.message };
      throw error;
    }
  },
});
