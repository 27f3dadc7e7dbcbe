/** The service worker: holds one whole build, and gives way to the next only between games. */

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { ask, type Questions } from "./messages";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin.
const cacheName = `wordarcade-site-${scope}`;
/** A tab that is frozen or still loading gives no answer, and counts as busy. */
const ANSWER_WITHIN_MS = 2000;

const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      // Our cache was deleted and the host has moved on: show its new page, not an error.
      handlerDidError: async ({ request }) =>
        request.mode === "navigate" ? fetch(request) : undefined,
    },
  ],
});
precache.addToCacheList(self.__WB_MANIFEST);

const isOurPage = ({ origin, pathname }: URL): boolean =>
  [scope, `${scope}index.html`].includes(origin + pathname);

registerRoute(
  new PrecacheRoute(precache, {
    urlManipulation: ({ url }) => (isOurPage(url) ? [new URL(scope)] : []),
  }),
);

/**
 * Fetches every file that the cache lacks, each checked against this build's hash of it.
 *
 * Workbox's own install passes the browser's cache by, so a first visit would download some
 * files twice, and it cannot be run again to refill a deleted cache.
 */
async function fill(firstTry: RequestCache): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
  const fetchInTurn = async () => {
    for (let next = missing.pop(); next; next = missing.pop()) {
      const [url, key] = next;
      const integrity = precache.getIntegrityForCacheKey(key);
      const response = await fetch(url, { integrity, cache: firstTry }).catch(() =>
        fetch(url, { integrity, cache: "reload" }),
      );
      await cache.put(key, response);
    }
  };
  // Few at a time, which leaves connections free for whatever the player opens.
  await Promise.all([fetchInTurn(), fetchInTurn(), fetchInTurn()]);
}

async function takeOver(): Promise<boolean> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter((tab) => isOurPage(new URL(tab.url)));
  const silence = new Promise<false>((resolve) => setTimeout(resolve, ANSWER_WITHIN_MS, false));
  const answers = tabs.map((tab) => Promise.race([ask(tab, "between-games"), silence]));
  const agreed = (await Promise.all(answers)).every(Boolean);
  if (agreed) await self.skipWaiting();
  return agreed;
}

const refill = (): Promise<Questions["fill"]> =>
  fill("default").then(
    () => precache.getCachedURLs(),
    () => null,
  );

self.addEventListener("install", (event) => {
  // In an upgrade, whatever the browser's cache holds is likely to be the old build's.
  event.waitUntil(fill(self.registration.active ? "reload" : "default"));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  const answer = event.data === "take-over" ? takeOver() : refill();
  event.waitUntil(answer.then((value) => event.ports[0]?.postMessage(value)));
});
