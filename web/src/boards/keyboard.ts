/** The on-screen keyboard. Its keys are buttons, so the system keyboard never opens. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { LetterRow, Options } from "../generated/views.ts";
import { icon } from "../widgets/icons.ts";

const LAYOUTS: Record<Options["keyboard"], string[]> = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
  dvorak: ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
  alphabetical: ["abcdefghij", "klmnopqrs", "tuvwxyz"],
};

/**
 * A key that types `letter` and shows what the letter row knows of it. Given the letters that are
 * `placed`, it takes the board's marks in place of the letter row's colours.
 */
export function letterKey(letter: string, row?: LetterRow, placed?: string): unknown {
  const { copies = 0, exact } = row?.known.find((known) => known.letter === letter) ?? {};
  const unknown = row?.excluded.includes(letter) ? "excluded" : "possible";
  const state = copies ? (exact ? "exact" : "least") : unknown;
  const meaning = {
    exact: `, exactly ${copies} to place`,
    least: `, at least ${copies} to place`,
    excluded: ", ruled out",
    possible: "",
  };
  const inPlace = !copies && placed?.includes(letter);
  const mark = copies ? "present" : inPlace ? "placed" : "plain";
  const more = state === "least" ? "+" : "";
  // On the keyboard, rose alone already says "at least one".
  const count = copies > 1 || exact ? `${copies}${more}` : "";
  const draw = (): TemplateResult => html`<button
    type="button"
    class="key ${placed === undefined ? "" : mark}"
    tabindex="-1"
    aria-label="${letter.toUpperCase()}${inPlace ? `, placed${state === "excluded" ? ", no more" : ""}` : meaning[state]}"
    data-state=${row ? state : nothing}
    data-copies=${placed === undefined ? more : count}
    data-action="letter"
    data-value=${letter}
    data-instant
  >${letter}</button>`;
  return guard([letter, state, copies, inPlace], draw);
}

const editKey = (action: "backspace" | "enter", label: string): TemplateResult =>
  html`<button type="button" class="key broad" tabindex="-1" aria-label=${label} data-action=${action} data-instant>
    ${icon(action)}
  </button>`;

export function keyboard(
  layout: Options["keyboard"],
  row?: LetterRow,
  placed?: string,
): TemplateResult {
  const lines = LAYOUTS[layout];
  const shortest = lines.reduce((least, line) => (line.length <= least.length ? line : least));
  return html`<div class="keyboard" role="group" aria-label="Keyboard" translate="no" data-testid="keyboard">
    ${lines.map(
      (line) => html`<div class="keys">
        ${line === shortest ? editKey("enter", "Enter") : nothing}
        ${Array.from(line, (letter) => letterKey(letter, row, placed))}
        ${line === shortest ? editKey("backspace", "Backspace") : nothing}
      </div>`,
    )}
  </div>`;
}
