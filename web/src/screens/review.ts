/** A finished game's review, drawn as the engine works through it. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { wordButton } from "../dialogs/definition.ts";
import { ask } from "../engine/client.ts";
import {
  type ChartPoint,
  MOST_LETTERS,
  type ReviewStep,
  type Subject,
  type TimedMoment,
} from "../engine/views.ts";
import { chart } from "../parts/chart.ts";
import { chips, figures } from "../parts/figures.ts";
import { count, gameName, minutes, whole } from "../parts/format.ts";
import { drawPage, enterScreen, loadScreen } from "../shell/screen.ts";
import { foldedMoment, type Moment, momentCard } from "./moments.ts";

/** Milliseconds between drawings while the analysis runs. */
const REDRAW_EVERY = 80;
/** Pixels of window width. */
const FOLD_BELOW = 700;

const raceChart = (points: ChartPoint[]): TemplateResult =>
  html`<section class="card">
    <h2>Score and List size</h2>
    ${chart({
      title: "Score and List size over time",
      series: [
        {
          name: "Letters in the List",
          look: "area",
          ceiling: MOST_LETTERS,
          points: points.map(([second, , size]) => [second, size]),
        },
        { name: "Score", look: "line", points: points.map(([second, score]) => [second, score]) },
      ],
      ends: ["0:00", minutes(points.at(-1)?.[0] ?? 0)],
      columns: ["Timer", "Score", "Letters"],
      rows: points.map(([second, score, size]) => [minutes(second), whole(score), size]),
    })}
  </section>`;

function secondsChart(moments: TimedMoment[]): TemplateResult {
  const longest = Math.max(...moments.map(({ seconds }) => seconds), 0.1);
  const bar = ({ word, answer, seconds, standing }: TimedMoment): TemplateResult =>
    html`<li class=${standing}>
      ${wordButton(word || answer)}
      <span class="length"><span .style=${`width:${(seconds / longest) * 100}%`}></span></span>
      <span>${seconds.toFixed(1)} s${word ? "" : ", unsolved"}</span>
    </li>`;
  return html`<section class="card">
    <h2>Where the seconds went</h2>
    <ol class="seconds">${moments.map(bar)}</ol>
  </section>`;
}

function findings(ref: string, moments: Moment[], step: ReviewStep): TemplateResult {
  if (!step.done) {
    return html`<label class="card usage">Looking for missed chances <progress value=${step.progress}></progress></label>`;
  }
  const chances = step.chances.flatMap((at) => moments[at] ?? []);
  const timed = moments.filter((moment) => moment.kind === "timed");
  return html`<div class="card">${figures(step.summary, "figures phrases")}</div>
    <section data-testid="chances">
      <h2>Biggest missed chances</h2>
      ${
        chances.length
          ? html`<ol class="moments">${chances.map((moment) => momentCard(ref, moment, moments))}</ol>`
          : html`<p class="card">None that cost you much. Well played.</p>`
      }
    </section>
    ${step.chart.length ? raceChart(step.chart) : nothing} ${timed.length ? secondsChart(timed) : nothing}`;
}

function drawReview(ref: string, subject: Subject, moments: Moment[], step: ReviewStep): void {
  const card = innerWidth < FOLD_BELOW ? foldedMoment : momentCard;
  const settings = subject.kind === "storm" ? [subject.settings] : [];
  drawPage(
    "Review",
    html`${gameName(subject)} · ${count(subject.score, "point")} ${chips([...settings, ...subject.remarks])}`,
    html`<div class="actions">
        <a class="button" href="#/replay/${ref}">Replay</a>
        <a class="button" href="#/game/${ref}">Result</a>
      </div>
      ${findings(ref, moments, step)}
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
