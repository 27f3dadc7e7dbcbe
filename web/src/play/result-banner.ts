/** The top of a result: the ladder, the rank, the verdict and the score. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { FinishedGame, Rank } from "../generated/views.ts";
import type { Board } from "../session/state.ts";
import { streakName, whole } from "../widgets/format.ts";

const CONFETTI = 28;

function ladder(ranks: Rank[], reached: number): TemplateResult {
  const rung = ({ step, name, symbol, least }: Rank): TemplateResult =>
    html`<span class=${step === reached ? "own" : step > reached ? "ahead" : ""} title="${name}, from ${whole(least)}">${symbol}</span>`;
  return html`<div class="ladder" role="img" aria-label="Rank ${reached + 1} of ${ranks.length}">
    ${ranks.map(rung)}
  </div>`;
}

/** The odd arithmetic scatters the pieces the same way at every redraw. */
const confetti = (): TemplateResult =>
  html`<div class="confetti">
    ${Array.from({ length: CONFETTI }, (_, at) => html`<i .style=${`--across:${(at * 37) % 100}%;--order:${(at * at * 7) % 13}`}></i>`)}
  </div>`;

function footnote({ score, climb }: Board, { daily, player, rated }: FinishedGame): string {
  const next = climb?.next;
  return [
    climb && (next ? `${whole(next.least - score)} more for ${next.name}` : "The top rank"),
    daily?.streak && streakName(daily.streak),
    ...player.remarks,
    !rated && "Not rated",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function banner(board: Board, result: FinishedGame | null): TemplateResult {
  const rank = board.climb?.rank;
  const digits = Array.from(String(board.score), (one) => html`<span class="tile">${one}</span>`);
  return html`<header class="banner">
    ${result?.mood === "best" ? confetti() : nothing}
    ${rank ? ladder(result?.ranks ?? [], rank.step) : nothing}
    <h2 id="headline">${rank?.name ?? result?.verdict ?? "Game over"}</h2>
    ${rank ? html`<p class="verdict" data-testid="verdict">${result?.verdict}</p>` : nothing}
    <div class="tiles final-score" data-testid="score" role="img" aria-label="${board.score} points" translate="no">${digits}</div>
    <p class="remarks">${result && footnote(board, result)}</p>
  </header>`;
}
