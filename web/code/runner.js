import { serve } from "./worker.js";

/** @typedef {{ cause: string, detail?: string }} Failure As src/browser/runner.rs reads it. */
/** @typedef {{ resolve(reply: Uint8Array): void, reject(failure: Failure): void }} Asker */

/** A blob, since a page on disk may not start a worker from a file. */
const SCRIPT = URL.createObjectURL(new Blob([`(${serve})()`], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module> | undefined} Compiled once, for all workers. */
let engine;
let hasFailed = false;

/**
 * @param {string} address
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchEngine(address) {
  // A copy that was cut short may be in the HTTP cache.
  return globalThis.compileWasm(await fetch(address, { cache: hasFailed ? "reload" : "default" }));
}

/** The CUDA engine in a worker, which starts with the first request. Replies come in the order of the requests. */
export class Runner {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Asker[]} */
  #askers = [];
  #address;

  /** @param {string} address Of the engine's wasm. */
  constructor(address) {
    this.#address = address;
  }

  /**
   * @param {Uint8Array} request
   * @returns {Promise<Uint8Array>} Rejects with a `Failure`.
   */
  ask(request) {
    const reply = new Promise((resolve, reject) => this.#askers.push({ resolve, reject }));
    this.#worker ??= this.#start();
    this.#worker.then((worker) => worker.postMessage(request)).catch(() => {});
    return reply;
  }

  /**
   * Ends the worker at once, whatever it is doing, and frees its memory.
   * @param {Failure} failure
   * @returns {void}
   */
  end(failure = { cause: "ended" }) {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#worker = undefined;
    for (const { reject } of this.#askers.splice(0)) reject(failure);
  }

  /** @returns {Promise<Worker>} */
  #start() {
    /** @type {(cause: string, detail: unknown) => void} A worker that was ended has no say in the next one's. */
    const fail = (cause, detail) => (this.#worker === started ? this.end({ cause, detail: String(detail) }) : undefined);
    engine ??= fetchEngine(this.#address);
    const started = engine.then(
      (module) => {
        const worker = new Worker(SCRIPT);
        worker.onmessage = ({ data: { reply, failure } }) => {
          if (failure) fail(failure.cause, failure.detail);
          else if (this.#worker === started) this.#askers.shift()?.resolve(reply);
        };
        worker.onerror = (event) => {
          event.preventDefault();
          fail("crashed", event.message ?? "the worker did not start");
        };
        worker.postMessage(module);
        return worker;
      },
      (error) => {
        [engine, hasFailed] = [undefined, true];
        fail("download", error);
        throw error;
      },
    );
    started.catch((error) => fail("crashed", error));
    return started;
  }
}
