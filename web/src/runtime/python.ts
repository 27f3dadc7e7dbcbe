/**
 * Starting Pyodide from parts that we have fetched ourselves.
 *
 * Every use of Pyodide's private interface is here or in heap.ts. The version is pinned, and
 * the start-up tests fail if an upgrade moves any of it.
 */

import type { PyodideConfig } from "pyodide";
import { importScript } from "./download";
import { files, siteUrl } from "./files";
import { captureHeap, type Emscripten, restoreHeap } from "./heap";

/** The module `arcade_host` (see arcadesite/guest/host.py). */
export interface Host {
  handle(request: string): string;
  provide(name: string, data: Uint8Array): void;
  warm_up(): void;
}

export interface Python {
  host: Host;
  snapshot(): Blob;
}

export interface Parts {
  loader: Promise<typeof import("pyodide")>;
  glue: Promise<{ default: (settings: object) => Promise<Emscripten> }>;
  wasm: Promise<WebAssembly.Module>;
}

export const importScripts = (): Omit<Parts, "wasm"> => ({
  loader: importScript(files.loader),
  glue: importScript(files.glue),
});

export const bootPython = (parts: Parts, library: Uint8Array<ArrayBuffer>): Promise<Python> =>
  load(parts, library, {});

/** Every module is already in the snapshot, so the library is left empty. */
export const restorePython = (parts: Parts, snapshot: Promise<ArrayBuffer>): Promise<Python> =>
  load(parts, new Uint8Array(), { _loadSnapshot: new Uint8Array() }, async (module) => {
    const saved = await snapshot;
    module.API.restoreSnapshot = () => restoreHeap(module, saved);
  });

async function load(
  parts: Parts,
  library: Uint8Array<ArrayBuffer>,
  options: object,
  prepare?: (module: Emscripten) => Promise<void>,
): Promise<Python> {
  const [{ loadPyodide }, glue, wasm] = await Promise.all([parts.loader, parts.glue, parts.wasm]);
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // loadPyodide() takes neither a compiled module nor a library's bytes, and never settles
      // if instantiation fails. So it is handed both through the two calls that it makes.
      self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return { module: wasm, instance: await instance };
      };
      const jsglobals = {}; // The engine has no use for the browser's.
      const createPyodideModule = async (settings: object) => {
        const module = await glue.default(settings);
        // A snapshot expects certain references first. The rest of them belong to the event loop,
        // which we don't ship.
        module.API.getExpectedKeys = () => [null, jsglobals, module.API.public_api];
        await prepare?.(module);
        return module;
      };
      const config = { indexURL: siteUrl.href, lockFileContents: files.lock, createPyodideModule };
      loadPyodide({ ...config, jsglobals, ...options } as unknown as PyodideConfig)
        .then((pyodide) => {
          const module = (pyodide as unknown as { _module: Emscripten })._module;
          resolve({ host: pyodide.pyimport("arcade_host"), snapshot: () => captureHeap(module) });
        })
        .catch(reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
