/** The published runtime, as the build describes it (see arcadesite/runtime.py). */

export interface RuntimeFile {
  path: string;
  /** In bytes, after any compression by the host is undone. Content-Length is from before. */
  size: number;
}

declare const RUNTIME_FILES: {
  wasm: RuntimeFile;
  memory: RuntimeFile;
  library: RuntimeFile;
  lateWasm: RuntimeFile;
  lateLibrary: RuntimeFile;
  resources: Record<string, RuntimeFile>;
  /** The resources that the engine can't start without. */
  startup: string[];
  /** The names of the library's modules, with spaces between. */
  modules: string;
};

export const files = RUNTIME_FILES;

/** The worker's script is in assets/, one level down. */
export const siteUrl = new URL("../", self.location.href);

export const urlOf = (file: RuntimeFile): string => new URL(file.path, siteUrl).href;
