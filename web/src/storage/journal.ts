/**
 * The latest write to each key, copied to IndexedDB, which reaches the disk at once. A browser can
 * keep localStorage in memory for minutes, and lose it in a crash. docs/storage.md has the rules.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { later } from "../widgets/later.ts";
import { recall, type Writes } from "./storage.ts";

type Entry = {
  key: string;
  value: string | null;
  time: number;
  /** Only on a write that localStorage had no room for: the value that it is to replace. */
  replaces?: string | null;
  /** The entry's time, or Infinity while it waits for room. Start-up reads only the latest. */
  order: number;
};
interface Schema extends DBSchema {
  writes: { key: string; value: Entry; indexes: { order: number } };
}

/** Two times in localStorage. They lie outside our prefix, since they must outlast a reset. */
const LAST_STORED = "wordarcade-stored";
const LAST_RESET = "wordarcade-reset";
/** Milliseconds: far longer than any browser puts off writing localStorage. */
const KEPT_FOR = 24 * 60 * 60 * 1000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let latest = 0;
/** What LAST_STORED was before this page first changed it. */
let storedBefore: number | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("wordarcade-journal", 1, {
    upgrade(database) {
      database.createObjectStore("writes", { keyPath: "key" }).createIndex("order", "order");
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

const timeAt = (key: string): number => Number(localStorage.getItem(key)) || 0;

/** Always later than the last, even if the device's clock has gone back. */
function nextTime(): number {
  latest = Math.max(Date.now(), latest + 1, timeAt(LAST_STORED) + 1);
  return latest;
}

/** Notes in localStorage that it holds every write so far. Throws as localStorage does. */
export function markStored(): void {
  storedBefore ??= timeAt(LAST_STORED);
  localStorage.setItem(LAST_STORED, String(nextTime()));
  if (!storedBefore) rememberMark();
}

function rememberMark(): void {
  try {
    sessionStorage.setItem(LAST_STORED, String(timeAt(LAST_STORED)));
  } catch {
    // Then a clearing looks like a crash, which loses nothing.
  }
}

/** A crash ends the tab too, so a mark that vanishes within one tab was cleared on purpose. */
function noticeClearing(): void {
  if (Number(sessionStorage.getItem(LAST_STORED)) && !timeAt(LAST_STORED)) markReset();
  rememberMark();
}

/** Voids every earlier entry, even if the journal can't be reached just now. */
export function markReset(): void {
  try {
    localStorage.setItem(LAST_RESET, String(nextTime()));
  } catch {
    // The reset's own removals are still in the journal.
  }
}

async function append(entries: Entry[]): Promise<boolean> {
  // After the move has been drawn. All wait alike, which keeps their order.
  await new Promise<void>(later);
  try {
    const transaction = (await connect()).transaction("writes", "readwrite");
    const puts = entries.map((entry) => transaction.store.put(entry));
    // A page that is closing can't wait to hear from each request.
    transaction.commit();
    await Promise.all([...puts, transaction.done]);
    return true;
  } catch {
    disconnect();
    return false;
  }
}

/** Copies the writes that `markStored` has just marked. Resolves to whether that worked. */
export const journalStored = (writes: Writes): Promise<boolean> =>
  append(
    Object.entries(writes).map(([key, value]) => ({ key, value, time: latest, order: latest })),
  );

/** Keeps writes that localStorage has no room for. Resolves to whether that worked. */
export function journalRefused(writes: Writes): Promise<boolean> {
  const time = nextTime();
  return append(
    Object.entries(writes).map(([key, value]) => {
      return { key, value, time, replaces: recall(key), order: Infinity };
    }),
  );
}

/** The writes that localStorage has lost or had no room for. Also drops what is of no more use. */
export async function missingWrites(): Promise<Writes> {
  const lastStored = (): number => storedBefore ?? timeAt(LAST_STORED);
  try {
    noticeClearing();
    const { store, done } = (await connect()).transaction("writes", "readwrite");
    done.catch(disconnect);
    const index = store.index("order");
    const [newer, expired] = await Promise.all([
      index.getAll(IDBKeyRange.lowerBound(lastStored(), true)),
      index.getAllKeys(IDBKeyRange.upperBound(Math.min(lastStored(), Date.now() - KEPT_FOR))),
    ]);
    const missing: Writes = {};
    const [stored, reset] = [lastStored(), timeAt(LAST_RESET)];
    for (const { key, value, time, replaces } of newer) {
      if (time > reset && (time > stored || replaces === recall(key))) missing[key] = value;
      else if (replaces !== undefined) expired.push(key);
    }
    for (const key of expired) store.delete(key).catch(() => {});
    return missing;
  } catch {
    disconnect();
    return {};
  }
}
