/** Timed WordStorm's review cards and chart. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { MomentCard } from "../../boards/contract.ts";
import { fact } from "../../boards/facts.ts";
import { wordButton, wordList } from "../../dialogs/definition.ts";
import type { TimedMoment } from "../../generated/views.ts";
import { tiles } from "../../widgets/tiles.ts";

export const moment = ({
  slot,
  seconds,
  pattern,
  word,
  tries,
  completions,
  answer,
}: TimedMoment): MomentCard => ({
  when: `Word ${slot + 1} · ${seconds.toFixed(1)} s`,
  picture: tiles(pattern, "placed"),
  facts: html`${word ? fact("You made", wordButton(word)) : fact("Dealt", wordButton(answer))}
    ${tries.length ? fact("You tried", tries.join(", ").toUpperCase()) : nothing}
    ${completions.length ? fact("Would fit", wordList(completions)) : nothing}`,
});

export function secondsChart(moments: TimedMoment[]): TemplateResult {
  const longest = Math.max(...moments.map(({ seconds }) => seconds), 0.1);
  const bar = ({ word, answer, seconds, state }: TimedMoment): TemplateResult =>
    html`<li class=${state}>
      ${wordButton(word || answer)}
      <span class="length"><span .style=${`width:${(seconds / longest) * 100}%`}></span></span>
      <span>${seconds.toFixed(1)} s${word ? "" : ", unsolved"}</span>
    </li>`;
  return html`<section class="card">
    <h2>Where the seconds went</h2>
    <ol class="seconds">${moments.map(bar)}</ol>
  </section>`;
}
