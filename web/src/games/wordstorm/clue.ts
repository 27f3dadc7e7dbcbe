/** In a game on a word list: the clue to the word that is asked for, and its sound. */

import "./listed.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { until } from "lit-html/directives/until.js";
import type { Command } from "../../boards/contract.ts";
import { keyHint } from "../../boards/controls.ts";
import { ask } from "../../engine/client.ts";
import { options } from "../../engine/options.ts";
import type { Status } from "../../generated/views.ts";
import { isCovered } from "../../session/state.ts";
import { icon } from "../../widgets/icons.ts";
import { announce } from "../../widgets/notices.ts";
import { canSpeak, speak, whenVoicesChange } from "../../widgets/speech.ts";
import { BLANK } from "../../widgets/tiles.ts";

type Asking = Status & { slot: number; pattern: string };

export const CLUE_KEYS = { clue: "1", speak: "2" };

/** The word that is asked for, while the board shows one. */
let spelling = "";

function sayWord(): void {
  if (spelling && document.querySelector(".clue")) speak(spelling);
}

function toggleClue(): void {
  const clue = document.querySelector(".clue");
  if (clue?.toggleAttribute("open")) announce(clue.querySelector("p")?.textContent ?? "");
}

export const LIST_COMMANDS: Command[] = [
  { label: "Show or hide the clue", run: toggleClue, key: CLUE_KEYS.clue },
  { label: "Speak the word", run: sayWord, key: CLUE_KEYS.speak },
];

async function fetchClue({ pattern }: Asking): Promise<unknown> {
  spelling = "";
  const asked = await ask("asked_word", {}, { quiet: true }).catch(() => null);
  spelling = asked?.spelling ?? "";
  // With no letter to go by, this is a dictation.
  if (!pattern.replaceAll(BLANK, "") && !options.muted) sayWord();
  return asked?.clue || html`<i>This word has no clue.</i>`;
}

/** `open` shows each clue unasked. */
export function clue(board: Asking, open: boolean): unknown {
  if (board.listName === null || isCovered(board) || board.phase !== "running") return nothing;
  const { ref, slot } = board;
  const draw = (): TemplateResult => html`<details class="clue" ?open=${open}>
    <summary tabindex="-1">Clue${keyHint(CLUE_KEYS.clue)}</summary>
    <p dir="auto" aria-live="polite" data-testid="clue">${keyed(slot, until(fetchClue(board)))}</p>
  </details>`;
  return guard([ref, slot], () => keyed(open || slot, draw()));
}

let watchingVoices = false;

export function speakControl({ listName }: Status): unknown {
  if (listName === null) return nothing;
  if (!watchingVoices) {
    watchingVoices = true;
    whenVoicesChange(() =>
      document.querySelector(".speak")?.toggleAttribute("hidden", !canSpeak()),
    );
  }
  return html`<button type="button" class="button control speak" ?hidden=${!canSpeak()} @click=${sayWord}
    >${icon("sound")}<span class="label">Speak</span>${keyHint(CLUE_KEYS.speak)}</button
  >`;
}
