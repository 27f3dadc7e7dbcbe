/** The page's copy of the open game. */

import type { Kind, RaceView, Result, Status, StormView, TimedView } from "../engine/views.ts";

export type Board = Status & (RaceView | StormView | TimedView);
export type Message = { text: string; tone: string };

export const game = {
  /** Set as soon as a game is asked for, before its board arrives. */
  kind: "race" as Kind,
  board: null as Board | null,
  /** Whether `board` is still the game before the one that was asked for. */
  opening: false,
  result: null as Result | null,
  message: null as Message | null,
  /** The engine's record of the game in progress. */
  checkpoint: "",
};

export const hasEnded = ({ phase }: Status): boolean => phase === "buzzer" || phase === "over";

export const isCovered = ({ phase }: Status): boolean => phase === "ready" || phase === "paused";

export const phase = (): Status["phase"] | "" => (game.opening ? "" : (game.board?.phase ?? ""));
