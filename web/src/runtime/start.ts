/** Getting to an engine that can answer: from this device's snapshot, or else by booting. */

import { compileWasm, type OnBytes, StartError, unpack, unpackResource } from "./download";
import { files, type RuntimeFile } from "./files";
import { bootPython, type Host, importScripts, type Parts, restorePython } from "./python";
import { findSnapshot, keepSnapshot } from "./snapshots";

export interface Started {
  host: Host;
  from: "snapshot" | "boot";
}

export async function startEngine(onProgress: (fraction: number) => void): Promise<Started> {
  if (typeof WebAssembly === "undefined") {
    throw new StartError("WebAssembly is switched off in this browser, and the games need it.");
  }
  const onBytes = progressMeter(onProgress);
  const lookup = findSnapshot();
  // With a snapshot, the .wasm is almost surely on the device too, and counting it only costs time.
  const wasm = compileWasm(lookup.then((stored) => (stored ? undefined : onBytes)));
  const parts = { wasm, ...importScripts() };
  // Each is awaited later, but may fail before then.
  for (const part of Object.values(parts)) part.catch(() => {});
  const stored = await lookup;
  if (stored) {
    try {
      return { host: (await restorePython(parts, stored.arrayBuffer())).host, from: "snapshot" };
    } catch {
      // A boot replaces a damaged snapshot, and meets any other cause again.
    }
  }
  return { host: await boot(parts, onBytes), from: "boot" };
}

async function boot(parts: Parts, onBytes: OnBytes): Promise<Host> {
  const [python, resources] = await Promise.all([
    unpack(files.library, onBytes).then((library) => bootPython(parts, library)),
    Promise.all(
      files.startup.map(async (name) => [name, await unpackResource(name, onBytes)] as const),
    ),
    ...Object.values(parts), // The first failure is reported at once.
  ]);
  for (const [name, data] of resources) python.host.provide(name, data);
  python.host.warm_up();
  void keepSnapshot(python.snapshot);
  return python.host;
}

/** Reports each whole percent of the start-up download. */
function progressMeter(onProgress: (fraction: number) => void): OnBytes {
  // The host gzips the .wasm to about this share; the other files are compressed already.
  const WASM_ON_THE_WIRE = 0.37;
  const weigh = (file: RuntimeFile | undefined, bytes = file?.size ?? 0): number =>
    file === files.wasm ? Math.round(bytes * WASM_ON_THE_WIRE) : bytes;
  const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0);
  const wanted = [files.wasm, files.library, ...files.startup.map((name) => files.resources[name])];
  const total = sum(wanted.map((file) => weigh(file)));
  const arrived = new Map<RuntimeFile, number>();
  let reported = 0;
  return (file, received) => {
    arrived.set(file, weigh(file, Math.min(received, file.size)));
    const percent = Math.floor((100 * sum(arrived.values())) / total);
    if (percent > reported) onProgress(percent / 100);
    reported = Math.max(reported, percent);
  };
}
