/** One player's entry on a scoreboard: each game, its replay, and removal. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import type { BoardCell, BoardGame, BoardRow, Scoreboard } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { refreshScreen } from "../navigation/screen.ts";
import { confirmed, type Dialog, openDialog } from "../widgets/dialog.ts";
import { count, whole } from "../widgets/format.ts";

export function placeName({ place, tied }: { place: number; tied: boolean }): string {
  const teen = Math.floor((place % 100) / 10) === 1;
  return `${tied ? "=" : ""}${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

async function watch(board: Scoreboard, at: number, replay: string): Promise<void> {
  if (!board.games[at]?.seen) {
    const question =
      "You haven't played this game, and the replay gives it away. If you watch, your own go will count as a repeat attempt.";
    if (!(await confirmed("Watch before playing?", question, "Watch"))) return;
    await ask("watch_unplayed", { board: board.id, game: at });
  }
  location.hash = address.replay(replay);
}

async function remove(board: Scoreboard, row: BoardRow, dialog: Dialog): Promise<void> {
  const question = `This takes ${row.name} off the scoreboard. Their link can add them again.`;
  if (!(await confirmed("Remove this entry?", question, "Remove", "Keep it"))) return;
  await ask("remove_results", { board: board.id, player: row.id });
  dialog.close();
  // A single game's board goes with its last result.
  if (board.isEvent || board.rows.length > 1) await refreshScreen();
  else location.replace(address.together);
}

function notesOn(cell: BoardCell, several: boolean): string {
  const later = cell.later.map((score) => `Another attempt scored ${whole(score)}`);
  const earned = several ? [`${cell.points} point${cell.points === 1 ? "" : "s"}`] : [];
  return [placeName(cell), ...earned, ...cell.remarks, ...later].join(" · ");
}

export function openEntry(board: Scoreboard, row: BoardRow): void {
  const several = board.games.length > 1;
  const line = ({ title, list, seen }: BoardGame, at: number): TemplateResult => {
    const slips = (seen && list?.slips[row.id]) || [];
    const cell = row.cells[at];
    return html`<li>
      <b class="amount">${cell ? whole(cell.score) : "–"}</b>
      <span class="what"><b><bdi>${title}</bdi></b><span class="aside">${cell ? notesOn(cell, several) : "Not played"}</span>
        ${slips.map(({ word, typed }) => html`<span class="aside" translate="no"><b>${word}</b>: ${typed.join(", ")}</span>`)}
      </span>
      ${cell?.replay ? html`<button type="button" class="button" aria-label="Replay game ${at + 1}" @click=${() => watch(board, at, cell.replay)}>Replay</button>` : nothing}
    </li>`;
  };
  openDialog({
    title: row.name,
    look: "entry-details",
    body: (dialog) => html`<p>${placeName(row)} of ${count(board.rows.length, "player")}</p>
      <ol class="listing">${board.games.map(line)}</ol>
      ${row.you ? nothing : html`<div class="actions"><button type="button" class="button quiet" @click=${() => remove(board, row, dialog)}>Remove this entry</button></div>`}`,
  });
}
