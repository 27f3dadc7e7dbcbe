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
    // Its one job, importing Pyodide's core, is done; running it would wake Python's compiler.
    module.API.rawRun = () => [0, ""];
  });

async function load(
  parts: Parts,
  library: Uint8Array<ArrayBuffer>,
  options: object,
  prepare?: (module: Emscripten) => Promise<void>,
): Promise<Python> {
  const [{ loadPyodide }, glue] = await Promise.all([parts.loader, parts.glue]);
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // loadPyodide() takes neither a compiled module nor a library's bytes, and never settles
      // if instantiation fails. So it is handed both through the two calls that it makes.
      self.fetch = async () => ({ ok: true, arrayBuffer: async () => library.buffer }) as Response;
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = parts.wasm.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        // Pyodide would only log the failure.
        return new Promise((succeed) => instantiated.then(succeed, reject));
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
