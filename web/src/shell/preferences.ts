/** The page's copy of the options, which the engine owns. */

import { ask } from "../engine/client.ts";
import { DEFAULT_OPTIONS, type Options } from "../engine/views.ts";

export let options: Options = DEFAULT_OPTIONS;

export function adoptOptions(latest: Options): void {
  options = latest;
  const page = document.documentElement.dataset;
  page.theme = latest.theme;
  page.contrast = String(latest.contrast);
}

export const choose = (changes: Partial<Options>): Promise<null> => ask("choose", { changes });

/** Choosing nothing makes the engine read the stored options again. */
export const readOptions = (): Promise<Options> => choose({}).then(() => options);
