// Runs the library. The first message is its compiled code, and each later one a call.
importScripts("wasm_exec.js");

/** @type {{Go: new () => {importObject: WebAssembly.Imports, run(i: WebAssembly.Instance): void}, sudoku: Record<string, Function>}} */
const scope = /** @type {any} */ (globalThis);

self.onmessage = ({ data: code }) => {
  const go = new scope.Go();
  const started = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (code), go.importObject).then((instance) => {
    go.run(instance);
  });
  self.onmessage = async ({ data: { name, args } }) => {
    try {
      await started;
      postMessage({ result: scope.sudoku[name](...args, (/** @type {Progress} */ progress) => postMessage({ progress })) });
    } catch (error) {
      postMessage({ result: { error: String(error) } });
    }
  };
};
