import { released } from "./pointer.js";

export class DownloadError extends Error {}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(response.statusText);
  return response.blob();
}

// Workers start from these copies in memory, so that a loaded page needs no network.
const parts = Promise.all(["sudoku.wasmz", "wasm_exec.js", "worker.js"].map(download))
  .then(async ([packed, loader, worker]) => ({
    wasm: await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    script: URL.createObjectURL(new Blob([loader, "\n", worker], { type: "text/javascript" })),
  }))
  .catch(() => {
    throw new DownloadError("the checker could not be downloaded. Reload the page to try again; what you typed is kept");
  })
  .then(async ({ wasm, script }) => ({ code: await WebAssembly.compile(wasm), script }));

/** The library in a worker of its own. Calls are answered in order. */
export class Checker {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {{resolve(result: any): void, reject(error: Error): void, onprogress(result: any): void}[]} */
  #waiting = [];

  /**
   * @template {keyof Bridge} Name
   * @param {Name} name
   * @param {Parameters<Bridge[Name]>[0]} argument
   * @param {(soFar: ReturnType<Bridge[Name]>) => void} onprogress
   * @returns {Promise<ReturnType<Bridge[Name]>>}
   */
  call(name, argument, onprogress = () => {}) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject, onprogress });
      this.#worker ??= this.#start();
      this.#worker.then((worker) => worker.postMessage({ name, argument }), reject);
    });
  }

  /** Drops the calls under way, which are never answered. A search can only be stopped with its worker. */
  stop() {
    if (this.#waiting.length === 0) return;
    this.#worker?.then((worker) => worker.terminate(), () => {});
    this.#worker = undefined;
    this.#waiting = [];
  }

  async #start() {
    const waiting = this.#waiting;
    const { code, script } = await parts;
    const worker = new Worker(script);
    worker.postMessage(code);
    // A worker that was stopped may still be heard from, and fails if it was loading.
    const isStopped = () => waiting !== this.#waiting;
    worker.onerror = () => {
      if (!isStopped()) waiting.shift()?.reject(new Error("the checker could not be started"));
    };
    worker.onmessage = async ({ data: { progress, result } }) => {
      await released;
      if (isStopped()) return;
      if (progress) waiting[0]?.onprogress(progress);
      else if (!result || result.error) waiting.shift()?.reject(new Error(result?.error ?? "the checker ran out of memory"));
      else waiting.shift()?.resolve(result);
    };
    return worker;
  }
}

/** The checker for quick calls. Searches have others, so that conflicts show at once however slow they are. */
export const reader = new Checker();
