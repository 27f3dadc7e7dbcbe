/** The entries that the engine reads and writes: localStorage, and the journal that backs it. */

import { SUMMARY_KEY } from "../generated/views.ts";
import { journalRefused, journalStored, markStored, missingWrites } from "./journal.ts";
import { type Failure, forgetListing, putAll, readStored, recall, type Writes } from "./storage.ts";

/** `full` loses nothing, since the journal takes over. `unsaved` is when that fails too. */
export type Trouble = "" | "full" | "unsaved" | "blocked";
type News = { held: Writes; released: string[] };

/** Milliseconds after which a silent journal counts as failed. */
const LONGEST_WAIT = 3000;

/** Writes that localStorage has refused. Every tab reads them as if they were stored. */
const held: Writes = {};
/** Those of `held` that would be lost with this tab. */
const unsaved: Writes = {};
let otherTabs: BroadcastChannel | undefined;
/** Until the journal has been read: the keys that this page has removed. */
let removed: Set<string> | null = new Set();
let wasRead = false;
let journaling: Promise<unknown> = Promise.resolve();
let onTrouble: (trouble: Trouble) => void = () => {};

export let trouble: Trouble = "";

const isEmpty = (writes: Writes): boolean => Object.keys(writes).length === 0;

export function watchTrouble(listener: typeof onTrouble): void {
  onTrouble = listener;
}

function report(now: Trouble): void {
  if (now === trouble) return;
  trouble = now;
  onTrouble(now);
}

export function readEntries(prefix: string, only = false): Record<string, string> {
  let entries: Record<string, string> = {};
  wasRead = true;
  try {
    entries = readStored(prefix, only);
  } catch {
    report("blocked");
  }
  for (const [key, value] of Object.entries(held)) {
    if (value === null) delete entries[key];
    else if (key.startsWith(prefix)) entries[key] = value;
  }
  return entries;
}

function release(keys: string[]): void {
  for (const key of keys) {
    delete held[key];
    delete unsaved[key];
  }
  if (isEmpty(held)) report("");
}

/** Store the writes or drop them, and say what stood in the way. */
export function commitOrDrop(writes: Writes): Failure | undefined {
  const failure = putAll(writes, markStored);
  if (failure) return failure;
  journaling = journalStored(writes);
  const released = Object.keys(writes).filter((key) => key in held);
  if (released.length) otherTabs?.postMessage({ held: {}, released } satisfies News);
  release(released);
  return undefined;
}

async function holdInJournal(): Promise<void> {
  if (trouble !== "unsaved") report("full");
  const sent = { ...unsaved };
  const giveUp = (): unknown => isEmpty(unsaved) || report("unsaved");
  const patience = setTimeout(giveUp, LONGEST_WAIT);
  const kept = await journalRefused(sent);
  clearTimeout(patience);
  for (const key of kept ? Object.keys(sent) : []) {
    if (unsaved[key] === sent[key]) delete unsaved[key];
  }
  if (!kept) giveUp();
  else if (isEmpty(unsaved) && !isEmpty(held)) report("full");
}

const freesRoom = (writes: Writes): boolean =>
  Object.entries(writes).every(
    ([key, value]) => (value?.length ?? -1) < (recall(key)?.length ?? 0),
  );

/** Store the writes, or hold them and try again with the next ones. */
export function commit(writes: Writes): undefined {
  for (const key of removed ? Object.keys(writes) : []) if (writes[key] === null) removed?.add(key);
  const failure = commitOrDrop({ ...held, ...writes });
  // Writes that free room must get through even while earlier ones still don't fit.
  if (!failure || (!isEmpty(held) && freesRoom(writes) && !commitOrDrop(writes))) return;
  Object.assign(held, writes);
  Object.assign(unsaved, writes);
  otherTabs?.postMessage({ held: writes, released: [] } satisfies News);
  // A player who blocks storage wants nothing kept, in the journal either.
  if (failure.cause === "blocked") report("blocked");
  else journaling = holdInJournal();
}

/** Resolves once a crash could no longer undo the writes so far, or the journal has failed. */
export const whenJournaled = (): Promise<unknown> =>
  Promise.race([journaling, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);

/** Whether closing this tab would lose something. With `ref`, something of that game. */
export const holdsUnsaved = (ref = ""): boolean =>
  Object.entries(unsaved).some(([key, value]) => value !== null && key.endsWith(ref));

function listenToOtherTabs(): void {
  try {
    otherTabs = new BroadcastChannel("wordarcade-held");
  } catch {
    // A browser that blocks storage may refuse this too.
    return;
  }
  otherTabs.onmessage = ({ data }: MessageEvent<News>) => {
    for (const key of Object.keys(data.held)) delete unsaved[key];
    Object.assign(held, data.held);
    if (data.released.length) release(data.released);
  };
}

/**
 * Puts back what localStorage lacks. Nothing waits for this, so `late` is called if the engine has
 * read the entries meanwhile.
 */
export async function recoverEntries(late: () => void): Promise<void> {
  listenToOtherTabs();
  const missing = Object.entries(await missingWrites()).filter(
    ([key]) => !(removed?.has(key) || key in held),
  );
  removed = null;
  if (!missing.length) return;
  const changes = missing.some(([key, value]) => value !== recall(key));
  // The summary may have been worked out without the games that are coming back.
  commit({ ...Object.fromEntries(missing), [SUMMARY_KEY]: null });
  forgetListing();
  if (wasRead && changes) late();
}
