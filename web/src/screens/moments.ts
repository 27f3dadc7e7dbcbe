/** One moment of a review, as a card or as a line that unfolds. */

import { html, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import { PAGES } from "../games/index.ts";
import type { Moment } from "../generated/views.ts";
import { enterGame } from "../session/commands.ts";

function tryButton(ref: string, { kind, move, time }: Moment, when: string): TemplateResult {
  const tryIt = (): unknown =>
    enterGame(kind, ask("try_from", { ref, move, time, stamp: stamp() }));
  return html`<button type="button" class="button quiet" aria-label="Try from here: ${when}" @click=${tryIt}>Try from here</button>`;
}

/** Given the `earlier` moments, a card also shows what led up to its moment. */
export function momentCard(ref: string, moment: Moment, earlier: Moment[] = []): TemplateResult {
  const { when, leadUp, picture, facts } = PAGES[moment.kind].moment(moment, earlier);
  return html`<li class="moment card ${moment.kind}">
    <h3>${when}</h3>
    ${tryButton(ref, moment, when)}
    <div class="tray">${leadUp}${picture}</div>
    <div class="moment-text">
      <p>${moment.verdict}</p>
      <dl class="facts">${facts}</dl>
    </div>
  </li>`;
}

/** A line that opens into the moment: in full, a game would fill dozens of phone screens. */
export function foldedMoment(ref: string, moment: Moment): TemplateResult {
  const { when, picture, facts } = PAGES[moment.kind].moment(moment, []);
  return html`<li class="card folded-moment">
    <details>
      <summary><b>${when}</b> <span class="aside">${moment.verdict}</span></summary>
      <div class="moment ${moment.kind}">
        <div class="tray">${picture}</div>
        <dl class="moment-text facts">${facts}</dl>
        ${tryButton(ref, moment, when)}
      </div>
    </details>
  </li>`;
}
