/** Labelled numbers. */

import { html, nothing, type TemplateResult } from "lit-html";
import { type Kind, type Standing, type Standings, TITLES } from "../engine/views.ts";
import { whole } from "./format.ts";

export const figures = (pairs: Array<[string, string]>, look = "figures"): TemplateResult =>
  html`<dl class=${look}>
    ${pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;

export const chips = (labels: string[]): TemplateResult[] =>
  labels.map((label) => html`<span class="chip">${label}</span>`);

export const rating = (value: number | null): string => (value === null ? "–" : whole(value));

export const overallLabel = ({ provisional }: Standings): string =>
  `Overall rating${provisional ? " (provisional)" : ""}`;

const scores = (list: number[]): string => list.map(whole).join(" · ") || "–";

/** WordStorm's two games stand side by side, since its overall rating spans both. */
export function standingsTable(standings: Standings, kind: Kind): TemplateResult {
  const race = kind === "race";
  const shown = race ? [standings.kinds.race] : [standings.kinds.storm, standings.kinds.timed];
  const names = { race: TITLES.race, storm: "Untimed", timed: "Timed" };
  const line = (label: string, cell: (standing: Standing) => string): TemplateResult =>
    html`<tr><th scope="row">${label}</th>${shown.map((one) => html`<td>${cell(one)}</td>`)}</tr>`;
  return html`<table class="standings" aria-label="Your record">
    <thead>
      <tr>
        <th scope="col">Your record</th>
        ${shown.map((one) => html`<th scope="col">${names[one.kind]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${line("Played", (one) => whole(one.played))}
      ${race ? nothing : line("Won", (one) => whole(one.won))}
      ${line("Best three", (one) => scores(one.best))}
      ${line("Last three", (one) => scores(one.recent))}
      ${line("Rating", (one) => rating(one.rating))}
      ${
        race
          ? nothing
          : html`<tr>
              <th scope="row" colspan="2">${overallLabel(standings)}</th>
              <td>${rating(standings.overall)}</td>
            </tr>`
      }
    </tbody>
  </table>`;
}
