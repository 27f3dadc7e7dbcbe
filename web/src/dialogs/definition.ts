/** Words that can be selected, and the definition that opens. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { Definition, Scored } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { game } from "../session/state.ts";
import { openDialog } from "../widgets/dialog.ts";
import { whole } from "../widgets/format.ts";
import { icon } from "../widgets/icons.ts";
import { canSpeak, speak, whenVoicesChange } from "../widgets/speech.ts";
import { tiles } from "../widgets/tiles.ts";

function senses({ word, senses }: Definition): TemplateResult {
  if (!senses.length) return html`<p>There is no definition for this word here.</p>`;
  return html`<ol class="senses">
    ${senses.map(
      ({ part, lemma, text, example }) =>
        html`<li>
          <i>${part}${lemma === word ? "" : `, from “${lemma}”`}</i> ${text}
          ${example ? html`<p class="in-use">${example}</p>` : nothing}
        </li>`,
    )}
  </ol>`;
}

const speakButton = (word: string): unknown =>
  canSpeak()
    ? html`<button type="button" class="button" @click=${() => speak(word)}>${icon("sound")}Speak</button>`
    : nothing;

const notebookLine = (starred: boolean | null, toggle: () => void): TemplateResult =>
  html`<div class="actions starring">
    <button type="button" class="button quiet" aria-pressed=${starred === true} ?disabled=${starred === null} @click=${toggle}
      >${icon("star")}${starred ? "In your notebook" : "Star for practice"}</button
    >
    ${starred && !game.board?.unfinished ? html`<a href=${address.notebook()}>Open it</a>` : nothing}
  </div>`;

export function openDefinition(word: string): void {
  let starred: boolean | null = null;
  const showStar = (value: boolean): void => {
    starred = value;
    dialog.redraw();
  };
  const toggleStar = (): void => {
    void ask("star", { word, starred: !starred, stamp: stamp() });
    showStar(!starred);
  };
  let content: TemplateResult = html`<p class="aside">Looking it up…</p>`;
  const dialog = openDialog({
    title: "Definition",
    look: "definition",
    body: () => html`<div class="headword">${tiles(word)}${speakButton(word)}</div>
      <div role="status" data-testid="definition">${content}</div>
      ${notebookLine(starred, toggleStar)}`,
    closed: () => stopListening(),
  });
  const stopListening = whenVoicesChange(dialog.redraw);
  void ask("is_starred", { word }).then(showStar);
  void ask("define", { word })
    .then(senses, (error: Error) => html`<p class="problem">${error.message}</p>`)
    .then((found) => {
      content = found;
      dialog.redraw();
    });
}

export const wordButton = (word: string, points?: number): TemplateResult =>
  html`<button type="button" class="word" translate="no" @click=${() => openDefinition(word)}
    ><span>${word}</span>${points === undefined ? nothing : html` <b>${whole(points)}</b>`}</button
  >`;

export function wordList(words: Array<string | Scored>): unknown {
  const button = (one: string | Scored): TemplateResult =>
    typeof one === "string" ? wordButton(one) : wordButton(one.word, one.points);
  return words.length ? html`<div class="words">${words.map(button)}</div>` : nothing;
}

/** A sentence in which `words` can be selected, followed by any of them that it doesn't name. */
export function sentence(text: string, words: string[]): TemplateResult {
  const parts = text.split(/\b([A-Z]{3,})\b/);
  const linked = parts.map((part) => words.find((word) => word.toUpperCase() === part));
  const others = words.filter((word) => !linked.includes(word));
  return html`<p class="sentence">${linked.map((word, at) => (word ? wordButton(word) : parts[at]))}</p>
    ${others.length ? html`<div class="words"><span class="aside">Also possible:</span>${others.map((word) => wordButton(word))}</div>` : nothing}`;
}
