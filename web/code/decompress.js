// Large wasm files are hosted as xz, which is a fifth smaller than the host's gzip. The page and the service worker both load this.
import { XzReadableStream } from "xz-decompress";

/** @param {Response} response */
globalThis.decompress = (response) => {
  const stream = new XzReadableStream(/** @type {ReadableStream<Uint8Array>} */ (response.body));
  return new Response(stream).arrayBuffer();
};
