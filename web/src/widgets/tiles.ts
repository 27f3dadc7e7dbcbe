/** Rows of tiles that show a word. */

import { html, type TemplateResult } from "lit-html";
import type { Tiles } from "../generated/views.ts";

export const BLANK = "_";

export const spellOut = (letters: string): string =>
  Array.from(letters, (letter) => (letter === BLANK ? "blank" : letter.toUpperCase())).join(" ");

export function tile(letter: string, look = ""): TemplateResult {
  const shown = letter === BLANK ? "" : letter;
  const mark = shown ? look : "blank";
  return html`<span class="tile ${mark}" data-letter=${shown} data-mark=${mark}>${shown}</span>`;
}

export const tiles = (letters: string, look = ""): TemplateResult =>
  html`<span class="tiles" role="img" aria-label=${spellOut(letters)} translate="no"
    >${Array.from(letters, (letter) => tile(letter, look))}</span
  >`;

const LOOKS: Record<string, string> = { w: "placed", r: "present" };

export const markedTiles = ({ letters, marks }: Tiles): TemplateResult[] =>
  Array.from(letters, (letter, at) => tile(letter, LOOKS[marks.charAt(at)] ?? "plain"));

/** Tiles that are only a picture. `looks` has a class for each. */
export const decoration = (letters: string, looks: string[] = []): TemplateResult =>
  html`<span class="tiles" aria-hidden="true" translate="no"
    >${Array.from(letters, (letter, at) => html`<span class="tile ${letter === BLANK ? "blank" : (looks[at] ?? "")}">${letter.replace(BLANK, "")}</span>`)}</span
  >`;
