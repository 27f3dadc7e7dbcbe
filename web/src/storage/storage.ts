/** localStorage under our prefix. */

const PREFIX = "wordarcade:";
/** Characters. Browsers allow an origin about this many, shared with its other sites. */
const CAPACITY = 5_000_000;

/** By key. Null removes the entry. */
export type Writes = Record<string, string | null>;
/** `room` is how many more characters storage took before it was full. */
export type Failure = { cause: "blocked" | "full"; room: number };

/** Listing thousands of keys is slow, so one request's reads share a listing. */
let listing: string[] | null = null;

export function forgetListing(): void {
  listing = null;
}

/** Throws if storage is blocked. */
export function readStored(prefix: string, only: boolean): Record<string, string> {
  const entries: Record<string, string> = {};
  const wanted = PREFIX + prefix;
  if (!only) listing ??= Object.keys(localStorage);
  for (const key of only ? [wanted] : (listing ?? [])) {
    const value = key.startsWith(wanted) ? localStorage.getItem(key) : null;
    if (value !== null) entries[key.slice(PREFIX.length)] = value;
  }
  return entries;
}

function put(key: string, value: string | null): void {
  if (value === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, value);
}

const sizeOf = (key: string, value: string | null): number =>
  value === null ? 0 : PREFIX.length + key.length + value.length;

/**
 * All or nothing: a save is never removed unless the finished game took its place.
 * `finish` makes a last write of its own, which stands or falls with the others.
 */
export function putAll(writes: Writes, finish: () => void): Failure | undefined {
  const undo: Array<[string, string | null]> = [];
  let room = 0;
  try {
    const changes = Object.entries(writes).map(([key, value]) => {
      const old = localStorage.getItem(PREFIX + key);
      return { key, value, old, growth: sizeOf(key, value) - sizeOf(key, old) };
    });
    // Whatever frees room goes first.
    for (const { key, value, old, growth } of changes.sort((a, b) => a.growth - b.growth)) {
      put(key, value);
      undo.push([key, old]);
      room += growth;
    }
    finish();
    return undefined;
  } catch (error) {
    for (const [key, old] of undo.reverse()) note(key, old);
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { cause: isFull ? "full" : "blocked", room };
  }
}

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
