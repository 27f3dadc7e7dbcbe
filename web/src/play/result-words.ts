/** The result of a game on a word list: what to do next, then each word with what was typed. */

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";
import { openDefinition } from "../dialogs/definition.ts";
import { openListResult } from "../dialogs/share.ts";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { FinishedGame, ListResult, WordLine } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { playList, practise } from "../session/commands.ts";
import { whole } from "../widgets/format.ts";
import { comparison } from "./comparison.ts";
import { boardLink, eventStep } from "./result-together.ts";

const RESULTS = {
  right: ["✓", "Right"],
  late: ["◐", "Right in the end"],
  missed: ["✕", "Missed"],
  unseen: ["–", "Not reached"],
};

function line({ word, spelling, result, typed }: WordLine): TemplateResult {
  const [symbol, label] = RESULTS[result];
  const wrong = typed.length
    ? html`${result === "missed" ? "you typed" : "first tried"} <span class="typed" translate="no">${typed.join(", ")}</span>`
    : { right: "", late: "right in the end", missed: "skipped", unseen: "not reached" }[result];
  return html`<li data-result=${result}>
    <span role="img" aria-label=${label}>${symbol}</span>
    <button type="button" class="word" translate="no" @click=${() => openDefinition(word)}><span>${spelling}</span></button>
    <span class="aside">${wrong}</span>
  </li>`;
}

async function keepList(): Promise<void> {
  location.hash = address.wordList(await ask("keep_open_list", { stamp: stamp() }));
}

const step = (label: string, run: () => unknown, look = ""): TemplateResult =>
  html`<button type="button" class="button ${look}" @click=${() => run()}>${label}</button>`;

const link = (label: string, to: string, look = ""): TemplateResult =>
  html`<a class="button ${look}" href=${to}>${label}</a>`;

function steps({ again, missed, wholeResult, isPractice, due }: ListResult): TemplateResult {
  const more = isPractice && due > 0;
  const main = missed || more ? "" : "primary";
  const retry = missed
    ? step("Missed words again", () => playList(missed), more ? "" : "primary")
    : nothing;
  if (isPractice) {
    return html`${more ? step(`Practise more (${whole(due)} due)`, practise, "primary") : nothing}${retry}
      ${link("Done", address.home, main)}${link("Notebook", address.notebook())}`;
  }
  if (wholeResult) return html`${retry}${link("Back to my result", wholeResult, main)}`;
  return html`${retry}${step("Send my result", openListResult, main)}${step("Play again", () => playList(again))}`;
}

function draw(result: FinishedGame, played: ListResult): TemplateResult {
  const { event, rival, player, ref } = result;
  const { words, missed, isPractice, due } = played;
  return html`${event ? eventStep(event) : html`<div class="next-steps">${steps(played)}</div>`}
    ${isPractice && !due ? html`<p class="aside">Nothing more is due today.</p>` : nothing}
    <ol class="word-lines" data-testid="words-played">${words.map(line)}</ol>
    ${rival ? comparison(player, rival) : nothing}
    <div class="actions minor">
      ${event && missed ? step("Missed words again", () => playList(missed), "quiet") : nothing}
      ${link("Replay", address.replay(ref), "quiet")} ${boardLink(result)}
      ${isPractice ? nothing : step("Keep this list", keepList, "quiet")}
    </div>`;
}

export const wordsPlayed = (result: FinishedGame): unknown =>
  guard([result], () =>
    until(ask("words_played", {}).then((played) => (played ? draw(result, played) : nothing))),
  );
