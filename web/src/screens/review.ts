/** A finished game's review: the best move, the lessons and their puzzles, then the rest. */

import { html, nothing, type TemplateResult } from "lit-html";
import { sentence } from "../dialogs/definition.ts";
import { openPuzzles } from "../dialogs/puzzles.ts";
import { ask } from "../engine/client.ts";
import type { Moment, ReviewView } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { chips } from "../widgets/figures.ts";
import { count, gameName } from "../widgets/format.ts";
import { momentCard } from "./moments.ts";

/** The review whose other moments are showing, so that Back from trying one returns to it. */
let unfolded = "";

function drawReview(ref: string, review: ReviewView): void {
  const { kind, best, lessons, puzzles, others, closing } = review;
  const cards = (moments: Moment[]): TemplateResult =>
    html`<ol class="moments">${moments.map((moment) => momentCard(kind, ref, moment))}</ol>`;
  const toggle = ({ newState }: ToggleEvent): void => {
    unfolded = newState === "open" ? ref : "";
    drawReview(ref, review);
  };
  const practise = html`<button type="button" class="button primary" @click=${() => openPuzzles(puzzles)}>Solve ${count(puzzles.length, "puzzle")} from this game</button>`;
  const rest = html`<details class="other-moments" data-testid="whole-game" ?open=${unfolded === ref} @toggle=${toggle}>
    <summary>${count(others.length, "more moment")}</summary>
    ${unfolded === ref ? cards(others) : nothing}
  </details>`;
  drawPage(
    "Review",
    html`${gameName(review)} · ${count(review.score, "point").replace(" ", "\u00a0")} ${chips(review.labels)}`,
    html`${best ? html`<section data-testid="best-move"><h2>Your best move</h2>${cards([best])}</section>` : nothing}
      <section data-testid="chances">
        <h2>For next time</h2>
        ${lessons.length ? cards(lessons) : html`<p class="card">No slips to point out. Well played.</p>`}
      </section>
      ${puzzles.length ? practise : nothing}
      <div class="actions">
        <a class="button" href=${address.replay(ref)}>Replay</a>
        <a class="button" href=${address.storedGame(ref)}>Result</a>
      </div>
      ${others.length ? rest : nothing}
      ${closing.map(({ text, words }) => html`<div class="closing-remark">${sentence(text, words)}</div>`)}`,
    "review",
  );
}

export function showReview(ref: string): Promise<void> {
  const visit = enterScreen("page", "Review");
  return loadScreen(visit, async () => {
    let review: ReviewView | null = null;
    while (visit.current && !review) review = await ask("review", { ref });
    if (visit.current && review) drawReview(ref, review);
  });
}
