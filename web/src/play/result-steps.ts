/** What a result leads to: one main step, then sharing and the review. */

import { html, nothing, type TemplateResult } from "lit-html";
import { openChallenge, openDayShare, openShare } from "../dialogs/share.ts";
import { type FinishedGame, GAMES } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { playAgain } from "../session/commands.ts";
import type { Board } from "../session/state.ts";
import { boardLink } from "./result-together.ts";

/** Whatever should come before another random game. */
function mainStep(board: Board, { daily, dayIsDone }: FinishedGame): TemplateResult | null {
  const next = daily?.next;
  if (next) {
    return html`<a class="button primary" href=${next.link}>Next daily: ${GAMES[next.kind].title}</a>`;
  }
  return dayIsDone
    ? html`<button type="button" class="button primary" @click=${() => openDayShare(board.daily)}>Share the whole day</button>`
    : null;
}

export function nextSteps(board: Board, result: FinishedGame): TemplateResult {
  const main = mainStep(board, result);
  const again = html`<button type="button" class="button ${main ? "quiet" : "primary"}" @click=${() => playAgain(board.kind)}>Play again</button>`;
  return html`<div class="next-steps">
    ${main ?? again}
    <button type="button" class="button" @click=${() => openShare(result.share)}>Share</button>
    <button type="button" class="button" aria-label="Challenge a friend" @click=${openChallenge}>Challenge</button>
    <a class="button" href=${address.review(result.ref)}>Review</a>
    ${main ? again : nothing} ${boardLink(result)}
  </div>`;
}
