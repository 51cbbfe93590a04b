// What passes between the tester, the page and the sandboxes. `src/tester` has the Rust side of the first four.

interface BuildFile {
  name: string;
  text: string;
}

interface Build {
  language: "Python" | "JavaScript" | "C" | "Cpp";
  program: BuildFile;
  definitions: BuildFile | null;
  harness: BuildFile[];
  compiler_options: string;
}

interface Job {
  function: string | null;
  input: string;
  time_limit: { secs: number; nanos: number };
}

type Ending = "Finished" | "Flooded" | "TimedOut" | { Failed: string };

/** What a sandbox reports of one run. */
interface Outcome {
  ending: Ending;
  output: string;
  errors: string;
  /** The runtime cannot go on, and must be started again. */
  isFatal?: boolean;
}

/** A sandbox that runs programs. For C and C++, the program is the compiled module. */
interface Runtime<Program> {
  start(): Promise<void>;
  /** How many times longer it takes for a fixed piece of work than a judge does. */
  slowness(): number;
  load(program: Program): Promise<void>;
  run(job: Job): Promise<Outcome>;
}

/** The files that are downloaded together, by the names under which their runtime asks for them. */
type Pack = Record<string, { path: string; bytes: number }>;
type PackName = "editor" | "tester" | "python" | "javascript" | "clang";

/** `scripts/bundle.js` writes this in. */
declare const PACKS: Record<PackName, Pack>;

// `scripts/bundle.js` bundles these as text.
declare module "*.py";
declare module "*.h";
declare module "pyodide/pyodide.asm.mjs";

// `sandboxed/javascript.js` hands these to the code inside QuickJS.
declare function knightfoldInput(): string;
declare function knightfoldFunction(): string;
declare function knightfoldPrint(text: string): void;
declare function knightfoldPrintError(text: string): void;
declare function knightfoldExit(status: string): void;
