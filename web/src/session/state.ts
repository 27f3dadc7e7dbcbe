/** The page's copy of the open game. */

import { type FinishedGame, KINDS, type Status, type View } from "../generated/views.ts";

export type Board = Status & View;
type Message = { text: string; tone: string };

export const game = {
  /** Set as soon as a game is asked for, before its board arrives. */
  kind: KINDS[0],
  board: null as Board | null,
  /** What a key is about to change on it. See play/foresight.ts. */
  ahead: null as Record<string, unknown> | null,
  /** Whether `board` is still the game before the one that was asked for. */
  loading: false,
  /** How many actions the engine has yet to answer. */
  unanswered: 0,
  result: null as FinishedGame | null,
  message: null as Message | null,
  /** The engine's record of the game in progress. */
  checkpoint: "",
};

export const hasEnded = ({ phase }: Status): boolean => phase === "buzzer" || phase === "over";

export const isCovered = ({ phase }: Status): boolean => phase === "ready" || phase === "paused";

/** "" while the engine may know better: then a key is sent on, and the engine decides. */
export const knownPhase = (): Status["phase"] | "" =>
  game.loading || game.unanswered ? "" : (game.board?.phase ?? "");
