/** A used turn in words. */

import type { Row } from "../../generated/views.ts";
import { spellOut } from "../../widgets/tiles.ts";

const ROW_NOTES = {
  guess: "",
  solved: "solved",
  invalid: "not a word",
  dashes: "turn lost",
  hint: "hint",
  skip: "skipped",
  answer: "the answer",
};

export const rowNote = ({ kind }: Row): string => ROW_NOTES[kind];

export function describeRow(row: Row): string {
  const { kind, letters, marks } = row;
  if (kind === "dashes") return rowNote(row);
  if (kind === "hint") return `hint: ${spellOut(letters)}`;
  if (kind !== "guess") return `${letters}, ${rowNote(row)}`;
  const said = { w: "placed", r: "elsewhere", ".": "no" };
  const each = Array.from(marks, (mark, at) => {
    return `${letters.charAt(at).toUpperCase()} ${said[mark as keyof typeof said]}`;
  });
  return `${letters}: ${each.join(", ")}`;
}
