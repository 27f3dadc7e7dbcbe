/** The service worker: holds one whole build, and gives way to the next only between games. */

import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { ask, type Questions } from "./messages";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };
type InstallEvent = ExtendableEvent & { addRoutes?(rules: object[]): Promise<void> };

const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin.
const cacheName = `wordarcade-site-${scope}`;
/** Their files are named by their content, so any build's copy is the right one. */
const LASTING_FOLDERS = ["assets/", "runtime/"];
const EARLY_WASM = "runtime/pyodide";
/** After this long, a player may have started a game since their tab answered. */
const ANSWERS_HOLD_MS = 2000;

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

/** Not limited to this build's files: a tab may be finishing a game on the one before. */
const lastingFile = async (request: Request): Promise<Response> =>
  (await caches.match(request.url, { cacheName })) ?? fetch(request);

// Chromium keeps a .wasm's compiled code only with the copy in its own cache, so that goes first.
// Without it, every visit would compile Python again during the first keys.
registerRoute(
  ({ url, request }) => url.href.startsWith(scope + EARLY_WASM) && request.cache !== "reload",
  async ({ request }) => {
    const options = { cache: "only-if-cached", mode: "same-origin" } as const;
    const compiled = await fetch(request.url, options).catch(() => undefined);
    return compiled?.ok ? compiled : lastingFile(request);
  },
);
registerRoute(
  ({ url }) => LASTING_FOLDERS.some((folder) => url.href.startsWith(scope + folder)),
  ({ request }) => lastingFile(request),
);
registerRoute(
  new PrecacheRoute(precache, {
    urlManipulation: ({ url }) => (isOurPage(url) ? [new URL(scope)] : []),
  }),
);

/** The browser's own look-up obeys Vary. An untouched response keeps compiled scripts. */
function forAnyRequest(response: Response): Response {
  if (/^(accept-encoding)?$/i.test(response.headers.get("Vary") ?? "")) return response;
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(response.body, { headers });
}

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
  // Last in, first out: the engine may be waiting for its late files.
  missing.sort(([a], [b]) => Number(a.includes("/late-")) - Number(b.includes("/late-")));
  const fetchInTurn = async () => {
    for (let next = missing.pop(); next; next = missing.pop()) {
      const [url, key] = next;
      const integrity = precache.getIntegrityForCacheKey(key);
      const response = await fetch(url, { integrity, cache: firstTry }).catch(() =>
        fetch(url, { integrity, cache: "reload" }),
      );
      await cache.put(key, forAnyRequest(response));
    }
  };
  // Few at a time, which leaves connections free for whatever the player opens.
  await Promise.all([fetchInTurn(), fetchInTurn(), fetchInTurn()]);
}

async function openTabs(): Promise<WindowClient[]> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter((tab) => isOurPage(new URL(tab.url)));
}

/** A tab that is frozen or still loading answers when it can, and is waited for. */
async function takeOver(): Promise<boolean> {
  const asked = Date.now();
  for (const answer of (await openTabs()).map((tab) => ask(tab, "between-games"))) {
    if (!(await answer)) return false;
  }
  if (Date.now() - asked > ANSWERS_HOLD_MS) return takeOver();
  void self.skipWaiting();
  return true;
}

/**
 * Drops other builds' files. Activation is too early for that: Chromium puts it off while the old
 * worker is in use, for up to five minutes, and by then a new game may be under way.
 */
async function tidy(): Promise<null> {
  const cache = await caches.open(cacheName);
  const [held, tabs] = await Promise.all([cache.keys(), openTabs()]);
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || installing || waiting) return null;
  const ours = new Set(precache.getURLsToCacheKeys().values());
  await Promise.all(held.filter(({ url }) => !ours.has(url)).map((file) => cache.delete(file)));
  return null;
}

const refill = (): Promise<Questions["fill"]> =>
  fill("default").then(
    () => precache.getCachedURLs(),
    () => null,
  );

self.addEventListener("install", (event: InstallEvent) => {
  // Where it can, the browser reads these from the cache itself, without waking this worker.
  const direct = LASTING_FOLDERS.map((folder) => ({
    condition: { urlPattern: `${folder}*` },
    source: { cacheName },
  }));
  const rules = [{ condition: { urlPattern: `${EARLY_WASM}*` }, source: "fetch-event" }, ...direct];
  // In an upgrade, whatever the browser's cache holds is likely to be the old build's.
  const filling = fill(self.registration.active ? "reload" : "default");
  // A browser that refuses the rules is still served by the route above.
  event.waitUntil(Promise.all([event.addRoutes?.(rules).catch(() => {}), filling]));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

const ANSWERS = { fill: refill, tidy, "take-over": takeOver };

self.addEventListener("message", (event) => {
  const answer = ANSWERS[event.data as keyof typeof ANSWERS]();
  event.waitUntil(answer.then((value) => event.ports[0]?.postMessage(value)));
});
