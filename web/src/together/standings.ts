/** A scoreboard's table, and the notes that explain it. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { BoardCell, BoardGame, BoardRow, Scoreboard } from "../generated/views.ts";
import { count, whole } from "../widgets/format.ts";
import { openEntry, placeName } from "./entry.ts";

export const OVERALL = -1;
const PODIUM = 3;

function scoreCell(cell: BoardCell | null, withPlace: boolean): TemplateResult {
  if (!cell) return html`<td class="aside"><span role="img" aria-label="Not played">–</span></td>`;
  const marks = `${cell.handicapped ? "*" : ""}${cell.later.length ? "†" : ""}`;
  return html`<td class=${cell.place === 1 ? "first" : ""}>
    ${whole(cell.score)}${marks}${withPlace ? html`<small>${placeName(cell)}</small>` : nothing}
  </td>`;
}

function line(board: Scoreboard, row: BoardRow): TemplateResult {
  const several = board.games.length > 1;
  const list = several ? null : board.games[0]?.list;
  const slips = list?.slips[row.id];
  return html`<tr class=${row.you ? "you" : ""}>
    <td class="place"><span class=${row.place <= PODIUM ? "tile" : ""}>${row.tied ? "=" : ""}${row.place}</span></td>
    <th scope="row">
      <button type="button" @click=${() => openEntry(board, row)}><bdi>${row.name}</bdi></button>
      ${row.you && row.name !== "You" ? html`<small>you</small>` : nothing}
    </th>
    ${several ? html`<td><b>${row.points}</b></td>` : nothing}
    ${list ? html`<td>${slips ? `${list.words - slips.length} of ${list.words}` : ""}</td>` : nothing}
    ${row.cells.map((cell) => scoreCell(cell, several))}
  </tr>`;
}

export function standings(
  board: Scoreboard,
  sortedBy: number,
  sort: (by: number) => void,
): TemplateResult {
  const { games, rows } = board;
  const placeIn = (row: BoardRow): number =>
    sortedBy === OVERALL ? row.place : (row.cells[sortedBy]?.place ?? rows.length + 1);
  const sorter = (label: string, by: number): TemplateResult =>
    html`<th scope="col" aria-sort=${by === sortedBy ? "descending" : nothing}>
      <button type="button" @click=${() => sort(by)}>${label}</button>
    </th>`;
  const headings =
    games.length > 1
      ? [sorter("Points", OVERALL), games.map((_, at) => sorter(`Game\u00a0${at + 1}`, at))]
      : html`${games[0]?.list ? html`<th scope="col">Words right</th>` : nothing}<th scope="col">Score</th>`;
  return html`<div class="sideways" role="region" aria-label="Standings" tabindex="0">
    <table class="scores" data-testid="scoreboard">
      <thead>
        <tr>
          <th scope="col" class="place"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
          <th scope="col">Player</th>
          ${headings}
        </tr>
      </thead>
      <tbody>${rows.toSorted((a, b) => placeIn(a) - placeIn(b)).map((row) => line(board, row))}</tbody>
    </table>
  </div>`;
}

const keyLine = ({ title, settings }: BoardGame, at: number): TemplateResult =>
  html`<li><b>Game ${at + 1}</b> <bdi>${title}</bdi>${settings && ` · ${settings}`}</li>`;

export function legend({ games, rows }: Scoreboard): TemplateResult {
  const cells = rows.flatMap((row) => row.cells);
  const notes = [
    cells.some((cell) => cell?.handicapped) &&
      "* A repeat attempt or a slowed clock, placed after the first attempts.",
    cells.some((cell) => cell?.later.length) &&
      "† Played more than once. The earliest attempt counts.",
    games.length > 1 &&
      `Every game weighs the same: first place earns ${count(rows.length, "point")}, and each place below it one less. Ties share their points, and a game not played earns none.`,
    "Every game here was replayed and judged again, so a score can't be edited. A name is not verified, and a player can look words up.",
  ];
  return html`${games.length > 1 ? html`<ol class="aside">${games.map(keyLine)}</ol>` : nothing}
    <p class="aside on-screen">Select a name for that player's replays.</p>
    ${notes.map((note) => (note ? html`<p class="aside">${note}</p>` : nothing))}`;
}
