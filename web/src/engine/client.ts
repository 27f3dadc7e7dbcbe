/** The page's side of the bridge: one request at a time, in order, whether or not Python is up. */

import type { FromWorker, WorkerEvent } from "../runtime/protocol.ts";
import workerUrl from "../runtime/worker.ts?worker&url";
import { commit, commitOrDrop, forgetListing, readEntries } from "../storage/storage.ts";
import { pageTime } from "./stamp.ts";
import type { Commands, Reply } from "./views.ts";

/** The engine declined, with a message for the player. */
export class Refusal extends Error {}
/** The engine agreed, but its writes did not fit. */
export class NoRoom extends Refusal {}

type Job = {
  name: keyof Commands;
  takes: unknown;
  resolve(result: never): void;
  reject(error: Refusal): void;
  /** Whether a worker has died while answering it. */
  suspect?: boolean;
};

export type EngineEvents = {
  progress(fraction: number): void;
  /** The first request since starting has been answered. */
  ready(): void;
  failed(cause: string): void;
  reply(reply: Reply): void;
  /** The engine lost its state. Whatever this asks goes ahead of the waiting requests. */
  lost(): void;
};

const NOT_RESTORED = {
  full: new NoRoom("There isn't room in this browser for that backup, so nothing was changed."),
  blocked: new Refusal("This browser is blocking storage, so nothing was restored."),
};

const ERROR = "The game engine hit an error. Your stored games are safe.";
/** Recovery makes requests of its own, which could otherwise crash and recover for ever. */
const MOST_CRASHES = 3;

let events: EngineEvents;
let worker: Worker;
let state: "starting" | "answering" | "proven" | "down" = "starting";
let current: Job | undefined;
let queue: Job[] = [];
const awaitingData = new Map<string, Job[]>();
/** How often each command has crashed since it last worked. */
const crashes = new Map<keyof Commands, number>();
let sentAt = 0;
let wake: ReturnType<typeof setTimeout> | undefined;

export function ask<Name extends keyof Commands>(
  name: Name,
  takes: Commands[Name]["takes"],
): Promise<Commands[Name]["gives"]> {
  return new Promise((resolve, reject) => {
    queue.push({ name, takes, resolve, reject });
    sendNext();
  });
}

function sendNext(): void {
  if (current || state === "starting" || state === "down") return;
  current = queue.shift();
  if (!current) return;
  forgetListing();
  // Stamped on sending: a key pressed during start-up must not start a clock that nobody can see.
  sentAt = pageTime();
  worker.postMessage(JSON.stringify([current.name, sentAt, current.takes]));
}

function receive(reply: Reply): void {
  if (reply.read !== undefined) {
    worker.postMessage(JSON.stringify(readEntries(reply.read, reply.only)));
    return;
  }
  const job = current as Job;
  current = undefined;
  clearTimeout(wake);
  if (reply.crash) {
    console.error(reply.crash);
    giveUpOn(job);
    restoreState();
    return;
  }
  crashes.delete(job.name);
  events.reply(reply);
  const trouble = reply.writes && job.name === "restore" ? commitOrDrop(reply.writes) : "";
  if (reply.writes && job.name !== "restore") commit(reply.writes);
  if (reply.wake !== undefined) tickAt(sentAt + reply.wake);

  if (reply.missing) loadFor(job, reply.missing);
  else if (trouble) job.reject(NOT_RESTORED[trouble]);
  else if (reply.refused) job.reject(new Refusal(reply.refused));
  else job.resolve((reply.result ?? null) as never);
  if (state === "answering") {
    state = "proven";
    // After the answer's own screen has been drawn.
    setTimeout(events.ready);
  }
  sendNext();
}

function tickAt(time: number): void {
  const delay = time - pageTime();
  if (delay > 0) wake = setTimeout(() => void ask("tick", {}), delay);
  else if (!queue.length) queue.push({ name: "tick", takes: {}, resolve() {}, reject() {} });
}

/** Asking again would only fail again. A lost key needs no message beyond the recovery's own. */
function giveUpOn(job: Job): void {
  if (job.name !== "act" && job.name !== "tick") job.reject(new Refusal(ERROR));
  const times = (crashes.get(job.name) ?? 0) + 1;
  crashes.set(job.name, times % MOST_CRASHES);
  if (times === MOST_CRASHES) fail("The game engine hit an error that it can't get past.");
}

/** The job steps out of the queue, so that a slow download holds up no key. */
function loadFor(job: Job, name: string): void {
  const waiting = awaitingData.get(name);
  awaitingData.set(name, [...(waiting ?? []), job]);
  if (!waiting) worker.postMessage({ load: name });
}

function restoreState(): void {
  const waiting = queue;
  queue = [];
  events.lost();
  queue.push(...waiting);
  sendNext();
}

function hear(event: WorkerEvent): void {
  if (event.type === "progress") events.progress(event.fraction);
  else if (event.type === "alive") watchLife(worker, event.lock);
  else if (event.type === "failed") stopped(event.cause);
  else if (event.type === "ready") {
    state = "answering";
    // Only an answer proves an engine, and one that was started again may have no question waiting.
    if (!queue.length) void ask("tick", {});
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
    if (watched === worker && state !== "down") stopped("The browser stopped the game engine.");
  });
}

function fail(cause: string): void {
  worker.terminate();
  state = "down";
  events.failed(cause);
}

/** An engine that has worked is started again unasked; one that never did waits for Retry. */
function stopped(cause: string): void {
  // A request that has now killed two workers is the cause, and the engine itself is sound.
  const culprit = current?.suspect ? current : undefined;
  const hadWorked = state === "proven" || culprit;
  if (current && state === "proven") current.suspect = true;
  if (culprit) current = undefined;
  clearTimeout(wake);
  queue = [...(current ? [current] : []), ...[...awaitingData.values()].flat(), ...queue];
  current = undefined;
  awaitingData.clear();
  if (!hadWorked) {
    fail(cause);
    return;
  }
  worker.terminate();
  startWorker();
  if (culprit) giveUpOn(culprit);
  restoreState();
}

export function startWorker(): void {
  state = "starting";
  const started = new Worker(workerUrl, { type: "module" });
  worker = started;
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (started !== worker) return;
    if (typeof data === "string") receive(JSON.parse(data));
    else hear(data);
  };
  started.onerror = (event) => {
    event.preventDefault();
    if (started !== worker) return;
    stopped("The game engine's script could not be loaded. Check your connection.");
  };
}

export function startEngine(listeners: EngineEvents): void {
  events = listeners;
  startWorker();
}
