/** The page's side of the bridge: one request at a time, in order, whether or not Python is up. */

import type { FromWorker, WorkerEvent } from "../runtime/protocol.ts";
import { commit, commitOrDrop, forgetListing, readEntries } from "../storage/storage.ts";
import { pageTime } from "./stamp.ts";
import type { Commands, Reply } from "./views.ts";

/** The engine declined, with a message for the player. */
export class Refusal extends Error {}

type Job = {
  name: keyof Commands;
  takes: unknown;
  resolve(result: never): void;
  reject(error: Refusal): void;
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

const NO_ROOM = {
  full: "There isn't room in this browser for that backup, so nothing was changed.",
  blocked: "This browser is blocking storage, so nothing was restored.",
};

let events: EngineEvents;
let worker: Worker;
let state: "starting" | "answering" | "proven" | "down" = "starting";
let current: Job | undefined;
let queue: Job[] = [];
const awaitingData = new Map<string, Job[]>();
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
  worker.postMessage(JSON.stringify([current.name, pageTime(), current.takes]));
}

function receive(reply: Reply): void {
  if (reply.read !== undefined) {
    worker.postMessage(JSON.stringify(readEntries(reply.read)));
    return;
  }
  const job = current as Job;
  current = undefined;
  clearTimeout(wake);
  if (reply.crash) {
    console.error(reply.crash);
    // Asking again would only fail again, so a screen that was loading says so instead.
    if (job.name === "act" || job.name === "tick") restoreState();
    else if (job.name === "recover") fail("The game engine hit an error that it can't get past.");
    else {
      restoreState();
      job.reject(new Refusal("The game engine hit an error. Your stored games are safe."));
    }
    return;
  }
  events.reply(reply);
  const trouble = reply.writes && job.name === "restore" ? commitOrDrop(reply.writes) : "";
  if (reply.writes && job.name !== "restore") commit(reply.writes);
  if (reply.wake !== undefined) wake = setTimeout(() => void ask("tick", {}), reply.wake);

  if (reply.missing) loadFor(job, reply.missing);
  else if (trouble) job.reject(new Refusal(NO_ROOM[trouble]));
  else if (reply.refused) job.reject(new Refusal(reply.refused));
  else job.resolve((reply.result ?? null) as never);
  if (state === "answering") {
    state = "proven";
    // After the answer's own screen has been drawn.
    setTimeout(events.ready);
  }
  sendNext();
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
  else if (event.type === "failed") stopped(event.cause);
  else if (event.type === "ready") state = "answering";
  else {
    for (const job of awaitingData.get(event.name) ?? []) {
      if (event.type === "loaded") queue.push(job);
      else job.reject(new Refusal(event.cause));
    }
    awaitingData.delete(event.name);
  }
  sendNext();
}

function fail(cause: string): void {
  worker.terminate();
  state = "down";
  events.failed(cause);
}

/** An engine that has worked is started again unasked; one that never did waits for Retry. */
function stopped(cause: string): void {
  const hadWorked = state === "proven";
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
  restoreState();
}

export function startWorker(): void {
  state = "starting";
  const started = new Worker(new URL("../runtime/worker.ts", import.meta.url), { type: "module" });
  worker = started;
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (typeof data === "string") receive(JSON.parse(data));
    else hear(data);
  };
  started.onerror = (event) => {
    event.preventDefault();
    stopped("The game engine's script could not be loaded. Check your connection.");
  };
}

export function startEngine(listeners: EngineEvents): void {
  events = listeners;
  startWorker();
}
