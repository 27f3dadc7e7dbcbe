/** Timed WordStorm's board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { openDefinition } from "../dialogs/definition.ts";
import { type Outcome, type Status, TIMED_SECONDS, type TimedView } from "../engine/views.ts";
import { BLANK } from "../parts/tiles.ts";
import { options } from "../shell/preferences.ts";
import { control, cover, entryTiles, gauge, messageLine, scoreGauges } from "./controls.ts";
import { keyboard } from "./keyboard.ts";
import { hasEnded } from "./state.ts";

const isSolved = ([standing]: Outcome): boolean =>
  standing === "solved" || standing === "recovered";

const pips = ({ outcomes, slot }: TimedView): TemplateResult =>
  html`<div class="pips" role="img" aria-label="${outcomes.filter(isSolved).length} of ${outcomes.length} solved">
    ${outcomes.map(([standing], at) => html`<span class="pip ${standing}${at === slot ? " current" : ""}"></span>`)}
  </div>`;

export const stage = (view: TimedView): TemplateResult =>
  html`<div class="time-bar${view.hurry ? " hurry" : ""}">
      <span .style=${`scale:${view.timer / TIMED_SECONDS} 1`}></span>
    </div>
    ${guard([view.outcomes, view.slot], () => pips(view))}
    <div class="stage">${keyed(view.turn, entryTiles(view.pattern, view.entry))}</div>`;

function answer(outcome: Outcome): TemplateResult {
  const [standing, word, pattern] = outcome;
  const letters = Array.from(word, (letter, at) =>
    pattern[at] === BLANK ? html`<b>${letter}</b>` : letter,
  );
  return html`<li>
    <button
      type="button"
      class="outcome"
      aria-label="${word}, ${isSolved(outcome) ? "solved" : "not solved"}"
      translate="no"
      @click=${() => openDefinition(word)}
    ><span class="pip ${standing}"></span><span>${letters}</span></button>
  </li>`;
}

export function timedBoard(board: Status & TimedView): TemplateResult {
  const { score, rival, timer, worth, outcomes } = board;
  const skip = control("skip", "next", "Skip", { key: "Tab" });
  return html`
    ${guard(
      [score, rival, timer, worth],
      () => html`<dl class="gauges${board.hurry ? " hurry" : ""}">
        ${scoreGauges(score, rival)}${gauge("Seconds", "timer", timer)}
        ${gauge("Word points", "word-points", worth)}
      </dl>`,
    )}
    ${guard([], () => html`<div class="tools">${skip}</div>`)}
    ${
      hasEnded(board)
        ? html`<section class="board tray" aria-label="The words">
            <ol class="answers">${outcomes.map(answer)}</ol>
          </section>`
        : html`<div
            class="board tray"
            tabindex="0"
            role="application"
            aria-label="Timed WordStorm board. Type the missing letters; Tab skips the word, Shift+Tab leaves the board. Down arrow reads the word, comma the score."
          >${stage(board)}${cover(board)}</div>`
    }
    ${hasEnded(board) ? nothing : messageLine(board)}
    ${guard([options.keyboard], () => keyboard(options.keyboard, false))}
  `;
}
