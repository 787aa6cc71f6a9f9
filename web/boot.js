// Starts the download at once, shows its progress on the first screen, and says so plainly if it fails.
(() => {
  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const build = /** @type {Record<string, string>} */ (element("build").dataset);
  const isCached = location.protocol !== "file:" && Boolean(navigator.serviceWorker?.controller);
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  /** @type {Map<string, Promise<WebAssembly.Module>>} By address: those asked for before the app was there to take them. */
  const earlyModules = new Map();
  /** @type {Set<string>} */
  const failed = new Set();

  /**
   * @param {Response} response
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compileWasm(response) {
    if (!response.ok) throw new Error(`The app could not be downloaded (status ${response.status}).`);
    if (response.url.endsWith(".xz") && !response.headers.has("decompressed")) {
      await import(build.decompressor);
      // Files are decoded one at a time, so only the app, which all the others wait for, is decoded as it arrives.
      const isApp = response.url === new URL(build.wasm, location.href).href;
      return WebAssembly.compile(await globalThis.decompress(isApp ? response : new Response(await response.blob())));
    }
    // Only a host that names the type allows compiling during the download.
    const isTyped = response.headers.get("content-type") === "application/wasm";
    return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  }

  /**
   * @param {string | URL} address
   * @returns {Promise<WebAssembly.Module>}
   */
  async function loadModule(address) {
    const { href } = new URL(address, location.href);
    const early = earlyModules.get(href);
    if (early) {
      earlyModules.delete(href);
      return early.catch(() => loadModule(href));
    }
    // A copy that was cut short may be in the HTTP cache.
    const module = fetch(href, { cache: failed.has(href) ? "reload" : "default" }).then(compileWasm);
    module.catch(() => failed.add(href));
    return module;
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  const packAddress = (name) => element(`pack-${name}`)?.dataset.address ?? build.packs.replace("*", name);

  /**
   * @param {string} name
   * @returns {Promise<Uint8Array>}
   */
  const loadPack = async (name) => new Uint8Array(WebAssembly.Module.customSections(await loadModule(packAddress(name)), "pack")[0]);

  /**
   * Asks for what the first page will need, to spare it a round trip.
   * @returns {Promise<unknown>} Once it has all arrived or failed.
   */
  function fetchAhead() {
    const goal = location.hash.replace("#/start/", "");
    const opening = build.openings?.split(" ").includes(goal) ? [packAddress(`opening-${goal}`)] : [];
    for (const address of isCached && build.planner ? [packAddress("index"), ...build.planner.split(" ")] : opening) {
      earlyModules.set(new URL(address, location.href).href, loadModule(address));
    }
    return Promise.allSettled(earlyModules.values());
  }

  /**
   * @param {Response} response
   * @returns {Promise<void>}
   */
  async function showProgress(response) {
    await parsed;
    const bar = /** @type {HTMLProgressElement} */ (element("loading"));
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    bar.max = Number(build.wasmBytes);
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bar.value += part.value.length;
    }
  }

  /** @returns {Promise<WebAssembly.Module>} */
  async function compileApp() {
    const response = await fetch(build.wasm);
    const progress = isCached ? null : showProgress(response.clone());
    return (await Promise.all([compileWasm(response), progress]))[0];
  }

  /** @returns {string | undefined} Why this browser cannot run the app, if it cannot. */
  function whatIsLacking() {
    if (typeof WebAssembly !== "object") return "This browser has no WebAssembly, or it is turned off.";
    const isRecent = HTMLScriptElement.supports?.("importmap") && CSS.supports("selector(:has(a))");
    if (isRecent && CSS.supports("color", "color-mix(in srgb, red, red)")) return undefined;
    return "This browser is too old. The app needs Safari or iOS 16.4, Chrome 111 or Firefox 121, or later.";
  }

  /** @returns {Promise<void>} */
  async function start() {
    globalThis.compileWasm = compileWasm;
    globalThis.partLoading = {
      fetch: loadModule,
      WebAssembly: { instantiateStreaming: async (module, imports) => WebAssembly.instantiate(await module, imports) },
    };
    const decompressor = build.decompressor && !isCached ? import(build.decompressor) : null;
    const downloads = Promise.all([import("app"), compileApp(), loadPack("outline"), decompressor, parsed]);
    const ahead = fetchAhead();
    const [app, module, outline] = await downloads;
    // Today can then be drawn with no frame before it.
    if (isCached) await ahead;
    await app.default({ module_or_path: module });
    app.start(outline, loadPack);
  }

  /**
   * @param {unknown} error
   * @returns {Promise<void>}
   */
  async function showFailure(error) {
    await parsed;
    element("failure-detail").textContent ||= error instanceof Error ? error.message : String(error);
    element("failure").hidden = false;
    document.getElementById("splash")?.remove();
  }

  // A page on disk may not load its neighbours.
  if (location.protocol === "file:" && build.edition !== "one-file") {
    location.replace(`warpwise.html${location.hash}`);
    return;
  }
  // Drawing the first screen would only delay a start from the cache, so it is held back for a second.
  document.documentElement.classList.toggle("starting", isCached);
  setTimeout(() => document.documentElement.classList.remove("starting"), 1000);
  const lack = whatIsLacking();
  if (lack) {
    parsed.then(() => (element("failure-advice").textContent = lack));
    showFailure("");
  } else {
    start().catch(showFailure);
  }
  parsed.then(() => element("reload").addEventListener("click", () => location.reload()));
  // The first use of localStorage waits for all of it to load, so that is done while the wasm compiles.
  parsed.then(() => localStorage.length).catch(() => {});
})();
