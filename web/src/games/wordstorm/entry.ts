/** The word being typed. */

import { html, type TemplateResult } from "lit-html";
import { BLANK, spellOut } from "../../widgets/tiles.ts";

type Entry = { pattern: string; entry: string; typedThrough: number };

/** `faint` holds known letters that still need typing. */
export function entryTiles({ pattern, entry, typedThrough }: Entry, faint = ""): TemplateResult {
  const next = typedThrough || entry.indexOf(BLANK);
  const tiles = Array.from(entry, (letter, at) => {
    const shown = letter === BLANK ? "" : letter;
    const look =
      pattern[at] !== BLANK
        ? at < typedThrough
          ? "placed retyped"
          : "placed"
        : shown
          ? "typed"
          : "blank";
    const hint = faint.charAt(at).replace(BLANK, "");
    return html`<span class="tile ${look}${at === next ? " next" : ""}" data-letter=${shown} data-faint=${hint}>${shown}</span>`;
  });
  return html`<div class="tiles nudged" data-testid="entry" role="img" aria-label=${spellOut(entry) || "Covered"} translate="no">${tiles}</div>`;
}

/** A class for words that need all of a phone's width. */
export const lengthLook = (letters: number): string => (letters > 8 ? "long" : "");
