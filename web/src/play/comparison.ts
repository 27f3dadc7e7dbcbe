/** The player's game beside their rival's. */

import { html, type TemplateResult } from "lit-html";
import { wordList } from "../dialogs/definition.ts";
import type { Side } from "../generated/views.ts";
import { table } from "../widgets/chart.ts";
import { whole } from "../widgets/format.ts";

export function comparison(player: Side, rival: Side): TemplateResult {
  const line = (label: string, cell: (side: Side) => unknown): unknown[] => [
    label,
    cell(player),
    cell(rival),
  ];
  const rows = [
    line("Score", (side) => html`<b>${whole(side.score)}</b>`),
    ...player.facts.map(({ label }, at) => line(label, (side) => side.facts[at]?.value)),
    line("Best words", (side) => wordList(side.words)),
    line("Conditions", (side) => side.remarks.join(", ") || "Standard"),
  ];
  return html`<div class="comparison" data-testid="comparison">
    ${table("Side by side", ["Side by side", player.name, rival.name || "Your friend"], rows)}
  </div>`;
}
