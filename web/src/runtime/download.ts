/** Fetching the runtime's files, with progress, and with failures that name their cause. */

import { XzReadableStream } from "xz-decompress";
import { files, type RuntimeFile, urlOf } from "./files.ts";

/** Its message is a sentence for players. */
export class StartError extends Error {}
class Stall extends StartError {}

export type OnBytes = (file: RuntimeFile, received: number) => void;

/** Seconds without a byte of any file. They share one connection, so one may wait for another. */
const LONGEST_SILENCE = 12;
let arrivals = 0;

export function refusal(status: number): StartError {
  if (status === 404)
    return new StartError("Part of the game is missing from the site (error 404). Try reloading.");
  if (status) return new StartError(`The site refused to send part of the game (error ${status}).`);
  return new StartError(
    navigator.onLine
      ? "The site could not be reached. Check your connection."
      : "You are offline, and part of the game is not saved on this device yet.",
  );
}

/** Counts ticks and not time, which also passes while the worker is busy or the tab is frozen. */
function unlessStalled<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const control = new AbortController();
  let [silence, seen] = [0, arrivals];
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      [silence, seen] = [seen === arrivals ? silence + 1 : 0, arrivals];
      if (silence < LONGEST_SILENCE) return;
      reject(new Stall("The download has stalled. Check your connection."));
      control.abort();
    }, 1000);
    work(control.signal)
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}

async function request(file: RuntimeFile, options: RequestInit): Promise<Response> {
  const response = await fetch(urlOf(file), options).catch(() => undefined);
  if (!response?.ok) throw refusal(response?.status ?? 0);
  return response;
}

/** Reads a body to its end, and fails unless all of the file arrived. */
async function read(file: RuntimeFile, response: Response, onBytes?: OnBytes): Promise<BlobPart[]> {
  const chunks = [];
  let received = 0;
  const reader = response.body?.getReader();
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk?.value) break;
    chunks.push(chunk.value);
    arrivals++;
    received += chunk.value.length;
    onBytes?.(file, received);
  }
  if (received < file.size) throw new StartError("The download was cut short.");
  return chunks;
}

/**
 * Turns a file into something useful. If that fails, the file is fetched once more, past the
 * browser's cache, which replaces a bad copy that would spoil every Retry.
 */
async function download<T>(file: RuntimeFile, use: (response: Response) => Promise<T>): Promise<T> {
  const attempt = (cache: RequestCache): Promise<T> =>
    unlessStalled(async (signal) => use(await request(file, { cache, signal })));
  try {
    return await attempt("default");
  } catch (error) {
    if (error instanceof Stall) throw error;
  }
  return attempt("reload").catch((error) => {
    if (error instanceof StartError) throw error;
    throw new StartError(`This browser could not use what it downloaded (${error}).`);
  });
}

export function compileWasm(onBytes: OnBytes): Promise<WebAssembly.Module> {
  const headers = { "Content-Type": "application/wasm" };
  // Streaming insists on this type, which not every host sends. The host's own response is
  // better when it will do, because the browser then keeps the compiled code with it.
  const typed = (response: Response): Response =>
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers });
  return download(files.wasm, async (response) => {
    const arrival = read(files.wasm, response.clone(), onBytes);
    const compiled = WebAssembly.compileStreaming(typed(response));
    compiled.catch(() => {}); // A broken download is the better explanation, so it goes first.
    await arrival;
    return compiled;
  });
}

export function unpack(file: RuntimeFile, onBytes?: OnBytes): Promise<Uint8Array> {
  return download(file, async (response) => {
    // The decoder takes one file at a time, so it is given none that is still arriving.
    const chunks = await read(file, response, onBytes);
    const packed = new ReadableStream({
      start(stream) {
        for (const chunk of chunks) stream.enqueue(chunk);
        stream.close();
      },
    });
    return new Uint8Array(await new Response(new XzReadableStream(packed)).arrayBuffer());
  });
}

export async function unpackResource(name: string, onBytes?: OnBytes): Promise<Uint8Array> {
  const file = files.resources[name];
  if (!file) throw new StartError("This version of the game lacks the word data for that.");
  return unpack(file, onBytes);
}
