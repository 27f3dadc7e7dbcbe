// Starts the engine as the worker does, and writes down which members of the library it imported.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [stdLibURL, output, ...startupData] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({ stdLibURL });
  const host = pyodide.pyimport("arcade_host");
  for (const path of startupData) host.provide(basename(path), new Uint8Array(readFileSync(path)));
  host.warm_up();
  const members = pyodide
    .pyimport("_pyodide._base")
    .CodeRunner(`
    import json, sys
    specs = [vars(module).get("__spec__") for module in sys.modules.values()]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    json.dumps([origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin])
  `)
    .compile()
    .run();
  writeFileSync(output, members);
} catch (error) {
  // Left to itself, Node would also print a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
