// What the generated worker.js and tester.js define.
declare function wasm_bindgen(options: { module_or_path: string | ArrayBuffer }): Promise<unknown>;
declare namespace wasm_bindgen {
  function testProgram(order: Uint8Array, slowness: number, host: object): Promise<Uint8Array>;
  function writeReport(showing: Uint8Array): Uint8Array;
}
