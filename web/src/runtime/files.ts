/** The published runtime, as the build describes it (see arcadesite/runtime.py). */

import type { Lockfile } from "pyodide";

export interface RuntimeFile {
  path: string;
  /** In bytes, after any compression by the host is undone. Content-Length is from before. */
  size: number;
}

declare const RUNTIME_FILES: {
  loader: RuntimeFile;
  glue: RuntimeFile;
  wasm: RuntimeFile;
  library: RuntimeFile;
  resources: Record<string, RuntimeFile>;
  startup: string[];
  lock: Lockfile;
};

export const files = RUNTIME_FILES;

/** The worker's script is in assets/, one level down. */
export const siteUrl = new URL("../", self.location.href);

export const urlOf = (file: RuntimeFile): string => new URL(file.path, siteUrl).href;
