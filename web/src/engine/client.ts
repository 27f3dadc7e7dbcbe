/**
 * The page's side of the bridge: one request at a time, in order, whether or not Python is up.
 *
 *     starting -> idle <-> busy
 *
 * When the worker dies, an engine that has answered before goes back to `starting`. One that never
 * has goes to `down`, and waits for Retry.
 */

import type { Commands, Reply } from "../generated/views.ts";
import type { FromWorker, WorkerEvent } from "../runtime/protocol.ts";
import workerUrl from "../runtime/worker.ts?worker&url";
import { commit, readEntries } from "../storage/entries.ts";
import { forgetListing } from "../storage/storage.ts";
import { later } from "../widgets/later.ts";
import { pageTime, windBackTo } from "./stamp.ts";

/** The engine declined, with a message for the player. */
export class Refusal extends Error {}

type Handling = {
  /** If the engine crashes on it, resolve to null: the recovery has a message of its own. */
  quiet?: boolean;
  /** Its outcome is on the screen already, so it is sent in the next task. It keeps its place. */
  foreseen?: boolean;
  /** Stores the reply's writes in place of `commit`. What it returns fails the request. */
  store?(writes: NonNullable<Reply["writes"]>): Refusal | undefined;
};

type Job = Handling & {
  name: keyof Commands;
  takes: unknown;
  resolve(result: never): void;
  reject(error: Refusal): void;
  /** Whether a worker has died while answering it. */
  suspect?: boolean;
};

type State = { is: "starting" | "idle" | "down" } | { is: "busy"; job: Job; sentAt: number };

export type EngineEvents = {
  progress(fraction: number): void;
  /** The first request since starting has been answered. */
  ready(): void;
  /** An answer is held up by a download. Called again, with no cause, once it has come. */
  waiting(cause?: string): void;
  failed(cause: string): void;
  reply(reply: Reply): void;
  /** The engine should be told the time, and no request is about to do that. */
  due(): void;
  /** The engine lost its state. Whatever this asks goes ahead of the waiting requests. */
  lost(): void;
};

const ERROR = "The game engine hit an error. Your stored games are safe.";
/** Recovery makes requests of its own, which could otherwise crash and recover for ever. */
const MOST_CRASHES = 3;
const LONGEST_BROUGHT = 8000;
/** For the worker's own script to arrive. From then on, the worker watches its downloads. */
const LONGEST_SILENCE_MS = 20_000;

let events: EngineEvents;
let worker: Worker;
let state: State = { is: "starting" };
/** Whether this worker has answered a request. */
let proven = false;
let heldUp = false;
let bring: string[] = [];
let queue: Job[] = [];
const awaitingData = new Map<string, Job[]>();
/** How often each command has crashed since it last worked. */
const crashes = new Map<keyof Commands, number>();
let wake: ReturnType<typeof setTimeout> | undefined;

export function ask<Name extends keyof Commands>(
  name: Name,
  takes: Commands[Name]["takes"],
  handling: Handling = {},
): Promise<Commands[Name]["gives"]> {
  return new Promise((resolve, reject) => {
    queue.push({ name, takes, resolve, reject, ...handling });
    if (handling.foreseen) later(sendNext);
    else sendNext();
  });
}

/** A long entry would slow every key by more than asking for it slows a move. */
function entriesToBring(): Record<string, string | null> {
  const entries = bring.map((key) => [key, readEntries(key, true)[key] ?? null] as const);
  return Object.fromEntries(entries.filter(([, text]) => (text?.length ?? 0) < LONGEST_BROUGHT));
}

/** idle -> busy */
function sendNext(): void {
  const job = state.is === "idle" && queue.shift();
  if (!job) return;
  forgetListing();
  // Stamped on sending: a key pressed during start-up must not start a clock that nobody can see.
  state = { is: "busy", job, sentAt: pageTime() };
  worker.postMessage(JSON.stringify([job.name, state.sentAt, job.takes, entriesToBring()]));
}

/** busy -> idle, unless the command only needs stored entries to go on. */
function receive(reply: Reply): void {
  if (state.is !== "busy") return;
  if (heldUp) {
    heldUp = false;
    windBackTo(state.sentAt);
    events.waiting();
  }
  if (reply.read !== undefined) {
    worker.postMessage(JSON.stringify(readEntries(reply.read, reply.only)));
    return;
  }
  const { job, sentAt } = state;
  state = { is: "idle" };
  clearTimeout(wake);
  if (reply.crash) {
    console.error(reply.crash);
    giveUpOn(job);
    recover();
    return;
  }
  crashes.delete(job.name);
  bring = reply.bring ?? bring;
  settle(job, reply);
  if (reply.wake !== undefined) wakeAt(sentAt + reply.wake);
  // By the next task, the answer's own screen has been drawn.
  if (!proven) setTimeout(events.ready);
  proven = true;
  sendNext();
}

function settle(job: Job, reply: Reply): void {
  events.reply(reply);
  const notStored = reply.writes && (job.store ?? commit)(reply.writes);
  if (reply.missing) loadFor(job, reply.missing);
  else if (notStored) job.reject(notStored);
  else if (reply.refused) job.reject(new Refusal(reply.refused));
  else job.resolve((reply.result ?? null) as never);
}

function wakeAt(time: number): void {
  const delay = time - pageTime();
  if (delay > 0) wake = setTimeout(events.due, delay);
  else if (!queue.length) events.due();
}

/** Asking again would only fail again. */
function giveUpOn(job: Job): void {
  if (job.quiet) job.resolve(null as never);
  else job.reject(new Refusal(ERROR));
  const times = (crashes.get(job.name) ?? 0) + 1;
  crashes.set(job.name, times % MOST_CRASHES);
  if (times === MOST_CRASHES) goDown("The game engine hit an error that it can't get past.");
}

/** The job steps out of the queue, so that a slow download holds up no key. */
function loadFor(job: Job, name: string): void {
  const waiting = awaitingData.get(name);
  awaitingData.set(name, [...(waiting ?? []), job]);
  if (!waiting) worker.postMessage({ load: name });
}

function recover(): void {
  const waiting = queue;
  queue = [];
  events.lost();
  queue.push(...waiting);
  sendNext();
}

function hear(event: WorkerEvent): void {
  if (event.type === "progress") events.progress(event.fraction);
  else if (event.type === "alive") watchLife(worker, event.lock);
  else if (event.type === "failed") workerDied(event.cause);
  else if (event.type === "waiting") {
    heldUp = true;
    events.waiting(event.cause);
  } else if (event.type === "ready") {
    state = { is: "idle" };
    // Only an answer proves an engine, and one that was started again may have no question waiting.
    if (!queue.length) events.due();
  } else {
    for (const job of awaitingData.get(event.name) ?? []) {
      if (event.type === "loaded") queue.push(job);
      else job.reject(new Refusal(event.cause));
    }
    awaitingData.delete(event.name);
  }
  sendNext();
}

/** No timer and no polling: the browser grants the lock only once the worker has gone. */
function watchLife(watched: Worker, lock: string): void {
  void navigator.locks.request(lock, () => {
    if (watched === worker && state.is !== "down")
      workerDied("The browser stopped the game engine.");
  });
}

/** any -> down */
function goDown(cause: string): void {
  worker.terminate();
  state = { is: "down" };
  events.failed(cause);
}

/** any -> starting, or down */
function workerDied(cause: string): void {
  const job = state.is === "busy" ? state.job : undefined;
  // A request that has now killed two workers is the cause, and the engine itself is sound.
  const culprit = job?.suspect ? job : undefined;
  if (job && proven) job.suspect = true;
  clearTimeout(wake);
  queue = [...(job && !culprit ? [job] : []), ...[...awaitingData.values()].flat(), ...queue];
  awaitingData.clear();
  if (!proven && !culprit) {
    goDown(cause);
    return;
  }
  worker.terminate();
  startWorker();
  if (culprit) giveUpOn(culprit);
  recover();
}

/** any -> starting */
export function startWorker(): void {
  state = { is: "starting" };
  proven = false;
  const started = new Worker(workerUrl, { type: "module" });
  worker = started;
  const silence = setTimeout(() => {
    if (started === worker && state.is === "starting") {
      goDown("The download has stalled. Check your connection.");
    }
  }, LONGEST_SILENCE_MS);
  started.addEventListener("message", () => clearTimeout(silence), { once: true });
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (started !== worker) return;
    if (typeof data === "string") receive(JSON.parse(data));
    else hear(data);
  };
  started.onerror = (event) => {
    event.preventDefault();
    if (started !== worker) return;
    workerDied("Part of the game did not arrive. Check your connection.");
  };
}

export function startEngine(listeners: EngineEvents): void {
  events = listeners;
  startWorker();
}
