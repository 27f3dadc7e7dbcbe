// Bare, this is loadPyodide() alone. With ?wheel=..., it goes on as Pyodide's guide would have it.
import { loadPyodide } from "./pyodide.mjs";

const wanted = new URLSearchParams(location.search);
const pyodide = await loadPyodide();
if (wanted.has("wheel")) {
  await pyodide.loadPackage(new URL(wanted.get("micropip"), location).href);
  await pyodide.pyimport("micropip").install(new URL(wanted.get("wheel"), location).href);
  const { provide } = pyodide.pyimport("wordarcade.resources");
  const supply = async (name) => {
    const data = new Uint8Array(await (await fetch(name)).arrayBuffer());
    provide(name, pyodide.runPython("lambda data: data.to_bytes()")(data));
  };
  await Promise.all(wanted.getAll("data").map(supply));
  pyodide.pyimport("wordarcade.bridge").warm_up();
}
self.pyodide = pyodide;
postMessage("ready");
