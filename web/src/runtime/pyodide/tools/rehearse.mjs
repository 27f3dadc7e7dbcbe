// Starts and restores Python with the worker's own code, has guest/rehearsal.py use the engine,
// and writes down which functions of the .wasm ran and which modules were imported.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bootPython, restorePython } from "../python.ts";

const [parts, words, output, ...startup] = process.argv.slice(2);
const MOST_FUNCTIONS = 1 << 16;
const code = {
  wasm: new WebAssembly.Module(readFileSync(join(parts, "recording.wasm"))),
  // Not every Node has wasm-gc, and the profile must not depend on which one builds it.
  wasmGc: false,
  lateLibrary: () => readFileSync(join(output, "library.zip")),
};

const ran = new Set();
function note({ module }) {
  const marks = module.HEAPU8.subarray(module._emscripten_stack_get_end());
  for (let number = 0; number < MOST_FUNCTIONS; number++) if (marks[number]) ran.add(number);
}

try {
  const booted = await bootPython(code, readFileSync(join(parts, "memory")), code.lateLibrary());
  const provide = (name) => booted.host("provide")(name, readFileSync(join(words, name)));
  startup.forEach(provide);
  booted.host("warm_up")("");
  const restored = await restorePython(code, await booted.snapshot().arrayBuffer());
  restored.host("handle")('["tick", 0, {}]');
  note(restored);

  readdirSync(words).sort().forEach(provide);
  const modules = booted.find("arcadesite.pyodide.guest.rehearsal", "rehearse")();
  note(booted);
  writeFileSync(join(output, "modules.txt"), modules);
  writeFileSync(join(output, "functions.json"), JSON.stringify([...ran].sort((a, b) => a - b)));
} catch (error) {
  // Left to itself, Node would also print the whole of this script's one line.
  console.error(error.message);
  process.exit(1);
}
