// Makes rehearse.mjs, the worker's TypeScript and the trimmed glue into one script for Node.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const [outDir] = process.argv.slice(2);
await build({
  configFile: false,
  publicDir: false,
  resolve: { alias: { "pyodide/pyodide.asm.mjs": join(outDir, "glue.js") } },
  build: {
    ssr: fileURLToPath(new URL("rehearse.mjs", import.meta.url)),
    outDir,
    emptyOutDir: false,
    minify: true,
    rolldownOptions: { output: { entryFileNames: "rehearse.mjs" } },
  },
});
