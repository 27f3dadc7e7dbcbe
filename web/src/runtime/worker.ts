/** The engine's worker: starts Python, then passes requests in and replies out. */

import { StartError, unpackResource } from "./download";
import type { FromWorker, ToWorker } from "./protocol";
import type { Host } from "./python";
import { discardSnapshot } from "./snapshots";
import { startEngine } from "./start";

const send = (message: FromWorker): void => self.postMessage(message);

function causeOf(error: unknown): string {
  if (error instanceof StartError) return error.message;
  // A Python error ends with the line that matters.
  return `The game's engine stopped (${String(error).trim().split("\n").at(-1)}).`;
}

async function load(host: Host, name: string): Promise<void> {
  try {
    host.provide(name, await unpackResource(name));
    send({ type: "loaded", name });
  } catch (error) {
    send({ type: "unloadable", name, cause: causeOf(error) });
  }
}

function serve(host: Host): void {
  const handle = host.handle;
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if (typeof data !== "string") return load(host, data.load);
    try {
      send(handle(data));
    } catch (error) {
      // The engine catches its own exceptions, so Python itself has died. The snapshot may be why.
      self.onmessage = null;
      await discardSnapshot();
      send({ type: "failed", cause: causeOf(error) });
    }
  };
}

/** Insecure origins and blocked storage have no locks; only a silent death then goes unseen. */
function holdLifeLock(): void {
  const lock = `wordarcade:worker:${Math.random()}`;
  navigator.locks
    ?.request(lock, () => new Promise(() => send({ type: "alive", lock })))
    .catch(() => {});
}

holdLifeLock();
startEngine((fraction) => send({ type: "progress", fraction })).then(
  ({ host, from }) => {
    serve(host);
    send({ type: "ready", from });
  },
  (error) => send({ type: "failed", cause: causeOf(error) }),
);
