/** Pyodide's JavaScript. The build trims it to the names that this folder's files mention. */
declare module "pyodide/pyodide.asm.mjs" {
  type Address = number;

  export interface Emscripten {
    HEAPU8: Uint8Array<ArrayBuffer>;
    ENV: Record<string, string>;
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, data: Uint8Array, options: { canOwn: true }): void;
      open(path: unknown, ...rest: unknown[]): unknown;
    };
    _sbrk(increment: number): Address;
    _emscripten_stack_init(): void;
    _emscripten_stack_get_base(): Address;
    _emscripten_stack_get_end(): Address;

    // Python's public C API.
    _Py_NoSiteFlag: Address;
    _Py_InitializeEx(signals: 0): void;
    _Py_DecRef(object: Address): void;
    _PyBytes_AsString(bytes: Address): Address;
    _PyBytes_FromStringAndSize(text: 0, size: number): Address;
    _PyErr_Print(): void;
    _PyImport_ImportModule(name: Address): Address;
    _PyObject_CallObject(callable: Address, tuple: Address): Address;
    _PyObject_GetAttrString(object: Address, name: Address): Address;
    _PyTuple_New(size: number): Address;
    _PyTuple_SetItem(tuple: Address, index: number, item: Address): number;
    _PyUnicode_AsUTF8(text: Address): Address;
  }

  export default function createModule(settings: object): Promise<Emscripten>;
}
