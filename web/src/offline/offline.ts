/** The page's side of working offline and of taking a new build (see sw.ts). */

import { SCRIPT_URL } from "../build";
import { ask } from "./messages";

export interface OfflineHooks {
  /** Everything is cached. Called on later visits too. */
  onReady(): void;
  /** Whether a reload now would interrupt nothing. */
  betweenGames(): boolean;
}

let hooks: OfflineHooks | undefined;
let registration: ServiceWorkerRegistration | undefined;
/** The cache holds another build than the one that this tab runs. */
let outdated = false;
let reloading = false;

/** Call once the engine is ready, so that caching never competes with starting. */
export function keepOffline(given: OfflineHooks): void {
  if (hooks) return;
  hooks = given;
  // Plain HTTP and blocked storage have no service workers. The games still work online.
  listen(given).catch(() => {});
}

/** Whether the site's page now has another script than the one that this tab runs. */
export async function newBuildIsOut(): Promise<boolean> {
  const page = await fetch("./", { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  const script = page.match(/assets\/index-[\w-]+\.js/)?.[0];
  return script !== undefined && !SCRIPT_URL.endsWith(script);
}

/** Moves to a new build if there is one and no open tab is in a game. */
export function offerUpdate(): void {
  if (!hooks?.betweenGames()) return;
  if (outdated) reloadOnceActive();
  else if (registration?.waiting) void ask(registration.waiting, "take-over");
}

/** Once only, and after the new worker has fully taken over, since it must answer the reload. */
function reloadOnceActive(): void {
  const { controller } = navigator.serviceWorker;
  if (controller && controller.state !== "activated") {
    controller.addEventListener("statechange", offerUpdate, { once: true });
  } else if (!reloading) {
    reloading = true;
    location.reload();
  }
}

async function listen({ betweenGames }: OfflineHooks): Promise<void> {
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data, ports }) => {
    if (data === "between-games") ports[0]?.postMessage(betweenGames());
  };
  let controlled = workers.controller !== null;
  workers.oncontrollerchange = () => {
    // The first controller only adopts this tab. Any later one brings a new build.
    outdated ||= controlled;
    controlled = true;
    if (outdated) offerUpdate();
    else void checkCache().then(offerUpdate);
  };

  // An installed app stays open for days, and a failed first install needs another try.
  const catchUp = () => {
    if (document.hidden || !navigator.onLine) return;
    install()
      .then(() => registration?.update())
      .catch(() => {});
  };
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  await install();
}

async function install(mayRetry = true): Promise<void> {
  registration = await navigator.serviceWorker.register("sw.js");
  const watch = () => {
    const worker = registration?.installing;
    if (!worker) return;
    worker.onstatechange = () => {
      offerUpdate();
      // A first install fails if a new build lands during it. The next attempt gets that build.
      const failed = worker.state === "redundant" && !navigator.serviceWorker.controller;
      if (failed && mayRetry) install(false).catch(() => {});
    };
  };
  registration.onupdatefound = watch;
  watch();
  // In this order: a message to the old worker while the new one takes over stalls it in Chromium.
  await checkCache();
  offerUpdate();
}

async function checkCache(): Promise<void> {
  const worker = registration?.active;
  const cached = worker && (await ask(worker, "fill"));
  if (!cached) return;
  // They differ when a build landed between this page's download and the cache's.
  if (cached.includes(SCRIPT_URL)) {
    await ask(worker, "tidy");
    hooks?.onReady();
  } else {
    outdated = true;
  }
}
