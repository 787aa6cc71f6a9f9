declare const BUILD: {
  course: string;
  version: string;
  /** Each path with its subresource-integrity hash. */
  files: Record<string, string>;
  /** The script that defines `decompress`, if any file needs it. */
  decompressor: string | null;
};

/** From web/code/decompress.js. */
declare var decompress: (xz: Response) => Promise<ArrayBuffer>;

/** From web/boot.js. */
declare var compileWasm: (response: Response) => Promise<WebAssembly.Module>;

/** From web/boot.js. In the splitter's script, these stand in for the globals of the same names. */
declare var partLoading: {
  fetch(address: URL): Promise<WebAssembly.Module>;
  WebAssembly: { instantiateStreaming(module: Promise<WebAssembly.Module>, imports: WebAssembly.Imports): Promise<WebAssembly.Instance> };
};

/** The script that wasm-bindgen generates, under its name in the import map. */
declare module "app" {
  export default function load(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  export function start(outline: Uint8Array, loadPack: (name: string) => Promise<Uint8Array>): void;
}
