// Cuts Pyodide's JavaScript down to what its .wasm and our worker can reach.
//
// It is built so that any extension module could be linked in later: it carries OpenGL, SDL and
// OpenAL, and registers 8,500 symbols at every start. We load no extension modules, and our
// Python never calls JavaScript.
import { readFileSync, writeFileSync } from "node:fs";
import { parseAst } from "vite";

const [gluePath, wasmPath, output, ...callers] = process.argv.slice(2);

const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmPath))).filter(
  ({ name }) => !/^(emscripten_)?gl[A-Z]/.test(name),
);
const imported = new Set(imports.map(({ name }) => name));

// The few JavaScript functions that the .wasm takes the address of still need one.
const addressed = imports.filter(({ module }) => module.startsWith("GOT.")).map(({ name }) => name);
const LINK = `functionsInTableMap=new WeakMap;for(const name of ${JSON.stringify(addressed)})
GOT[name].value=addFunction(wasmImports[name],wasmImports[name].sig);`;

const EDITS = [
  // Dynamic linking and SDL.
  [/var metadata=getDylinkMetadata\(module\);if.*?dynamicLibraries\)\}/, ""],
  ['mergeLibSymbols(wasmExports,"main");', ""],
  ["updateGOT(origExports);", ""],
  ["LDSO.init();loadDylibs();", LINK],
  ['resolveGlobalSymbol("main").sym', "wasmExports.__main_argc_argv"],
  ["registerWasmPlugin();", ""],
  ["FS.createPreloadedFile=FS_createPreloadedFile;FS.preloadFile=FS_preloadFile;", ""],
  ["MainLoop.init();", ""],
  ["registerPostMainLoop(()=>SDL.audio?.queueNewAudioData?.());", ""],
  // Pyodide's JavaScript API, and file systems other than the one in memory.
  [/function pyodide_js_init\(\)\{.*?\}(?=var StackSwitching=)/s, "function pyodide_js_init(){}"],
  ["Module.preRun.push(initSuspenders)", ""],
  ["{MEMFS,IDBFS,NODEFS,WORKERFS,PROXYFS}", "{MEMFS}"],
  ["if(ENVIRONMENT_IS_NODE){NODEFS.staticInit()}", ""],
  ["IDBFS.quit();", ""],
  // Under Node too it acts as in a browser, so that the rehearsal runs what players will.
  [/(?<=var ENVIRONMENT_IS_NODE=)[^;]+/, "false"],
  [/(?<=var ENVIRONMENT_IS_SHELL=)[^;]+/, "false"],
  // A failure here selects Pyodide's own trampoline in JavaScript.
  ["trampolineModule=getWasmTrampolineModule()", 'if(!Module["wasmGc"])return 0;$&'],
];
const HAS_NO_EFFECT =
  /^(Literal|Identifier|(Function|ArrowFunction|Object|Array|Member)Expression)$/;

let source = readFileSync(gluePath, "utf8");
for (const [before, after] of EDITS) {
  if (source.split(before).length !== 2) throw new Error(`Expected once in Pyodide: ${before}`);
  source = source.replace(before, after);
}

const textOf = (node) => source.slice(node.start, node.end);

/** A part with a `name` is kept only if kept code mentions that name; the others always are. */
function partsOf(statement) {
  const text = textOf(statement);
  if (statement.id?.name === "assignWasmExports") {
    const assignments = statement.body.body.map((line) => ({
      name: textOf(line).match(/^(?:Module\[")?([\w$]+)/)[1],
      text: `${textOf(line)};`,
    }));
    return [{ text: "function assignWasmExports(wasmExports){" }, ...assignments, { text: "}" }];
  }
  if (statement.id) return [{ name: statement.id.name, text }];
  if (statement.kind === "var") return statement.declarations.map(variablePart);
  const labelled = text.match(/^(?:Module\["([\w$]+)"\]=[\w$]+|([\w$]+)\.sig="\w+");?$/);
  return [{ name: labelled?.[1] ?? labelled?.[2], text: text.replace(/;?$/, ";") }];
}

function variablePart(variable) {
  const { id, init } = variable;
  if (id.name === "wasmImports") {
    const wanted = init.properties.filter(({ key }) => imported.has(key.name));
    return { text: `var wasmImports={${wanted.map(textOf)}};` };
  }
  const removable = !init || HAS_NO_EFFECT.test(init.type);
  return { name: removable ? id.name : undefined, text: `var ${textOf(variable)};` };
}

const factory = parseAst(source).body[0].body;
const parts = factory.body.flatMap(partsOf);
const partsNamed = new Map();
for (const part of parts) partsNamed.set(part.name, [...(partsNamed.get(part.name) ?? []), part]);

// What is left mentions the first only in an error message, and the second only to load a file
// of machine code, of which there is none.
for (const name of ["SDL", "loadDynamicLibrary"]) {
  for (const part of partsNamed.get(name)) part.text = "";
}

// Any word counts as a mention, even in a string or after a dot, which can only keep too much.
const mentioned = new Set([undefined]);
const mention = (text) => {
  for (const word of text.match(/[\w$]+/g) ?? []) mentioned.add(word);
};
for (const path of callers) mention(readFileSync(path, "utf8"));
// A Set's iterator also visits what is added on the way.
for (const name of mentioned) for (const part of partsNamed.get(name) ?? []) mention(part.text);

const kept = parts.filter(({ name }) => mentioned.has(name)).map(({ text }) => text);
writeFileSync(
  output,
  `${source.slice(0, factory.start)}{${kept.join("")}}${source.slice(factory.end)}`,
);
