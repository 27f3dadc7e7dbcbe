/** The page's copy of the open game. */

import type { Kind, RaceView, Result, Status, StormView, TimedView } from "../engine/views.ts";

export type Board = Status & (RaceView | StormView | TimedView);
type Message = { text: string; tone: string };

export const game = {
  /** Set as soon as a game is asked for, before its board arrives. */
  kind: "race" as Kind,
  board: null as Board | null,
  /** Whether `board` is still the game before the one that was asked for. */
  opening: false,
  /** Whether a key that ends the phase of `board` is still waiting for its answer. */
  moving: false,
  address: "",
  result: null as Result | null,
  message: null as Message | null,
  /** The engine's record of the game in progress. */
  checkpoint: "",
};

export const hasEnded = ({ phase }: Status): boolean => phase === "buzzer" || phase === "over";

export const isCovered = ({ phase }: Status): boolean => phase === "ready" || phase === "paused";

/** The phase that the next key will meet, or "" if that key is for a game still to arrive. */
export function phase(): Status["phase"] | "" {
  const { board, opening, moving } = game;
  if (opening || !board) return "";
  if (!moving) return board.phase;
  return hasEnded(board) ? "" : "running";
}
