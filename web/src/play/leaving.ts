/** What happens to a game when the page is hidden, loses the focus or closes. */

import { adoptOptions, options } from "../engine/options.ts";
import { pageTime } from "../engine/stamp.ts";
import { PAGES } from "../games/index.ts";
import { GAMES, LEFT_KEY, type Options } from "../generated/views.ts";
import { screenIs } from "../navigation/screen.ts";
import { act } from "../session/commands.ts";
import { type Board, game } from "../session/state.ts";
import { keepView, paintLastView } from "../storage/last-views.ts";
import { note } from "../storage/storage.ts";
import { drawBoard } from "./screen.ts";

type LastView = { board: Board; options: Options };

export function pause(): void {
  if (screenIs("game") && GAMES[game.kind].clocked) void act("pause");
}

const clockIsRunning = (): boolean =>
  screenIs("game") && !game.loading && game.board?.phase === "running" && game.board.clocked;

/** The worker can't answer a closing page, so the page notes the moment for the next visit. */
function noteLeaving(): void {
  if (game.loading && screenIs("game")) return;
  const board = screenIs("game") && game.board?.onReturn ? game.board : null;
  keepView("board", location.hash, board && { board: { ...board, ...board.onReturn }, options });
  if (board && clockIsRunning()) note(LEFT_KEY, `${board.ref} ${pageTime()}`);
}

export function paintLastBoard(): boolean {
  return paintLastView<LastView>("board", location.hash, (last) => {
    adoptOptions(last.options);
    drawBoard(last.board);
  });
}

export function watchLeaving(): void {
  addEventListener("blur", pause);
  addEventListener("pagehide", noteLeaving);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    noteLeaving();
    pause();
  });
  // In a game that uses Ctrl with letters, Ctrl+W is one slip away.
  addEventListener("beforeunload", (event) => {
    if (!clockIsRunning() || !PAGES[game.kind].keys["Ctrl+Letter"]) return;
    event.preventDefault();
    // Letters must not pile up behind the browser's question.
    pause();
  });
}
