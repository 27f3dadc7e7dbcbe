/** A small chart that stretches to its box, with a table of the same figures behind it. */

import { html, svg, type TemplateResult } from "lit-html";
import { whole } from "./format.ts";

type Series = { name: string; look: "line" | "dots"; points: Array<[x: number, y: number]> };

type Chart = {
  title: string;
  series: Series[];
  /** Names for the heights 0, 1, 2 and so on. With none, the axis shows numbers. */
  steps: string[];
  ends: [string, string];
  columns: string[];
  rows: Array<Array<string | number>>;
};

function roundUp(value: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value || 1)) - 1);
  return Math.max(2, Math.ceil(value / step) * step);
}

export function chart({ title, series, steps, ends, columns, rows }: Chart): TemplateResult {
  const all = series.flatMap(({ points }) => points);
  const xs = all.map(([x]) => x);
  const [first, span] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs)];
  const top = steps.length ? steps.length - 1 : roundUp(Math.max(...all.map(([, y]) => y)));
  const marks = steps.length ? [...steps].reverse() : [top, top / 2, 0].map(whole);
  const grid = marks.map((_, at) => `M0 ${(at / (marks.length - 1)) * 100}H100`).join("");
  const draw = ({ look, points }: Series): TemplateResult => {
    const spots = points.map(
      ([x, y]) => `${span ? ((x - first) / span) * 100 : 50} ${100 - (y / top) * 100}`,
    );
    return svg`<path class=${look} d="M${spots.join(look === "dots" ? "h0M" : "L")}h0" />`;
  };
  return html`<figure class="chart">
    <figcaption>
      ${series.map(({ name, look }) => html`<span class="legend ${look}">${name}</span>`)}
    </figcaption>
    <div class="axis" aria-hidden="true">${marks.map((mark) => html`<span>${mark}</span>`)}</div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${title}>
      <path class="grid" d=${grid} />
      ${series.map(draw)}
    </svg>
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
