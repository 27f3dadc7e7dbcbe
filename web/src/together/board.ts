/** A scoreboard, and the result link that leads to one. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { Arrival, BoardCell, BoardRow, Scoreboard } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen, setTitle } from "../navigation/screen.ts";
import { askPlayer } from "../widgets/dialog.ts";
import { download } from "../widgets/dom.ts";
import { count, whole } from "../widgets/format.ts";
import { openEntry, placeName } from "./entry.ts";
import { openInbox, renaming } from "./inbox.ts";
import { missedWords } from "./missed.ts";
import { fileName, openInvitation } from "./sending.ts";

const OVERALL = -1;

function scoreCell(cell: BoardCell | null, withPlace: boolean): TemplateResult {
  if (!cell) return html`<td class="aside"><span role="img" aria-label="Not played">–</span></td>`;
  const marks = `${cell.handicapped ? "*" : ""}${cell.later.length ? "†" : ""}`;
  return html`<td class=${cell.place === 1 ? "first" : ""}>
    ${whole(cell.score)}${marks}${withPlace ? html`<small>${placeName(cell)}</small>` : nothing}
  </td>`;
}

function standings(
  board: Scoreboard,
  sortedBy: number,
  sort: (by: number) => void,
): TemplateResult {
  const several = board.games.length > 1;
  const placeIn = (row: BoardRow): number =>
    sortedBy === OVERALL ? row.place : (row.cells[sortedBy]?.place ?? board.rows.length + 1);
  const heading = (label: string, by: number): TemplateResult =>
    html`<th scope="col" aria-sort=${by === sortedBy ? "descending" : nothing}>
      <button type="button" @click=${() => sort(by)}><bdi>${label}</bdi></button>
    </th>`;
  const line = (row: BoardRow): TemplateResult => html`<tr class=${row.you ? "you" : ""}>
    <td class="place ${row.place === 1 ? "first" : ""}">${row.tied ? "=" : ""}${row.place}</td>
    <th scope="row">
      <button type="button" @click=${() => openEntry(board, row)}><bdi>${row.name}</bdi></button>
      ${row.you && row.name !== "You" ? html`<small>you</small>` : nothing}
    </th>
    ${several ? html`<td><b>${row.points}</b></td>` : nothing}
    ${row.cells.map((cell) => scoreCell(cell, several))}
  </tr>`;
  return html`<div class="sideways" role="region" aria-label="Standings" tabindex="0">
    <table class="scores" data-testid="scoreboard">
      <thead>
        <tr>
          <th scope="col" class="place"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
          <th scope="col">Player</th>
          ${several ? [heading("Points", OVERALL), board.games.map(({ title }, at) => heading(`${at + 1}. ${title}`, at))] : html`<th scope="col">Score</th>`}
        </tr>
      </thead>
      <tbody>${board.rows.toSorted((a, b) => placeIn(a) - placeIn(b)).map(line)}</tbody>
    </table>
  </div>`;
}

function legend({ games, rows }: Scoreboard): TemplateResult {
  const cells = rows.flatMap((row) => row.cells);
  const notes = [
    games.length > 1 &&
      `Every game weighs the same: first place earns ${count(rows.length, "point")}, and each place below it one less. Ties share their points, and a game not played earns none.`,
    cells.some((cell) => cell?.handicapped) &&
      "* A repeat attempt or a slowed clock, placed after the first attempts.",
    cells.some((cell) => cell?.later.length) &&
      "† Played more than once. The earliest attempt counts.",
    "Every game here was replayed and judged again, so a score can't be edited. A name is not verified, and a player can look words up.",
  ];
  return html`${notes.map((note) => (note ? html`<p class="aside">${note}</p>` : nothing))}`;
}

async function removeBoard({ id, title }: Scoreboard): Promise<void> {
  const question = `This removes “${title}” and the results received for it. Your own games stay.`;
  const answer = await askPlayer("Remove this scoreboard?", question, [
    ["keep", "Keep it"],
    ["remove", "Remove", "primary"],
  ]);
  if (answer !== "remove") return;
  await ask("remove_results", { board: id, player: null });
  location.replace(address.together);
}

async function exportBoard({ id, title }: Scoreboard): Promise<void> {
  download(
    fileName(`${title} scores`, "csv"),
    await ask("board_spreadsheet", { board: id }),
    "text/csv",
  );
}

function drawBoard(board: Scoreboard, news: string, sortedBy = OVERALL): void {
  const { title, link, games, rows } = board;
  const button = (label: string, click: () => unknown, look = "quiet"): TemplateResult =>
    html`<button type="button" class="button ${look}" @click=${click}>${label}</button>`;
  const unplayed = games.some(({ played }) => !played);
  const about = [
    count(rows.length, "player"),
    games.length > 1 ? count(games.length, "game") : games[0]?.settings,
  ];
  drawPage(
    "Scoreboard",
    "",
    html`<section class="card stack takes-results">
        <header>
          <h2><bdi>${title}</bdi></h2>
          <p class="aside">${about.filter(Boolean).join(" · ")}</p>
        </header>
        <p class="success" role="status" data-testid="arrival">${news || nothing}</p>
        <div class="actions">
          ${button("Add results", () => openInbox(), "primary")}
          ${button("Invite", () => openInvitation(title, link), "")}
          ${unplayed || board.isEvent ? html`<a class="button" href=${link}>${unplayed ? "Play" : "Your games"}</a>` : nothing}
        </div>
        ${
          rows.length
            ? html`${standings(board, sortedBy, (by) => drawBoard(board, news, by))}
                <p class="aside on-screen">Select a name for its replays.</p>
                ${legend(board)}`
            : html`<p>No results yet. Open each result link as it comes, or paste the whole chat under Add results.</p>`
        }
      </section>
      ${missedWords(board)}
      <div class="actions">
        ${rows.length ? [button("Print", () => print()), button("Export CSV", () => exportBoard(board))] : nothing}
        ${button("Remove", () => removeBoard(board))}
        <a class="button quiet" href=${address.together}>All scoreboards</a>
      </div>`,
    games.length > 3 ? "together" : "together narrow",
  );
}

export function showBoard(id: string, news = ""): Promise<void> {
  const load = async (told = ""): Promise<void> => {
    const board = await ask("scoreboard", { board: id });
    if (!visit.current) return;
    setTitle(board.title);
    drawBoard(board, told);
  };
  const visit = enterScreen("page", "Scoreboard", load);
  return loadScreen(visit, () => load(news));
}

function describe(arrival: Arrival): string {
  const whose = arrival.name ? `The result from ${arrival.name}` : "That result";
  return {
    added: `${whose} was added.`,
    known: renaming(arrival) || `${whose} was already here.`,
    own: "That link holds your own result, and it works.",
  }[arrival.outcome];
}

export function showResultLink(): Promise<void> {
  const visit = enterScreen("page", "Scoreboard");
  return loadScreen(visit, async () => {
    const arrival = await ask("receive_result", { link: location.hash, stamp: stamp() });
    if (!visit.current) return;
    history.replaceState(null, "", address.board(arrival.board));
    await showBoard(arrival.board, describe(arrival));
  });
}
