/** Labelled numbers. */

import { html, nothing, type TemplateResult } from "lit-html";
import {
  type Figure,
  GAMES,
  type Kind,
  type Standing,
  type Standings,
} from "../generated/views.ts";
import { whole } from "./format.ts";

export const figures = (listed: Figure[], look = "figures"): TemplateResult =>
  html`<dl class=${look}>
    ${listed.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;

export const chips = (labels: string[]): TemplateResult[] =>
  labels.map((label) => html`<span class="chip">${label}</span>`);

export const rating = (value: number | null): string => (value === null ? "–" : whole(value));

export const overallLabel = ({ provisional }: Standings): string =>
  `Overall rating${provisional ? " (provisional)" : ""}`;

const scores = (list: number[]): string => list.map(whole).join(" · ") || "–";

/** The games of a family stand side by side, since its overall rating spans them. */
export function standingsTable(standings: Standings, kind: Kind): TemplateResult {
  const { family, winnable } = GAMES[kind];
  const shown = family.map((each) => standings.kinds[each]);
  const line = (label: string, cell: (standing: Standing) => string): TemplateResult =>
    html`<tr><th scope="row">${label}</th>${shown.map((one) => html`<td>${cell(one)}</td>`)}</tr>`;
  return html`<table class="standings" aria-label="Your record">
    <thead>
      <tr>
        <th scope="col">Your record</th>
        ${shown.map((one) => html`<th scope="col">${GAMES[one.kind].shortTitle}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${line("Played", (one) => whole(one.played))}
      ${winnable ? line("Won", (one) => whole(one.won)) : nothing}
      ${line("Best three", (one) => scores(one.best))}
      ${line("Last three", (one) => scores(one.recent))}
      ${line("Rating", (one) => rating(one.rating))}
      ${
        family.length === 1
          ? nothing
          : html`<tr>
              <th scope="row" colspan=${family.length}>${overallLabel(standings)}</th>
              <td>${rating(standings.overall)}</td>
            </tr>`
      }
    </tbody>
  </table>`;
}
