/** Untimed WordStorm's board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { openDefinition } from "../dialogs/definition.ts";
import { type LetterRow, type Row, type Status, type StormView, TURNS } from "../engine/views.ts";
import { describeRow, markedTiles, rowNote } from "../parts/tiles.ts";
import { options } from "../shell/preferences.ts";
import { control, entryTiles, gauge, messageLine, scoreGauges } from "./controls.ts";
import { keyboard, letterKey } from "./keyboard.ts";

const WHOLE_WORDS = new Set<Row[0]>(["guess", "solved", "skip", "answer"]);

function rowTiles(row: Row, selectable: boolean): TemplateResult {
  const [, word] = row;
  return selectable
    ? html`<button type="button" class="tiles" translate="no" aria-label=${word} @click=${() => openDefinition(word)}>${markedTiles(row)}</button>`
    : html`<span class="tiles" translate="no">${markedTiles(row)}</span>`;
}

function usedRows({ rows, slot, turnsLeft }: StormView): unknown[] {
  return rows.map((row, index) => {
    const [kind, , , points, own] = row;
    const last = rows[index + 1]?.[4] !== own;
    const folded = own < slot ? (last ? "closing" : "folded") : "";
    const latest = index === rows.length - 1;
    const selectable = !turnsLeft && WHOLE_WORDS.has(kind);
    const draw = (): TemplateResult => html`<div
      class="turn ${kind} ${folded}${latest ? " latest" : ""}"
      data-testid="row"
      data-turn=${index + 1}
      role=${selectable ? "group" : "img"}
      aria-label="Turn ${index + 1}, ${describeRow(row)}${points ? `, ${points} points` : ""}"
    >
      ${rowTiles(row, selectable)}
      <span class="turn-note" data-note=${points ? `+${points}` : rowNote(row)}></span>
    </div>`;
    return guard([row.join(), folded, latest, selectable], draw);
  });
}

export function turns(view: StormView): TemplateResult {
  const { rows, slot, pattern, entry, known, turnsLeft } = view;
  const active = html`<div class="turn active" data-turn=${rows.length + 1}>
    ${entryTiles(pattern, entry, known)}
  </div>`;
  const spare = (): TemplateResult[] =>
    Array.from(
      { length: Math.max(0, turnsLeft - 1) },
      (_, ahead) => html`<div class="turn spare" data-turn=${TURNS - turnsLeft + 2 + ahead}></div>`,
    );
  return html`<div class="turns">
    ${guard([rows, slot], () => usedRows(view))}${turnsLeft ? active : nothing}${guard([turnsLeft], spare)}
  </div>`;
}

function letterRow(row: LetterRow): TemplateResult {
  const [known, possible, excluded] = row;
  const group = (label: string, letters: string): unknown =>
    letters
      ? html`<div role="group" aria-label=${label} data-label=${label}>
          ${Array.from(letters, (letter) => letterKey(letter, row, false))}
        </div>`
      : nothing;
  return html`<div class="letter-row" translate="no" data-testid="letter-row">
    ${group("To place", known.map(([letter, copies]) => letter.repeat(copies)).join(""))}
    ${group("Possible", possible)}${group("Ruled out", excluded)}
  </div>`;
}

export function stormBoard(board: Status & StormView): TemplateResult {
  const { score, rival, worth, turnsLeft, canHint, confirms, letters } = board;
  return html`
    ${guard(
      [score, rival, worth, turnsLeft],
      () => html`<dl class="gauges">
        ${scoreGauges(score, rival)}${gauge("Turns left", "turns-left", turnsLeft)}
        ${gauge("Word points", "word-points", worth)}
      </dl>`,
    )}
    ${guard(
      [canHint, confirms],
      () => html`<div class="tools">
        ${control("hint", "hint", "Hint", { key: "?", off: !canHint, deliberate: true })}
        ${control("skip", "next", "Skip", { key: "Tab", deliberate: true })}
        ${control("backspace", "backspace", "Backspace", { look: "wide-only" })}
        ${confirms ? control("enter", "enter", "Enter", { look: "wide-only primary" }) : nothing}
      </div>`,
    )}
    <div
      class="board tray"
      tabindex="0"
      role="application"
      aria-label="WordStorm board. Type letters; Tab skips the word, Shift+Tab leaves the board. Up arrow reads the letter row, down arrow the word, comma the score."
    >${turns(board)}</div>
    ${messageLine(board)}
    ${guard(
      [letters, confirms, options.keyboard],
      () => html`${letterRow(letters)}${keyboard(options.keyboard, confirms, letters)}`,
    )}
  `;
}
