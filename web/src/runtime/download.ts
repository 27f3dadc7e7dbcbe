/** Fetching the runtime's files, with progress, and with failures that name their cause. */

import { files, type RuntimeFile, urlOf } from "./files";

/** Its message is a sentence for players. */
export class StartError extends Error {}

export type OnBytes = (file: RuntimeFile, received: number) => void;

// Taken now, because `fetch` is replaced while Pyodide loads.
const fetchFromSite = self.fetch.bind(self);

const nameOf = (file: RuntimeFile): string => file.path.replace(/^.*\/|-[0-9a-f]+(?=\.\w+$)/g, "");

async function request(file: RuntimeFile, cache: RequestCache = "default"): Promise<Response> {
  const response = await fetchFromSite(urlOf(file), { cache }).catch(() => {
    throw new StartError(
      navigator.onLine
        ? `The site could not be reached to download ${nameOf(file)}.`
        : `You are offline, and ${nameOf(file)} is not saved on this device yet.`,
    );
  });
  if (response.ok) return response;
  const problem = response.status === 404 ? "is missing from" : "was refused by";
  throw new StartError(`The file ${nameOf(file)} ${problem} the site (error ${response.status}).`);
}

/** Reads a body to its end, and fails unless all of the file arrived. */
async function measure(file: RuntimeFile, response: Response, onBytes?: OnBytes): Promise<void> {
  let received = 0;
  const reader = response.body?.getReader();
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk?.value) break;
    received += chunk.value.length;
    onBytes?.(file, received);
  }
  if (received < file.size) throw new StartError(`The download of ${nameOf(file)} was cut short.`);
}

/**
 * Turns a file into something useful. If that fails, the file is fetched once more, past the
 * browser's cache: that shows the cause, or replaces a bad copy that would spoil every Retry.
 */
async function obtain<T>(file: RuntimeFile, attempt: (again: boolean) => Promise<T>): Promise<T> {
  try {
    return await attempt(false);
  } catch {
    await measure(file, await request(file, "reload"));
  }
  return attempt(true).catch((error) => {
    if (error instanceof StartError) throw error;
    throw new StartError(`This browser could not use ${nameOf(file)} (${error}).`);
  });
}

function download<T>(
  file: RuntimeFile,
  use: (response: Response) => Promise<T>,
  watcher?: OnBytes | Promise<OnBytes | undefined>,
): Promise<T> {
  return obtain(file, async () => {
    const [response, onBytes] = await Promise.all([request(file), watcher]);
    const [, result] = await Promise.all([
      onBytes && measure(file, response.clone(), onBytes),
      use(response),
    ]);
    return result;
  });
}

export const importScript = <T>(file: RuntimeFile): Promise<T> =>
  // A failed import is remembered by its address.
  obtain(file, (again) => import(/* @vite-ignore */ urlOf(file) + (again ? "#again" : "")));

export function compileWasm(watcher: Promise<OnBytes | undefined>): Promise<WebAssembly.Module> {
  const headers = { "Content-Type": "application/wasm" };
  // Streaming insists on this type, which not every host sends. The host's own response is
  // better when it will do, because the browser then keeps the compiled code with it.
  const typed = (response: Response): Response =>
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers });
  return download(files.wasm, (response) => WebAssembly.compileStreaming(typed(response)), watcher);
}

export function unpack(file: RuntimeFile, onBytes?: OnBytes): Promise<Uint8Array<ArrayBuffer>> {
  const gunzip = async ({ body }: Response) => {
    const plain = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await plain.arrayBuffer());
  };
  return download(file, gunzip, onBytes);
}

export async function unpackResource(name: string, onBytes?: OnBytes): Promise<Uint8Array> {
  const file = files.resources[name];
  if (!file) throw new StartError(`This version of the game has no word data named ${name}.`);
  return unpack(file, onBytes);
}
