/** Starting Pyodide's Python from the parts that the build has made of it (see docs/pyodide.md). */

import createModule, { type Emscripten } from "pyodide/pyodide.asm.mjs";
import { findFunction, type PythonFunction } from "./calls.ts";
import { captureHeap, restoreHeap } from "./heap.ts";

export interface Code {
  /** The early part. */
  wasm: WebAssembly.Module;
  /** Whether Pyodide may use wasm-gc, where the browser has it. */
  wasmGc: boolean;
  /** These two are called in the middle of Python's work, which waits for them. */
  lateWasm(): WebAssembly.Module;
  lateLibrary(): Uint8Array;
}

export interface Python {
  module: Emscripten;
  find(module: string, name: string): PythonFunction;
  /** A function of arcadesite/pyodide/guest/host.py. */
  host(name: "handle" | "provide" | "warm_up"): PythonFunction;
  snapshot(): Blob;
}

const LIBRARY = "/lib/python314.zip";
const LATE_LIBRARY = "/lib/late.zip";
const ENVIRONMENT = {
  PYTHONHOME: "/",
  PYTHONUTF8: "1",
  // The build has cut them out. The library has the same modules, without docstrings.
  PYTHON_FROZEN_MODULES: "off",
  // Players then run just what the rehearsal did.
  PYTHONHASHSEED: "0",
};

export async function bootPython(
  code: Code,
  statics: Uint8Array,
  zip: Uint8Array,
): Promise<Python> {
  const python = await start(code, (exports) => {
    new Uint8Array((exports.memory as WebAssembly.Memory).buffer).set(statics);
    return exports;
  });
  const { module } = python;
  module.FS.writeFile(LIBRARY, zip, { canOwn: true });
  module.HEAPU8[module._Py_NoSiteFlag] = 1;
  module._Py_InitializeEx(0);
  return python;
}

export const restorePython = (code: Code, snapshot: ArrayBuffer): Promise<Python> =>
  start(code, (exports) => {
    restoreHeap(exports.memory as WebAssembly.Memory, snapshot);
    // C's constructors ran before the snapshot. Only this one keeps its result outside the memory.
    return { ...exports, __wasm_call_ctors: exports.emscripten_stack_init };
  });

/** `prepare` fills the memory, and gives the exports that Pyodide's JavaScript is to see. */
async function start(
  code: Code,
  prepare: (exports: WebAssembly.Exports) => object,
): Promise<Python> {
  const errors: string[] = [];
  const module = await new Promise<Emscripten>((resolve, reject) => {
    createModule({
      API: {},
      wasmGc: code.wasmGc,
      noInitialRun: true,
      printErr: (line: string) => errors.push(line),
      preRun: [({ ENV }: Emscripten) => Object.assign(ENV, ENVIRONMENT)],
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: object) => void) {
        instantiate(code, imports)
          .then((exports) => receive({ exports: prepare(exports) }))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  addLateLibrary(module, code);
  const find = (moduleName: string, name: string): PythonFunction =>
    findFunction(module, () => errors.splice(0).join("\n"), moduleName, name);
  return {
    module,
    find,
    host: (name) => find("arcadesite.pyodide.guest.host", name),
    snapshot: () => captureHeap(module),
  };
}

async function instantiate(code: Code, wanted: WebAssembly.Imports): Promise<WebAssembly.Exports> {
  let whole = false;
  // Every stub calls this import first (see arcadesite/pyodide/split.py).
  const pyodide_js_init = (): void => {
    if (whole) return;
    new WebAssembly.Instance(code.lateWasm(), { ...imports, early } as WebAssembly.Imports);
    whole = true;
  };
  const imports = { ...wanted, env: { ...wanted.env, pyodide_js_init } };
  const { exports: early } = await WebAssembly.instantiate(code.wasm, imports);
  return early;
}

/** The file appears when Python first opens it. */
function addLateLibrary({ FS }: Emscripten, code: Code): void {
  const { open } = FS;
  FS.mkdirTree("/lib/python3.14/lib-dynload");
  FS.open = (path, ...rest) => {
    if (path === LATE_LIBRARY) {
      FS.open = open;
      FS.writeFile(LATE_LIBRARY, code.lateLibrary(), { canOwn: true });
    }
    return open(path, ...rest);
  };
}
