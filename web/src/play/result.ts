/** The card that ends a game. */

import { html, nothing, type TemplateResult } from "lit-html";
import { wordList } from "../dialogs/definition.ts";
import { openChallenge } from "../dialogs/share.ts";
import { PAGES } from "../games/index.ts";
import { type FinishedGame, GAMES, type Side } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { newGame, raceOwn } from "../session/commands.ts";
import type { Board } from "../session/state.ts";
import { table } from "../widgets/chart.ts";
import { chips, figures, standingsTable } from "../widgets/figures.ts";
import { streakName, whole } from "../widgets/format.ts";
import { boardLink, eventStep } from "./company.ts";

function comparison(player: Side, rival: Side): TemplateResult {
  const line = (label: string, cell: (side: Side) => unknown): unknown[] => [
    label,
    cell(player),
    cell(rival),
  ];
  const rows = [
    line("Score", (side) => html`<b>${whole(side.score)}</b>`),
    ...player.facts.map(({ label }, at) => line(label, (side) => side.facts[at]?.value)),
    line("Best words", (side) => wordList(side.words)),
    line("Conditions", (side) => side.remarks.join(", ") || "Standard"),
  ];
  return html`<div class="comparison" data-testid="comparison">
    ${table("Side by side", ["Side by side", player.name, rival.name || "Your friend"], rows)}
  </div>`;
}

function details(board: Board, result: FinishedGame): TemplateResult {
  const { player, rival, ref, daily } = result;
  const remarks = [
    ...(daily?.streak ? [streakName(daily.streak)] : []),
    ...player.remarks,
    ...(result.rated ? [] : ["Not rated"]),
  ];
  const next = daily?.next;
  const page = PAGES[board.kind];
  const { family } = GAMES[board.kind];
  const other = family[(family.indexOf(board.kind) + 1) % family.length] ?? board.kind;
  return html`
    ${remarks.length ? html`<p class="remarks">${chips(remarks)}</p>` : nothing}
    ${page.resultNote?.(board)}
    ${rival ? nothing : figures(player.facts)}
    ${
      result.event
        ? eventStep(result.event)
        : html`<div class="actions pair">
      ${next ? html`<a class="button primary next-daily" href=${next.link}>Next daily: ${GAMES[next.kind].title}</a>` : nothing}
      <button type="button" class="button ${next ? "" : "primary"}" @click=${() => newGame(result.again)}>Play again</button>
      <a class="button" href=${address.review(ref)}>Review</a>
      <button type="button" class="button" @click=${openChallenge}>Challenge a friend</button>
    </div>`
    }
    ${rival ? comparison(player, rival) : nothing}
    ${rival ? nothing : wordList(player.words)}
    ${result.lost.length ? html`<div class="lost"><span class="aside">${page.lostLabel}</span>${wordList(result.lost)}</div>` : nothing}
    <div class="actions minor">
      ${boardLink(result)}
      <a class="button quiet" href=${address.replay(ref)}>Replay</a>
      <button type="button" class="button quiet" @click=${() => raceOwn(board.kind, ref)}>Race your ghost</button>
      ${page.commands.map(({ label, run, inResult }) => (inResult ? html`<button type="button" class="button quiet" @click=${run}>${label}</button>` : nothing))}
    </div>
    ${
      other === board.kind || result.event
        ? nothing
        : html`<p class="with-keys"><kbd>Space</kbd> another like this · <kbd>Enter</kbd> ${GAMES[other].shortTitle.toLowerCase()} game</p>`
    }
    ${standingsTable(result.standings, board.kind)}
  `;
}

export const resultCard = (board: Board, result: FinishedGame | null): TemplateResult =>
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
