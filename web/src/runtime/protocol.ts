/** What the page and the engine's worker say to each other. */

/** A request for the engine, as JSON, or the name of word data that the engine asked for. */
export type ToWorker = string | { load: string };

/** A `cause` is a whole sentence, for players. */
export type WorkerEvent =
  /** The worker holds this Web Lock for life, so whoever gets it next knows that it has died. */
  | { type: "alive"; lock: string }
  | { type: "progress"; fraction: number }
  /** The page sends nothing before this. */
  | { type: "ready"; from: "snapshot" | "boot" }
  /** The engine could not start, or has died. Only a new worker helps. */
  | { type: "failed"; cause: string }
  /** The reply is held up by a download. It comes by itself, and nothing is lost. */
  | { type: "waiting"; cause: string }
  | { type: "loaded"; name: string }
  | { type: "unloadable"; name: string; cause: string };

/** The engine's reply, as JSON, in the order of the requests; or news from the worker itself. */
export type FromWorker = string | WorkerEvent;
