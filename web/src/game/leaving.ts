/** What happens to a game when the page is hidden, loses the focus or closes. */

import { pageTime } from "../engine/stamp.ts";
import { COVERED, LEFT_KEY, type Options } from "../engine/views.ts";
import { adoptOptions, options } from "../shell/preferences.ts";
import { screenIs } from "../shell/screen.ts";
import { keepView, paintLastView } from "../storage/last-views.ts";
import { note } from "../storage/storage.ts";
import { act } from "./flow.ts";
import { drawBoard } from "./screen.ts";
import { type Board, game, phase } from "./state.ts";

type LastView = { board: Board; options: Options };

function pause(): void {
  if (screenIs("game") && game.kind !== "storm") act("pause");
}

const asItWillResume = (board: Board): Board =>
  board.kind === "storm" ? board : ({ ...board, ...COVERED[board.kind], phase: "paused" } as Board);

/** The worker can't answer a closing page, so the page notes the moment for the next visit. */
function noteLeaving(): void {
  const { board } = game;
  if (game.opening && screenIs("game")) return;
  const kept = screenIs("game") && board?.unfinished && options.save;
  keepView("board", location.hash, kept && { board: asItWillResume(board), options });
  if (kept && board.kind !== "storm" && board.phase === "running") {
    note(LEFT_KEY, `${board.ref} ${pageTime()}`);
  }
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
  // Ctrl+W is one slip away while Ctrl+letter claims Bonus Letters.
  addEventListener("beforeunload", (event) => {
    if (!screenIs("game") || game.kind !== "race" || phase() !== "running") return;
    event.preventDefault();
    // Letters must not pile up behind the browser's question.
    pause();
  });
}
