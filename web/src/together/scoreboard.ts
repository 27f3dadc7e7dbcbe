/** A scoreboard, and the result link that leads to one. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { Arrival, Scoreboard } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen, setTitle } from "../navigation/screen.ts";
import { confirmed } from "../widgets/dialog.ts";
import { download } from "../widgets/dom.ts";
import { count } from "../widgets/format.ts";
import { openInbox, renaming } from "./inbox.ts";
import { missedWords, showMissed } from "./missed.ts";
import { fileName, openInvitation } from "./sending.ts";
import { legend, OVERALL, standings } from "./standings.ts";

async function removeBoard({ id, title }: Scoreboard): Promise<void> {
  const question = `This removes “${title}” and the results received for it. Your own games stay.`;
  if (!(await confirmed("Remove this scoreboard?", question, "Remove", "Keep it"))) return;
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

function drawScoreboard(board: Scoreboard, news: string, sortedBy = OVERALL): void {
  const { title, link, games, rows } = board;
  const button = (label: string, click: () => unknown, look = "quiet"): TemplateResult =>
    html`<button type="button" class="button ${look}" @click=${click}>${label}</button>`;
  const unplayed = games.some(({ played }) => !played);
  const about = [
    rows.length && count(rows.length, "player"),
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
          ${rows.length && games.some(({ list }) => list) ? button("Missed words", showMissed, "") : nothing}
          ${button("Invite", () => openInvitation(link), "")}
          ${unplayed || board.isEvent ? html`<a class="button" href=${link}>${unplayed ? "Play" : "Your games"}</a>` : nothing}
        </div>
        ${
          rows.length
            ? html`${standings(board, sortedBy, (by) => drawScoreboard(board, news, by))}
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

export function showScoreboard(id: string, news = ""): Promise<void> {
  const load = async (told = ""): Promise<void> => {
    const board = await ask("scoreboard", { board: id });
    if (!visit.current) return;
    setTitle(board.title);
    drawScoreboard(board, told);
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
    await showScoreboard(arrival.board, describe(arrival));
  });
}
