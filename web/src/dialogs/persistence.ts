/** Asking the browser not to erase our storage when the device runs short of space. */

import { note, recall } from "../storage/storage.ts";
import { dismissNotice, notify } from "../widgets/notices.ts";

const ASKED = "asked-to-keep";
/** Firefox puts the question to the player, and gives no reason. Others decide in silence. */
const BROWSER_PROMPTS = navigator.userAgent.includes("Firefox/");

export const RISK = "Your browser may erase your games if this device runs short of space.";

/** True too where there is no way to ask, which is on plain HTTP. */
export const nothingToAsk = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => true)) ?? true;

/** Resolves to what the player should be told. */
export async function askToKeep(): Promise<string> {
  const granted = await navigator.storage.persist().catch(() => false);
  return granted
    ? "Your browser has agreed to keep your games."
    : "Your browser made no promise to keep your games, so back up now and then.";
}

export async function askOnceToKeep(): Promise<void> {
  if (recall(ASKED)) return;
  note(ASKED, "1");
  if (await nothingToAsk()) return;
  const run = (): void => {
    dismissNotice(RISK);
    void askToKeep().then(notify);
  };
  if (BROWSER_PROMPTS) notify(RISK, { stays: true, action: { label: "Keep my games", run } });
  else await askToKeep();
}
