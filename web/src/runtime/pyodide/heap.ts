/**
 * A running Python as bytes, and back.
 *
 * Most of its 30 MB of memory is the idle stack and heap that was never used, so a snapshot holds
 * only the static data, which lies below the stack, and what has been allocated above it.
 *
 * Layout: the statics' length, the heap's length and its address (32 bits each); statics; heap.
 */

import type { Emscripten } from "pyodide/pyodide.asm.mjs";

const HEADER_BYTES = 3 * Uint32Array.BYTES_PER_ELEMENT;
const PAGE_BYTES = 65536;

export function captureHeap(module: Emscripten): Blob {
  // The stack grows downwards, from its base to its end.
  const statics = module.HEAPU8.subarray(0, module._emscripten_stack_get_end());
  const heap = module.HEAPU8.subarray(module._emscripten_stack_get_base(), module._sbrk(0));
  return new Blob([Uint32Array.of(statics.length, heap.length, heap.byteOffset), statics, heap]);
}

export function restoreHeap(memory: WebAssembly.Memory, saved: ArrayBuffer): void {
  const [statics = 0, heap = 0, heapStart = 0] = new Uint32Array(saved, 0, 3);
  if (HEADER_BYTES + statics + heap !== saved.byteLength) throw new Error("Damaged snapshot");
  const lacking = heapStart + heap - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(new Uint8Array(saved, HEADER_BYTES, statics));
  bytes.set(new Uint8Array(saved, HEADER_BYTES + statics), heapStart);
}
