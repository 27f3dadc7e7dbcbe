// Runs one job of guest/compiler.py inside Pyodide.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, job, stdLibURL, tools, output] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL,
  env: {
    // Docstrings and column numbers are a third of the download. Line numbers stay.
    PYTHONOPTIMIZE: "2",
    PYTHONNODEBUGRANGES: "1",
    // The same source must give the same bytes, or players would download it again.
    SOURCE_DATE_EPOCH: "1000000000",
    PYTHONHASHSEED: "0",
  },
});
pyodide.mountNodeFS("/tools", tools);
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(script, "utf8"));
await pyodide.runPythonAsync(`await ${job}(Path("/tools"), Path("/output"))`).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
