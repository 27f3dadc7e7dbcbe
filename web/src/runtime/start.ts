/** Getting to an engine that can answer: from this device's snapshot, or else by booting. */

import { compileWasm, type OnBytes, StartError, unpack, unpackResource } from "./download.ts";
import { files, type RuntimeFile } from "./files.ts";
import { waitForFile } from "./late.ts";
import type { WorkerEvent } from "./protocol.ts";
import { bootPython, type Code, type Python, restorePython } from "./pyodide/python.ts";
import { findSnapshot, keepSnapshot } from "./snapshots.ts";

export interface Started {
  python: Python;
  from: "snapshot" | "boot";
}

type Report = (event: WorkerEvent) => void;

const BOOT_FILES = [files.wasm, files.memory, files.library];

/**
 * Pyodide's wasm-gc code crashed the tab on iOS and iPadOS 18 (WebKit bug 293113). An iPad passes
 * for a Mac, and no browser there tells its WebKit's version, so all of WebKit goes without.
 * Only its errors have a `line`, whatever name the browser goes by.
 */
const IS_WEBKIT = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent) || "line" in new Error();

export async function startEngine(report: Report): Promise<Started> {
  if (typeof WebAssembly === "undefined") {
    throw new StartError("WebAssembly is switched off in this browser, and the games need it.");
  }
  let booting = false;
  const meter = progressMeter((fraction) => booting && report({ type: "progress", fraction }));
  const code = compileWasm(meter.count).then((wasm) => withLateParts(wasm, report));
  code.catch(() => {}); // It is awaited later, but may fail before then.
  const stored = await findSnapshot();
  if (stored) {
    try {
      const parts = await Promise.all([code, stored.arrayBuffer()]);
      return { python: await restorePython(...parts), from: "snapshot" };
    } catch {
      // A boot replaces a damaged snapshot, and meets any other cause again.
    }
  }
  booting = true;
  return { python: await boot(code, meter), from: "boot" };
}

function withLateParts(wasm: WebAssembly.Module, report: Report): Code {
  const waitFor = (file: RuntimeFile): ArrayBuffer =>
    waitForFile(file, (cause) => report({ type: "waiting", cause }));
  return {
    wasm,
    wasmGc: !IS_WEBKIT,
    lateWasm: () => new WebAssembly.Module(waitFor(files.lateWasm)),
    lateLibrary: () => new Uint8Array(waitFor(files.lateLibrary)),
  };
}

async function boot(code: Promise<Code>, meter: Meter): Promise<Python> {
  const { count } = meter;
  const parts = Promise.all([code, unpack(files.memory, count), unpack(files.library, count)]);
  const fetchWords = () => Promise.all(files.startup.map((name) => unpackResource(name, count)));
  const [[python, provide], words] = await Promise.all([
    parts.then(async (fetched) => {
      const booted = await bootPython(...fetched);
      return [booted, booted.host("provide")] as const;
    }),
    // The words are needed last, so they come while Python starts.
    meter.pythonAlmostHere.then(fetchWords),
  ]);
  for (const [index, name] of files.startup.entries()) provide(name, words[index] as Uint8Array);
  python.host("warm_up")(files.modules);
  void keepSnapshot(python.snapshot);
  return python;
}

interface Meter {
  count: OnBytes;
  /** Settles soon enough that a request made then leaves no gap on the line. */
  pythonAlmostHere: Promise<void>;
}

/** Reports each whole percent of the start-up download. */
function progressMeter(onProgress: (fraction: number) => void): Meter {
  // The host gzips the .wasm to about this share; the other files are compressed already.
  const WASM_ON_THE_WIRE = 0.33;
  const ALMOST = 0.93;
  const arrived = new Map<RuntimeFile | undefined, number>();
  const shareOf = (wanted: (RuntimeFile | undefined)[]): number => {
    let [got, total] = [0, 0];
    for (const file of wanted) {
      const weight = file === files.wasm ? WASM_ON_THE_WIRE : 1;
      got += weight * (arrived.get(file) ?? 0);
      total += weight * (file?.size ?? 0);
    }
    return got / total;
  };
  const all = [...BOOT_FILES, ...files.startup.map((name) => files.resources[name])];
  let reported = 0;
  let almostHere = (): void => {};
  return {
    pythonAlmostHere: new Promise((resolve) => {
      almostHere = resolve;
    }),
    count(file, received) {
      arrived.set(file, Math.min(received, file.size));
      if (shareOf(BOOT_FILES) >= ALMOST) almostHere();
      const percent = Math.floor(100 * shareOf(all));
      if (percent > reported) onProgress(percent / 100);
      reported = Math.max(reported, percent);
    },
  };
}
