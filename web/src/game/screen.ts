/** Draws the open game: its bar, its board and, at the end, its result. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { options } from "../shell/preferences.ts";
import { drawScreen, screenIs } from "../shell/screen.ts";
import { gameBar } from "./bar.ts";
import { raceBoard } from "./race.ts";
import { resultCard } from "./result.ts";
import { type Board, game, hasEnded } from "./state.ts";
import { stormBoard } from "./storm.ts";
import { timedBoard } from "./timed.ts";

let rowsDrawn = 0;

export const lowerCase = (kind: Board["kind"]): boolean =>
  kind === "storm" ? options.lowerStorm : kind === "timed" && options.lowerTimed;

function boardOf(board: Board): unknown {
  if (board.kind === "race") return raceBoard(board);
  return board.kind === "storm" ? stormBoard(board) : timedBoard(board);
}

export function drawBoard(board: Board): void {
  const ended = hasEnded(board);
  drawScreen(html`<main
    class="game ${board.kind}${lowerCase(board.kind) ? " lower" : ""} ${ended ? "ended" : "playing"}"
    data-phase=${board.phase}
    data-longest=${board.kind === "storm" ? board.longest : nothing}
  >
    ${guard([board.ref, board.phase, board.unfinished, board.slow, options.muted], () => gameBar(board))}
    ${ended ? resultCard(board, game.result) : nothing} ${boardOf(board)}
  </main>`);
  const rows = board.kind === "storm" ? board.rows.length : 0;
  // The rows are laid out from the bottom, so the top of the scroll range is the active row.
  if (rowsDrawn && rows !== rowsDrawn) document.querySelector(".board")?.scrollTo(0, 0);
  rowsDrawn = rows;
}

export function drawGame(): void {
  if (game.board && !game.opening && screenIs("game")) drawBoard(game.board);
}

/** The board while playing; the result, which comes first, once there is one. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>(".game .result, .game .board")
    ?.focus({ preventScroll: true });
}
