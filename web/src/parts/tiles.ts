/** Rows of tiles that show a word. */

import { html, type TemplateResult } from "lit-html";
import type { Row } from "../engine/views.ts";

export const BLANK = "_";
const MARKS: Record<string, string> = { w: "placed", r: "present", ".": "plain" };
const ROW_NOTES = {
  guess: "",
  solved: "solved",
  invalid: "not a word",
  dashes: "turn lost",
  hint: "hint",
  skip: "skipped",
  answer: "the answer",
};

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

export const rowNote = ([kind]: Row): string => ROW_NOTES[kind];

export const markedTiles = ([, letters, marks]: Row): TemplateResult[] =>
  Array.from(letters, (letter, at) => tile(letter, MARKS[marks.charAt(at)]));

export function describeRow(row: Row): string {
  const [kind, letters, marks] = row;
  if (kind === "dashes") return rowNote(row);
  if (kind === "hint") return `hint: ${spellOut(letters)}`;
  if (kind !== "guess") return `${letters}, ${rowNote(row)}`;
  const said = { w: "placed", r: "elsewhere", ".": "no" };
  const each = Array.from(marks, (mark, at) => {
    return `${letters.charAt(at).toUpperCase()} ${said[mark as keyof typeof said]}`;
  });
  return `${letters}: ${each.join(", ")}`;
}
