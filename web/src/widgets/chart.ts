/** A small chart that stretches to its box, with a table of the same figures behind it. */

import { html, svg, type TemplateResult } from "lit-html";
import { whole } from "./format.ts";

type Series = {
  name: string;
  look: "line" | "dots" | "area";
  points: Array<[x: number, y: number]>;
  /** Gives the series its own scale, on the right. */
  ceiling?: number;
};

type Chart = {
  title: string;
  series: Series[];
  ends: [string, string];
  columns: string[];
  rows: Array<Array<string | number>>;
};

function roundUp(value: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value || 1)) - 1);
  return Math.max(2, Math.ceil(value / step) * step);
}

export function chart({ title, series, ends, columns, rows }: Chart): TemplateResult {
  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const [first, span] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs)];
  const shared = series.filter(({ ceiling }) => !ceiling).flatMap(({ points }) => points);
  const top = roundUp(Math.max(...shared.map(([, y]) => y)));
  const draw = ({ look, points, ceiling }: Series): TemplateResult => {
    const spots = points.map(
      ([x, y]) => `${span ? ((x - first) / span) * 100 : 50} ${100 - (y / (ceiling ?? top)) * 100}`,
    );
    const path = {
      dots: `M${spots.join("h0M")}h0`,
      line: `M${spots.join("L")}h0`,
      area: `M0 100L${spots.join("L")}V100Z`,
    };
    return svg`<path class=${look} d=${path[look]} />`;
  };
  const axis = (most: number | undefined): TemplateResult =>
    html`<div class="axis" aria-hidden="true">
      ${most ? [most, most / 2, 0].map((mark) => html`<span>${whole(mark)}</span>`) : ""}
    </div>`;
  return html`<figure class="chart">
    <figcaption>
      ${series.map(({ name, look }) => html`<span class="legend ${look}">${name}</span>`)}
    </figcaption>
    ${axis(top)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${title}>
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      ${series.map(draw)}
    </svg>
    ${axis(series.find(({ ceiling }) => ceiling)?.ceiling)}
    <div class="ends" aria-hidden="true"><span>${ends[0]}</span><span>${ends[1]}</span></div>
    <details>
      <summary>Show as a table</summary>
      ${table(title, columns, rows)}
    </details>
  </figure>`;
}

export const table = (title: string, columns: string[], rows: unknown[][]): TemplateResult =>
  html`<table aria-label=${title}>
    <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(([head, ...cells]) => html`<tr><th scope="row">${head}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </tbody>
  </table>`;
