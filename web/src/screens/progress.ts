/** The part of the statistics that answers "am I getting better, and at what?" */

import { html, nothing, type TemplateResult } from "lit-html";
import { GAMES, type Trend, type Trends } from "../generated/views.ts";
import { chart } from "../widgets/chart.ts";
import { chips } from "../widgets/figures.ts";
import { count, dayName, whole } from "../widgets/format.ts";

const CHANGES = { better: "Better", worse: "Worse", steady: "Steady" };

export function overTime({ kind, points, gamesPerPoint }: Trends): unknown {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return nothing;
  const { ranks } = GAMES[kind];
  const title = `${ranks.length ? "Rank" : "Score"} over time`;
  const named = (height: number): string => ranks[Math.round(height)] ?? "–";
  const each = gamesPerPoint > 1 ? `Mean of ${gamesPerPoint} games` : "Each game";
  return html`<section class="card">
    <h2>${title}</h2>
    ${ranks.length ? html`<p class="form">Counting recent games most, your average rank is <b>${named(last.form)}</b>.</p>` : nothing}
    ${chart({
      title,
      series: [
        { name: each, look: "dots", points: points.map((one) => [one.ordinal, one.height]) },
        { name: "Average", look: "line", points: points.map((one) => [one.ordinal, one.form]) },
      ],
      steps: ranks,
      ends: [dayName(first.day), dayName(last.day)],
      columns: ["Game", "Date", "Score", "Rating", "Rank"],
      rows: points.map(({ ordinal, day, score, rating, height }) => [
        ordinal,
        dayName(day),
        whole(score),
        whole(rating),
        named(height),
      ]),
    })}
  </section>`;
}

const trend = ({ label, now, before, change, tip }: Trend): TemplateResult =>
  html`<li>
    <b class="amount">${now}</b>
    <span class="what"><b>${label}</b>${change === "better" ? nothing : html`<span class="aside">${tip}</span>`}</span>
    ${change && html`<span class="change ${change}"><b>${CHANGES[change]}</b> <span class="aside">was ${before}</span></span>`}
  </li>`;

export function lately({ comparison }: Trends): unknown {
  if (!comparison) return nothing;
  const { latest, earlier, settings, trends } = comparison;
  const compared = earlier
    ? `Your latest ${latest === 1 ? "game" : count(latest, "game")}, against the ${earlier === 1 ? "one" : earlier} before.`
    : "One game so far. Play another to see what changes.";
  return html`<section class="card">
    <h2>Trends</h2>
    <p class="aside">${compared} ${chips(settings ? [settings] : [])}</p>
    <ul class="listing" data-testid="trends">${trends.map(trend)}</ul>
  </section>`;
}
