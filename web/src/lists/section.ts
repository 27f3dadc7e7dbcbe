/** The player's word lists, as a part of the Play together screen. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { stamp } from "../engine/stamp.ts";
import type { ListSummary } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { playList } from "../session/commands.ts";
import { count } from "../widgets/format.ts";

const listed = ({ id, name, count: words, link }: ListSummary): TemplateResult =>
  html`<li>
    <span class="what"><b><bdi>${name}</bdi></b><span class="aside">${link ? count(words, "word") : "Not ready to play"}</span></span>
    ${link ? html`<button type="button" class="button quiet" aria-label="Play ${name}" @click=${() => playList(link)}>Play</button>` : nothing}
    <a class="button" href=${address.wordList(id)} aria-label="Open ${name}">Open</a>
  </li>`;

export async function listsSection(): Promise<TemplateResult> {
  const lists = await ask("word_lists", {});
  return html`<section class="card stack word-lists">
    <h2>Your word lists</h2>
    <p>Paste this week's spellings, or any words you like, and send them as a game.</p>
    <div class="actions">
      <a class="button primary" href=${address.wordList(stamp().id)}>New word list</a>
    </div>
    ${lists.length ? html`<ul class="listing" data-testid="lists">${lists.map(listed)}</ul>` : nothing}
  </section>`;
}
