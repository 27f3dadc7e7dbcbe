/** Takes what the engine says into the page: the board first, then everything that can wait. */

import { checkStorageAfterGame, isNotStored } from "../dialogs/storage-warnings.ts";
import { ask } from "../engine/client.ts";
import { adoptOptions, options } from "../engine/options.ts";
import type { Cue, Reply } from "../generated/views.ts";
import { screenIs } from "../navigation/screen.ts";
import { type Board, game, hasEnded } from "../session/state.ts";
import { animate, byId } from "../widgets/dom.ts";
import { later } from "../widgets/later.ts";
import { notify } from "../widgets/notices.ts";
import { playSound } from "../widgets/sound.ts";
import { lookAhead } from "./foresight.ts";
import { announceInGame, drawGame, focusBoard } from "./screen.ts";

const MESSAGE_SHOWN_FOR = 2600;
const NUDGE = [0, -7, 6, -3, 0].map((shift) => ({ transform: `translateX(${shift}px)` }));
const swell = (letters: number): Keyframe[] =>
  [0.7, 1 + Math.min(letters, 9) / 20, 1].map((scale) => ({ transform: `scale(${scale})` }));
let mayBeMoving = false;
let fading: ReturnType<typeof setTimeout> | undefined;

export function showMessage(text: string, tone: string): void {
  game.message = { text, tone };
  clearTimeout(fading);
  fading = setTimeout(() => {
    game.message = null;
    drawGame();
  }, MESSAGE_SHOWN_FOR);
}

function patchBoard(patch: Partial<Board> | null): void {
  const isNew = patch === null || "ref" in patch;
  if (isNew)
    Object.assign(game, { board: null, ahead: null, result: null, message: null, checkpoint: "" });
  const ended = game.board && hasEnded(game.board);
  game.board = patch && ({ ...game.board, ...patch } as Board);
  if (game.board && hasEnded(game.board) && !ended) queueMicrotask(showEnd);
}

function showEnd(): void {
  focusBoard();
  void fetchResult();
}

export async function fetchResult(): Promise<void> {
  const justEnded = game.board?.phase === "buzzer";
  const result = await ask("result", {});
  if (!result || result.ref !== game.board?.ref) return;
  if (result.address && screenIs("game") && !game.loading && !isNotStored(result.ref)) {
    history.replaceState(null, "", result.address);
  }
  game.result = result;
  drawGame();
  if (justEnded && !options.muted) playSound(result.mood);
  checkStorageAfterGame();
}

function react(cues: Cue[]): void {
  for (const { kind, size } of cues) {
    if (kind === "refuse" || kind === "miss")
      animate(document.querySelector(".nudged"), NUDGE, 260);
    if (kind === "word") animate(document.querySelector(".message"), swell(size), 420);
  }
  // Making the notes takes as long as drawing the tile that they go with.
  later(() => {
    for (const { kind, size } of options.muted ? [] : cues) playSound(kind, size);
    const spoken = cues.flatMap((cue) => cue.spoken || []).join(" ");
    if (spoken) announceInGame(spoken);
  });
}

/** While anything moves, Chromium holds the answer to each key until the next frame. */
function endFlourishes(): void {
  for (const motion of byId("screen").getAnimations({ subtree: true })) motion.cancel();
}

export function takeReply(reply: Reply): void {
  if (mayBeMoving && reply.cues?.[0]?.kind === "key") endFlourishes();
  if (reply.board)
    mayBeMoving = !reply.cues?.every(({ kind }) => kind === "key" || kind === "erase");
  if (reply.options) adoptOptions(reply.options);
  if (reply.board !== undefined) patchBoard(reply.board);
  if (reply.checkpoint !== undefined) game.checkpoint = reply.checkpoint;
  const latest = reply.cues?.findLast((cue) => cue.shown);
  if (latest) showMessage(latest.shown, latest.kind);
  else if (reply.cues?.some(({ kind }) => kind === "guess")) game.message = null;
  if (reply.board || reply.options || latest) drawGame();
  if (reply.cues) react(reply.cues);
  if (reply.board || reply.cues || reply.options) lookAhead();
  for (const text of reply.notices ?? []) notify(text, { stays: true });
}
