/**
 * Draws a typed letter in the task of its key. Between keys, the engine says what each would change.
 * Its answer to the key still follows, and has the last word.
 */

import { ask } from "../engine/client.ts";
import type { Action, Commands } from "../generated/views.ts";
import { act } from "../session/commands.ts";
import { game, knownPhase } from "../session/state.ts";
import { later } from "../widgets/later.ts";
import { drawGame } from "./screen.ts";

let foreseen: Commands["foresee"]["gives"] = {};
/** Counts the changes to the game, so that an answer from before the latest is dropped. */
let changes = 0;

/** Call this whenever keys may have come to mean something else. */
export function lookAhead(): void {
  const asOf = ++changes;
  foreseen = {};
  later(async () => {
    if (asOf !== changes || knownPhase() !== "running") return;
    const answer = await ask("foresee", {}, { quiet: true });
    if (asOf === changes && answer) foreseen = answer;
  });
}

/** Sends a key or a tap to the game. */
export async function press(action: Action, value = ""): Promise<void> {
  const change = knownPhase() === "running" && foreseen[`${action} ${value}`];
  const answered = act(action, value, Boolean(change));
  changes += 1;
  if (change) {
    game.ahead = change;
    drawGame();
  }
  await answered.finally(() => {
    lookAhead();
    if (!change) return;
    game.ahead = null;
    drawGame();
  });
}
