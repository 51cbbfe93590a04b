// What one run prints, within the command's limits.

/** No answer is nearly so long. */
const MOST_LETTERS = 2 ** 20;

/** Text of which only the end is kept. */
class Stream {
  text = "";
  #decoder = new TextDecoder();

  /** @param {string | Uint8Array} piece */
  write(piece) {
    this.text += typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
    if (this.text.length > 2 * MOST_LETTERS) this.text = this.text.slice(-MOST_LETTERS);
  }
}

export class Streams {
  #output = new Stream();
  #errors = new Stream();
  #limitsOutput;

  /** @param {Job} job What a function prints is not its answer, so it may print as much as it likes. */
  constructor(job) {
    this.#limitsOutput = job.function === null;
  }

  get isFlooded() {
    return this.#limitsOutput && this.#output.text.length >= MOST_LETTERS;
  }

  /**
   * Throws once the output is endless, to stop the program.
   * @param {string | Uint8Array} piece
   */
  print(piece) {
    this.#output.write(piece);
    if (this.isFlooded) throw new Error("the output does not end");
  }

  /** @param {string | Uint8Array} piece */
  printError(piece) {
    this.#errors.write(piece);
  }

  /**
   * @param {number | string} status an exit status, or the words of a fault
   * @returns {Outcome}
   */
  outcome(status) {
    const output = this.#output.text;
    if (this.isFlooded) return { ending: "Flooded", output, errors: "", isFatal: true };
    const failure = { Failed: typeof status === "string" ? status : `exit status: ${status}` };
    return { ending: status === 0 ? "Finished" : failure, output, errors: this.#errors.text };
  }
}
