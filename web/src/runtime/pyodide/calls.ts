/** Calling Python through its C API, which needs none of Pyodide's proxies. */

import type { Emscripten } from "pyodide/pyodide.asm.mjs";

/** Python gets each argument as bytes, and answers with text. */
export type PythonFunction = (...values: (string | Uint8Array)[]) => string;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** `takeErrors` gives what Python has written to its standard error. */
export function findFunction(
  python: Emscripten,
  takeErrors: () => string,
  moduleName: string,
  name: string,
): PythonFunction {
  /** A null pointer stands for an exception. */
  const checked = (address: number): number => {
    if (address) return address;
    python._PyErr_Print();
    throw new Error(takeErrors());
  };
  const bytes = (value: string | Uint8Array): number => {
    const data = typeof value === "string" ? encoder.encode(value) : value;
    const object = checked(python._PyBytes_FromStringAndSize(0, data.length));
    python.HEAPU8.set(data, python._PyBytes_AsString(object) >>> 0);
    return object;
  };
  const cString = (text: string): number => python._PyBytes_AsString(bytes(text));

  const module = checked(python._PyImport_ImportModule(cString(moduleName)));
  const callable = checked(python._PyObject_GetAttrString(module, cString(name)));
  return (...values) => {
    const tuple = checked(python._PyTuple_New(values.length));
    for (const [index, value] of values.entries()) {
      python._PyTuple_SetItem(tuple, index, bytes(value));
    }
    const result = checked(python._PyObject_CallObject(callable, tuple));
    const start = checked(python._PyUnicode_AsUTF8(result)) >>> 0;
    const text = decoder.decode(python.HEAPU8.subarray(start, python.HEAPU8.indexOf(0, start)));
    python._Py_DecRef(tuple);
    python._Py_DecRef(result);
    return text;
  };
}
