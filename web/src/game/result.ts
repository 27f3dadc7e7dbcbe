/** The card that ends a game. */

import { html, nothing, type TemplateResult } from "lit-html";
import { wordButton, wordList } from "../dialogs/definition.ts";
import { openReport } from "../dialogs/report.ts";
import { openChallenge } from "../dialogs/share.ts";
import { type Result, type Side, TITLES } from "../engine/views.ts";
import { table } from "../parts/chart.ts";
import { chips, figures, standingsTable } from "../parts/figures.ts";
import { streakName, whole } from "../parts/format.ts";
import { newGame, raceOwn } from "./flow.ts";
import type { Board } from "./state.ts";

function comparison(player: Side, rival: Side): TemplateResult {
  const line = (label: string, cell: (side: Side) => unknown): unknown[] => [
    label,
    cell(player),
    cell(rival),
  ];
  const rows = [
    line("Score", (side) => html`<b>${whole(side.score)}</b>`),
    ...player.facts.map(([label], at) => line(label, (side) => side.facts[at]?.[1])),
    line("Best words", (side) => wordList(side.words)),
    line("Conditions", (side) => side.remarks.join(", ") || "Standard"),
  ];
  return html`<div class="comparison" data-testid="comparison">
    ${table("Side by side", ["Side by side", player.name, rival.name || "Your friend"], rows)}
  </div>`;
}

function details(board: Board, result: Result): TemplateResult {
  const { player, rival, ref, daily } = result;
  const remarks = [
    ...(daily?.streak ? [streakName(daily.streak)] : []),
    ...player.remarks,
    ...(result.rated ? [] : ["Not rated"]),
  ];
  const next = daily?.next;
  const other = board.kind === "storm" ? "timed" : "untimed";
  return html`
    ${remarks.length ? html`<p class="remarks">${chips(remarks)}</p>` : nothing}
    ${board.kind === "storm" && board.revealed ? html`<p class="revealed">The last word was ${wordButton(board.revealed)}</p>` : nothing}
    ${rival ? nothing : figures(player.facts)}
    <div class="actions pair">
      ${next ? html`<a class="button primary next-daily" href=${next.link}>Next daily: ${TITLES[next.kind]}</a>` : nothing}
      <button type="button" class="button ${next ? "" : "primary"}" @click=${() => newGame(result.again)}>Play again</button>
      <a class="button" href="#/review/${ref}">Review</a>
      <button type="button" class="button" @click=${openChallenge}>Challenge a friend</button>
    </div>
    ${rival ? comparison(player, rival) : nothing}
    ${rival || board.kind === "timed" ? nothing : wordList(player.words)}
    ${result.lost.length ? html`<div class="lost"><span class="aside">${board.kind === "timed" ? "Missed" : "Lost"}</span>${wordList(result.lost)}</div>` : nothing}
    <div class="actions minor">
      <a class="button quiet" href="#/replay/${ref}">Replay</a>
      <button type="button" class="button quiet" @click=${() => raceOwn(board.kind, ref)}>Race your ghost</button>
      ${board.kind === "race" ? html`<button type="button" class="button quiet" @click=${openReport}>Game Report</button>` : nothing}
    </div>
    ${
      board.kind === "race"
        ? nothing
        : html`<p class="with-keys"><kbd>Space</kbd> another like this · <kbd>Enter</kbd> ${other} game</p>`
    }
    ${standingsTable(result.standings, board.kind)}
  `;
}

export const resultCard = (board: Board, result: Result | null): TemplateResult =>
  html`<section
    class="result card${result?.celebrate ? " celebrate" : ""}"
    data-testid="game-over"
    tabindex="-1"
    aria-labelledby="headline"
  >
    <h2 id="headline">${result?.headline ?? "Game over"}</h2>
    <div class="tiles final-score" role="img" aria-label="${board.score} points" translate="no">
      ${Array.from(String(board.score), (digit) => html`<span class="tile">${digit}</span>`)}
    </div>
    ${result ? details(board, result) : nothing}
  </section>`;
