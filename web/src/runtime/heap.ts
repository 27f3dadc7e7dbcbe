/**
 * A running Python as bytes, and back.
 *
 * Pyodide's own snapshot is all 30 MB of memory. Most of that is the idle stack and heap that was
 * never used, so this one holds only what lies below the stack and what has been allocated.
 *
 * Layout: the three lengths (32 bits each), Pyodide's JavaScript references, statics, heap.
 */

export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  API: {
    public_api: object;
    getExpectedKeys(): unknown[];
    serializeHiwireState(): unknown;
    restoreSnapshot(): unknown;
    rawRun(source: string): [status: number, errors: string];
  };
  _sbrk(increment: number): number;
  _emscripten_resize_heap(size: number): boolean;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
}

const HEADER_BYTES = 3 * Uint32Array.BYTES_PER_ELEMENT;

export function captureHeap(module: Emscripten): Blob {
  const parts = [
    new TextEncoder().encode(JSON.stringify(module.API.serializeHiwireState())),
    // The stack grows downwards, from its base to its end.
    module.HEAPU8.subarray(0, module._emscripten_stack_get_end()),
    module.HEAPU8.subarray(module._emscripten_stack_get_base(), module._sbrk(0)),
  ];
  return new Blob([Uint32Array.from(parts, (part) => part.length), ...parts]);
}

/** Returns the JavaScript references, for Pyodide to reconnect. */
export function restoreHeap(module: Emscripten, saved: ArrayBuffer): unknown {
  let offset = HEADER_BYTES;
  const [references, statics, heap] = Array.from(new Uint32Array(saved, 0, 3), (length) => {
    offset += length;
    return new Uint8Array(saved, offset - length, length); // Throws if it was cut short.
  }) as [Uint8Array, Uint8Array, Uint8Array];
  const heapStart = module._emscripten_stack_get_base();
  const heapEnd = heapStart + heap.length;
  if (heapEnd > module.HEAPU8.length) module._emscripten_resize_heap(heapEnd);
  module.HEAPU8.set(statics);
  module.HEAPU8.set(heap, heapStart);
  return JSON.parse(new TextDecoder().decode(references));
}
