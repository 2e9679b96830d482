// Runs the library. The first message is its compiled code, and each later one a call.
// checker.js puts Go's loader, wasm_exec.js, in front of this file.

/** @type {{Go: new () => {importObject: WebAssembly.Imports, run(i: WebAssembly.Instance): void}, sudoku: Record<string, Function>}} */
const scope = /** @type {any} */ (globalThis);

self.onmessage = ({ data: code }) => {
  const go = new scope.Go();
  const started = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (code), go.importObject).then((instance) => {
    go.run(instance);
  });
  self.onmessage = async ({ data: { name, argument } }) => {
    try {
      await started;
      postMessage({ result: scope.sudoku[name](argument, (/** @type {unknown} */ progress) => postMessage({ progress })) });
    } catch (error) {
      postMessage({ result: { error: String(error) } });
    }
  };
};
