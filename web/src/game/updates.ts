/** Takes what the engine says into the page: the board first, then everything that can wait. */

import { ask } from "../engine/client.ts";
import type { Cue, Reply } from "../engine/views.ts";
import { animate } from "../parts/dom.ts";
import { announce, notify } from "../shell/notices.ts";
import { adoptOptions, options } from "../shell/preferences.ts";
import { playSound } from "../shell/sound.ts";
import { holdsUnsaved } from "../storage/storage.ts";
import { checkStorageAfterGame } from "../storage/warnings.ts";
import { drawGame, focusBoard } from "./screen.ts";
import { type Board, game, hasEnded } from "./state.ts";

const MESSAGE_SHOWN_FOR = 2600;
const NUDGE = [0, -7, 6, -3, 0].map((shift) => ({ translate: `${shift}px` }));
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
  const seated = patch === null || "ref" in patch;
  if (seated) Object.assign(game, { board: null, result: null, message: null, checkpoint: "" });
  const ended = game.board && hasEnded(game.board);
  game.board = patch && ({ ...game.board, ...patch } as Board);
  if (game.board && hasEnded(game.board) && !ended) queueMicrotask(() => void fetchResult());
}

async function fetchResult(): Promise<void> {
  focusBoard();
  const result = await ask("result", {});
  if (!result || result.ref !== game.board?.ref) return;
  // A numbered address would deal the game afresh, so Back and reload are pointed at the result.
  const numbered = location.hash === game.address && game.address.startsWith(`#/${game.kind}/`);
  if (numbered && !holdsUnsaved()) history.replaceState(null, "", `#/game/${result.ref}`);
  game.result = result;
  drawGame();
  checkStorageAfterGame();
}

function react(cues: Cue[]): void {
  let spoken = "";
  for (const [kind, , words] of cues) {
    if (words) spoken += `${words} `;
    if (kind === "refuse" || kind === "miss")
      animate(document.querySelector(".nudged"), NUDGE, 260);
    if (!options.muted) playSound(kind);
  }
  if (spoken) announce(spoken.trim());
}

export function takeReply(reply: Reply): void {
  if (reply.options) adoptOptions(reply.options);
  if (reply.board !== undefined) patchBoard(reply.board);
  if (reply.checkpoint !== undefined) game.checkpoint = reply.checkpoint;
  const shown = reply.cues?.findLast(([, text]) => text);
  if (shown) showMessage(shown[1], shown[0]);
  else if (reply.cues?.some(([kind]) => kind === "guess")) game.message = null;
  if (reply.board || reply.options || shown) drawGame();
  if (reply.cues) react(reply.cues);
  for (const text of reply.notices ?? []) notify(text, { stays: true });
}
