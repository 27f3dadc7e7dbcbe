/** What the engine understood of a list that is being written. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Preview, Understood } from "../generated/views.ts";
import { count, whole } from "../widgets/format.ts";

const understood = ({ spelling, clue, unknown }: Understood): TemplateResult =>
  html`<li class=${clue ? "clued" : ""}>
    <b translate="no">${spelling}</b>
    ${unknown ? html`<span class="flag">typo?</span>` : nothing}
    ${clue ? html`<bdi class="aside">${clue}</bdi>` : nothing}
  </li>`;

function typos({ words }: Preview): unknown {
  const unknown = words.filter((word) => word.unknown).map((word) => word.spelling);
  if (!unknown.length) return nothing;
  const needsClue = words.some((word) => word.unknown && !word.clue);
  const [subject, object] = unknown.length === 1 ? ["It", "it"] : ["They", "them"];
  return html`<p class="caution" data-testid="typos">
    Not in our dictionary: <b translate="no">${unknown.join(", ")}</b>. ${subject} will be played
    as you spelled ${object}${needsClue ? ", with no clue unless you add one" : ""}.
  </p>`;
}

function leftOut({ leftOut: entries, moreLeftOut }: Preview): unknown {
  if (!entries.length) return nothing;
  return html`<div class="caution" data-testid="left-out">
    <h3>Left out</h3>
    <ul>
      ${entries.map(({ text, reason }) => html`<li><b><bdi>${text}</bdi></b> ${reason}.</li>`)}
      ${moreLeftOut ? html`<li>And ${whole(moreLeftOut)} more.</li>` : nothing}
    </ul>
  </div>`;
}

export function previewOf(preview: Preview): TemplateResult {
  const { words, problem, leftOut: unused, moreLeftOut } = preview;
  const without = unused.length ? `, ${whole(unused.length + moreLeftOut)} left out` : "";
  return html`<section class="card list-preview" data-testid="understood">
    <h2 aria-live="polite">${words.length ? count(words.length, "word") : "No words yet"}${without}</h2>
    ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    ${leftOut(preview)} ${typos(preview)}
    ${
      words.length
        ? html`<ol class="understood">${words.map(understood)}</ol>`
        : html`<p class="aside">Each word appears here as you type or paste it. One without a clue gets our definition.</p>`
    }
  </section>`;
}
