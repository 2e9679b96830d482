import { unpack } from "./unpack.js";

const code = fetch("sudoku.wasmz").then(async (response) => {
  if (!response.ok) throw new Error(`the checker could not be loaded (${response.status})`);
  return WebAssembly.compile(await unpack(await response.blob()));
});

/** The library in a worker of its own. Calls are answered in order. */
export class Checker {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {{resolve(result: any): void, reject(error: Error): void}[]} */
  #waiting = [];
  /** @type {(progress: Progress) => void} */
  onprogress = () => {};

  /**
   * @template {keyof Bridge} Name
   * @param {Name} name
   * @param {Parameters<Bridge[Name]>} args
   * @returns {Promise<ReturnType<Bridge[Name]>>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker ??= this.#start();
      this.#worker.then((worker) => worker.postMessage({ name, args }), reject);
    });
  }

  /** Drops the calls under way, which are never answered. A search can only be stopped with its worker. */
  stop() {
    if (this.#waiting.length === 0) return;
    this.#worker?.then((worker) => worker.terminate());
    this.#worker = undefined;
    this.#waiting = [];
  }

  async #start() {
    const waiting = this.#waiting;
    const compiled = await code;
    const worker = new Worker("worker.js");
    worker.postMessage(compiled);
    // A worker that was stopped may still be heard from, and fails if it was loading.
    const isStopped = () => waiting !== this.#waiting;
    worker.onerror = () => {
      if (!isStopped()) waiting.shift()?.reject(new Error("the checker could not be started"));
    };
    worker.onmessage = ({ data: { progress, result } }) => {
      if (isStopped()) return;
      if (progress) this.onprogress(progress);
      else if (!result || result.error) waiting.shift()?.reject(new Error(result?.error ?? "the checker ran out of memory"));
      else waiting.shift()?.resolve(result);
    };
    return worker;
  }
}
