/**
 * The worker's whole script, which is made from this function's text and so can use nothing outside it.
 * Its first message is the engine's module, and each later one is a request. See src/runner/main.rs.
 * @returns {void}
 */
export function serve() {
  /** @type {{ memory: WebAssembly.Memory, request_buffer(length: number): number, answer(): void }} */
  let engine;
  let panic = "";

  /** @type {(start: number, length: number) => Uint8Array} A wasm number is signed, and an address is not. */
  const bytesAt = (start, length) => new Uint8Array(engine.memory.buffer, start >>> 0, length);
  /** @type {Record<string, (start: number, length: number) => void>} */
  const page = {
    reply: (start, length) => postMessage({ reply: bytesAt(start, length).slice() }),
    panicked: (start, length) => (panic = new TextDecoder().decode(bytesAt(start, length))),
  };

  /** @type {(error: Error) => string} */
  const causeOf = ({ message }) => {
    if (panic) return "crashed";
    if (/call stack|recursion/i.test(message)) return "stack";
    // Rust stops with no panic only when it cannot allocate.
    return /unreachable|out of memory/i.test(message) ? "memory" : "crashed";
  };

  addEventListener("message", ({ data }) => {
    try {
      if (data instanceof Uint8Array) {
        bytesAt(engine.request_buffer(data.length), data.length).set(data);
        engine.answer();
      } else {
        engine = /** @type {typeof engine} */ (new WebAssembly.Instance(data, { page }).exports);
      }
    } catch (error) {
      postMessage({ failure: { cause: causeOf(/** @type {Error} */ (error)), detail: panic || String(error) } });
    }
  });
}
