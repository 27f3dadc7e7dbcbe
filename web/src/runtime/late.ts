/**
 * The late files: the code and modules that the build's rehearsal never reached.
 *
 * The service worker stores them once a game can be played. Python may need one in the middle of
 * a request and can't be suspended, so here the whole worker waits, for as long as it takes.
 */

import { refusal } from "./download.ts";
import { files, type RuntimeFile, urlOf } from "./files.ts";

const PAUSE_MS = 1000;
/** Each try gets twice as long as the last, so that neither a stall nor a slow line is final. */
const FIRST_TRY_MS = 30_000;

const fetchedAhead = new Map<RuntimeFile, ArrayBuffer>();

/** For sites that can have no service worker. */
export async function fetchLateFiles(): Promise<void> {
  for (const file of [files.lateWasm, files.lateLibrary]) {
    const content = await (await fetch(urlOf(file), { priority: "low" })).arrayBuffer();
    if (content.byteLength === file.size) fetchedAhead.set(file, content);
  }
}

export function waitForFile(file: RuntimeFile, onWait: (cause: string) => void): ArrayBuffer {
  const ready = fetchedAhead.get(file);
  if (ready) return ready;
  onWait("Fetching the rest of the game.");
  for (let tries = 0; ; tries++) {
    const request = new XMLHttpRequest();
    request.open("GET", urlOf(file), false);
    request.responseType = "arraybuffer";
    request.timeout = FIRST_TRY_MS * 2 ** Math.min(tries, 5);
    if (tries) request.setRequestHeader("Cache-Control", "no-cache");
    try {
      request.send();
    } catch {
      // Its status is then 0, which says the same.
    }
    if (request.status === 200 && request.response.byteLength === file.size)
      return request.response;
    // Only a newer build can mend this one.
    if (request.status === 404) throw refusal(404);
    onWait(refusal(request.status === 200 ? 0 : request.status).message);
    pause();
  }
}

/** Only shared memory can be slept on, and only WebAssembly offers it to every site. */
function pause(): void {
  const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  Atomics.wait(new Int32Array(buffer), 0, 0, PAUSE_MS);
}
