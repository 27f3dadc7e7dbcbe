/** The engine's worker: starts Python, then passes requests in and replies out. */

import { StartError, unpackResource } from "./download.ts";
import { fetchLateFiles } from "./late.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";
import type { PythonFunction } from "./pyodide/calls.ts";
import type { Python } from "./pyodide/python.ts";
import { discardSnapshot } from "./snapshots.ts";
import { startEngine } from "./start.ts";

const send = (message: FromWorker): void => self.postMessage(message);

function causeOf(error: unknown): string {
  if (error instanceof StartError) return error.message;
  // A Python error ends with the line that matters.
  return `The game's engine stopped (${String(error).trim().split("\n").at(-1)}).`;
}

async function load(provide: PythonFunction, name: string): Promise<void> {
  try {
    provide(name, await unpackResource(name));
    send({ type: "loaded", name });
  } catch (error) {
    send({ type: "unloadable", name, cause: causeOf(error) });
  }
}

function serve(python: Python): void {
  const [handle, provide] = [python.host("handle"), python.host("provide")];
  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if (typeof data !== "string") return load(provide, data.load);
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
startEngine(send)
  .then(({ python, from }) => {
    serve(python);
    send({ type: "ready", from });
    if (!isSecureContext) fetchLateFiles().catch(() => {});
  })
  .catch((error) => send({ type: "failed", cause: causeOf(error) }));
