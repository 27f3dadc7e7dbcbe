/** Timed WordStorm's board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { control, cover, gauge, messageLine, scoreGauges } from "../../boards/controls.ts";
import { keyboard } from "../../boards/keyboard.ts";
import { openDefinition } from "../../dialogs/definition.ts";
import { options } from "../../engine/options.ts";
import { FIGURES, type Outcome, type Status, type TimedView } from "../../generated/views.ts";
import { hasEnded } from "../../session/state.ts";
import { count } from "../../widgets/format.ts";
import { BLANK } from "../../widgets/tiles.ts";
import { clue, speakControl } from "../wordstorm/clue.ts";
import { entryTiles, lengthLook } from "../wordstorm/entry.ts";
import { keyFor } from "./keys.ts";

export const GOAL = `Fill the blanks of ${FIGURES.timed.words} words in ${FIGURES.timed.seconds} seconds.`;

const goal = ({ listed, seconds }: TimedView): string =>
  listed ? `Fill the blanks of ${count(listed, "word")} in ${count(seconds, "second")}.` : GOAL;

export const timerGauge = ({ seconds, timer, outcomes }: TimedView): TemplateResult =>
  seconds
    ? gauge("Seconds", "timer", timer)
    : gauge(`Solved of ${outcomes.length}`, "solved", outcomes.filter(isSolved).length);

const isSolved = ({ state }: Outcome): boolean => state === "solved" || state === "recovered";

const pips = ({ outcomes, slot }: TimedView): TemplateResult =>
  html`<div class="pips" .style=${`--words:${outcomes.length}`} role="img" aria-label="${outcomes.filter(isSolved).length} of ${outcomes.length} solved">
    ${outcomes.map(({ state }, at) => html`<span class="pip ${state}${at === slot ? " current" : ""}"></span>`)}
  </div>`;

export const stage = (view: TimedView): TemplateResult =>
  html`<div class="time-bar${view.hurry ? " hurry" : ""}" ?hidden=${!view.seconds}>
      <span .style=${`scale:${view.timer / view.seconds} 1`}></span>
    </div>
    ${guard([view.outcomes, view.slot], () => pips(view))}
    <div class="stage ${lengthLook(view.pattern.length)}" .style=${`--letters:${view.pattern.length || 7}`}>${keyed(view.turn, entryTiles(view))}</div>`;

function answer(outcome: Outcome): TemplateResult {
  const { state, word, pattern } = outcome;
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
    ><span class="pip ${state}"></span><span>${letters}</span></button>
  </li>`;
}

export function timedBoard(board: Status & TimedView): TemplateResult {
  const { score, rival, timer, worth, outcomes } = board;
  const skip = control("skip", "next", "Skip", { key: keyFor("skip"), once: true });
  return html`
    ${guard(
      [score, rival, board.phase, timer, worth, outcomes],
      () => html`<dl class="gauges${board.hurry ? " hurry" : ""}">
        ${scoreGauges(board)}${timerGauge(board)}
        ${gauge("Word points", "word-points", worth)}
      </dl>`,
    )}
    ${guard([board.listName], () => html`<div class="tools">${speakControl(board)}${skip}</div>`)}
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
          >${stage(board)}${clue(board, true)}${cover(board, goal(board))}</div>`
    }
    ${hasEnded(board) ? nothing : messageLine(board)}
    ${guard([options.keyboard], () => keyboard(options.keyboard))}
  `;
}
