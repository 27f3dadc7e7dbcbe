/** A finished game's review, drawn as the engine works through it. */

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ask } from "../engine/client.ts";
import { PAGES } from "../games/index.ts";
import type { Kind, Moment, ReviewedGame, ReviewStep } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { chips, figures } from "../widgets/figures.ts";
import { count, gameName } from "../widgets/format.ts";
import { foldedMoment, momentCard } from "./moments.ts";

/** Milliseconds between drawings while the analysis runs. */
const REDRAW_EVERY = 80;
/** Pixels of window width. */
const FOLD_BELOW = 700;

function findings(ref: string, kind: Kind, moments: Moment[], step: ReviewStep): TemplateResult {
  if (!step.done) {
    return html`<label class="card usage">Looking for missed chances <progress value=${step.progress}></progress></label>`;
  }
  const chances = step.chances.flatMap((at) => moments[at] ?? []);
  return html`<div class="card">${figures(step.summary, "figures phrases")}</div>
    <section data-testid="chances">
      <h2>Biggest missed chances</h2>
      ${
        chances.length
          ? html`<ol class="moments">${chances.map((moment) => momentCard(ref, moment, moments.slice(0, moments.indexOf(moment))))}</ol>`
          : html`<p class="card">None that cost you much. Well played.</p>`
      }
    </section>
    ${PAGES[kind].reviewChart?.(moments, step)}`;
}

function drawReview(ref: string, subject: ReviewedGame, moments: Moment[], step: ReviewStep): void {
  const card = innerWidth < FOLD_BELOW ? foldedMoment : momentCard;
  const settings = subject.settings ? [subject.settings] : [];
  drawPage(
    "Review",
    html`${gameName(subject)} · ${count(subject.score, "point")} ${chips([...settings, ...subject.remarks])}`,
    html`<div class="actions">
        <a class="button" href=${address.replay(ref)}>Replay</a>
        <a class="button" href=${address.storedGame(ref)}>Result</a>
      </div>
      ${findings(ref, subject.kind, moments, step)}
      <section data-testid="whole-game" aria-busy=${!step.done}>
        <h2>The whole game</h2>
        <ol class="moments">${moments.map((moment) => guard([moment], () => card(ref, moment)))}</ol>
      </section>`,
  );
}

export function showReview(ref: string): Promise<void> {
  const visit = enterScreen("page", "Review");
  return loadScreen(visit, async () => {
    const subject = await ask("open_review", { ref });
    const moments: Moment[] = [];
    let drawnAt = Number.NEGATIVE_INFINITY;
    while (visit.current) {
      const step = await ask("review_step", { ref });
      if (!visit.current) return;
      // The engine was started again, or opened another review, and has lost this one.
      if (!step) return showReview(ref);
      moments.push(...step.moments);
      if (step.done || performance.now() - drawnAt > REDRAW_EVERY) {
        drawReview(ref, subject, moments, step);
        drawnAt = performance.now();
      }
      if (step.done) return;
    }
  });
}
