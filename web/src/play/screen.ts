/** Draws the open game: its bar, its board and, at the end, its result. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { options } from "../engine/options.ts";
import { PAGES } from "../games/index.ts";
import { drawScreen, screenIs } from "../navigation/screen.ts";
import { act } from "../session/commands.ts";
import { type Board, game, hasEnded, isCovered } from "../session/state.ts";
import { later } from "../widgets/later.ts";
import { announce } from "../widgets/notices.ts";
import { prepareSound } from "../widgets/sound.ts";
import { gameBar } from "./bar.ts";
import { settingsLine } from "./options.ts";
import { resultCard } from "./result.ts";

/** Milliseconds: after a new board has appeared, and before anyone has read it. */
const ONCE_PAINTED = 120;

export function drawBoard(board: Board): void {
  const page = PAGES[board.kind];
  const ended = hasEnded(board);
  drawScreen(html`<main
    class="game ${board.kind} ${page.look?.(board)} ${ended ? "ended" : "playing"}"
    data-phase=${board.phase}
  >
    ${guard([board.ref, board.phase, board.unfinished, board.slow, options.muted], () => gameBar(board))}
    ${ended ? resultCard(board, game.result) : nothing} ${page.board(board)}
    ${guard([board.settings], () => settingsLine(board.kind, board.settings))}
  </main>`);
  page.afterDraw?.(board);
}

export function drawGame(): void {
  if (game.board && !game.loading && screenIs("game")) drawBoard({ ...game.board, ...game.ahead });
}

/** The board while playing; the result, which comes first, once there is one. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>(".game .result, .game .board")
    ?.focus({ preventScroll: true });
}

/** The cover says that Space goes on, so the button that opened a dialog can't keep the focus. */
export function focusCover(): void {
  if (game.board?.clocked && !hasEnded(game.board)) focusBoard();
}

/** A game speaks a task late, by when the player may have left it. */
export function announceInGame(text: string): void {
  if (screenIs("game")) announce(text);
}

export function showOpenedGame(board: Board): void {
  drawGame();
  focusBoard();
  if (!options.muted) setTimeout(prepareSound, ONCE_PAINTED);
  // After whatever the engine said on opening it.
  if (isCovered(board)) later(() => announceInGame("Press Space to play."));
  else if (!board.clocked) void act("read-word");
}
