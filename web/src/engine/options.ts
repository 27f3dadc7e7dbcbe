/** The page's copy of the options, which the engine owns. */

import { DEFAULT_OPTIONS, type Options } from "../generated/views.ts";
import { recall } from "../storage/storage.ts";
import { ask } from "./client.ts";

export let options: Options = DEFAULT_OPTIONS;

function applyLook({ theme, contrast }: Options): void {
  Object.assign(document.documentElement.dataset, { theme, contrast });
}

export function adoptOptions(latest: Options): void {
  options = latest;
  applyLook(latest);
}

/** Takes the stored theme on trust, until the engine has read the options properly. */
export function previewLook(): void {
  try {
    applyLook({ ...options, ...JSON.parse(recall("options") ?? "{}") });
  } catch {
    // The engine reports damaged options.
  }
}

export const choose = (changes: Partial<Options>): Promise<null> => ask("choose", { changes });

/** Choosing nothing makes the engine read the stored options again. */
export const readOptions = (): Promise<Options> => choose({}).then(() => options);
