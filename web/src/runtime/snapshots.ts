/** The snapshot that this device keeps. Storage may be absent or full; nothing here rejects. */

import { siteUrl } from "./files.ts";

const CACHE_NAME = `wordarcade-snapshot-${siteUrl.href}`;

// This script's name is a hash of its text, which lists the hash of every runtime file. So a
// change to Pyodide, the engine, the words or the snapshot's layout gives a new key.
const KEY = `${self.location.href}.snapshot`;

async function quietly<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

export const findSnapshot = (): Promise<Response | undefined> =>
  quietly(() => caches.match(KEY, { cacheName: CACHE_NAME }));

export const discardSnapshot = (): Promise<unknown> => quietly(() => caches.delete(CACHE_NAME));

/** Replaces any other build's. `capture` is called at once, before anything else can run. */
export const keepSnapshot = (capture: () => Blob): Promise<unknown> =>
  quietly(async () => {
    const snapshot = capture();
    await caches.delete(CACHE_NAME);
    await (await caches.open(CACHE_NAME)).put(KEY, new Response(snapshot));
  });
