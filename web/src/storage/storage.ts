/** localStorage under our prefix. What it won't take is held in memory, so that play goes on. */

const PREFIX = "wordarcade:";
/** Characters. Browsers allow an origin about this many, shared with its other sites. */
const CAPACITY = 5_000_000;

type Writes = Record<string, string | null>;
type Trouble = "" | "blocked" | "full";

let unsaved: Writes = {};
let trouble: Trouble = "";
let onTrouble: (trouble: Trouble) => void = () => {};
/** Listing thousands of keys is slow, so one task's reads share a listing. */
let listing: string[] | null = null;

export function watchTrouble(listener: typeof onTrouble): void {
  onTrouble = listener;
}

function report(now: Trouble): void {
  if (now !== trouble) onTrouble(now);
  trouble = now;
}

export function forgetListing(): void {
  listing = null;
}

export function readEntries(prefix: string, only = false): Record<string, string> {
  const entries: Record<string, string> = {};
  try {
    const wanted = PREFIX + prefix;
    if (!only) listing ??= Object.keys(localStorage);
    for (const key of only ? [wanted] : (listing ?? [])) {
      const value = key.startsWith(wanted) ? localStorage.getItem(key) : null;
      if (value !== null) entries[key.slice(PREFIX.length)] = value;
    }
  } catch {
    report("blocked");
  }
  for (const [key, value] of Object.entries(unsaved)) {
    if (value === null) delete entries[key];
    else if (key.startsWith(prefix)) entries[key] = value;
  }
  return entries;
}

function put(key: string, value: string | null): void {
  if (value === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, value);
}

/** All or nothing: a save is never removed unless the finished game took its place. */
function putAll(writes: Writes): Trouble {
  const undo: Array<[string, string | null]> = [];
  try {
    const changes = Object.entries(writes).map(([key, value]) => {
      const old = localStorage.getItem(PREFIX + key);
      return { key, value, old, growth: (value?.length ?? -key.length) - (old?.length ?? 0) };
    });
    // Whatever frees room goes first.
    for (const { key, value, old } of changes.sort((a, b) => a.growth - b.growth)) {
      put(key, value);
      undo.push([key, old]);
    }
    return "";
  } catch (error) {
    for (const [key, old] of undo.reverse()) note(key, old);
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

const freesRoom = (writes: Writes): boolean =>
  Object.entries(writes).every(
    ([key, value]) => (value?.length ?? -1) < (recall(key)?.length ?? 0),
  );

/** Store the writes, or hold them and try again with the next ones. */
export function commit(writes: Writes): undefined {
  const waiting = holdsUnsaved();
  unsaved = { ...unsaved, ...writes };
  const failure = putAll(unsaved);
  if (!failure) unsaved = {};
  // Writes that free room must get through even while earlier ones still don't fit.
  else if (waiting && freesRoom(writes) && !putAll(writes)) {
    for (const key of Object.keys(writes)) delete unsaved[key];
  }
  report(failure);
}

/** Store the writes or drop them, and say what stood in the way. */
export const commitOrDrop = putAll;

/** For caches and hints, whose loss does no harm. */
export function note(key: string, value: string | null): void {
  try {
    put(key, value);
  } catch {
    // The next real write reports the trouble.
  }
}

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** How full storage is, from 0 to about 1, and how much of that is other sites' doing. */
export function fullness(): { used: number; byOthers: number } {
  const shares = { used: 0, byOthers: 0 };
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      const share = (key.length + value.length) / CAPACITY;
      shares.used += share;
      if (!key.startsWith(PREFIX)) shares.byOthers += share;
    }
  } catch {
    // Blocked storage holds nothing.
  }
  return shares;
}

/** Whether a reload would lose something that storage refused. */
export const holdsUnsaved = (): boolean => Object.keys(unsaved).length > 0;
