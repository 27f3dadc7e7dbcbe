/** The unfinished games, at the top of the home screen. */

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ask } from "../engine/client.ts";
import { GAMES, type Unfinished } from "../generated/views.ts";
import { refreshScreen } from "../navigation/screen.ts";
import { confirmed } from "../widgets/dialog.ts";
import { count, edition, gameName } from "../widgets/format.ts";
import { icon } from "../widgets/icons.ts";

async function discard(saved: Unfinished): Promise<void> {
  const question = `${gameName(saved)} will be lost.`;
  if (!(await confirmed("Discard this game?", question, "Discard", "Keep it"))) return;
  void ask("discard", { ref: saved.ref });
  await refreshScreen();
}

const unfinishedGame = (saved: Unfinished): TemplateResult =>
  html`<li>
    <span class="what">
      <b>${GAMES[saved.kind].title}</b>
      <span class="aside">${[saved.label, edition(saved), count(saved.score, "point")].filter(Boolean).join(" · ")}</span>
    </span>
    <button type="button" class="button quiet" aria-label="Discard ${gameName(saved)}" @click=${() => discard(saved)}>${icon("close")}</button>
    <a class="button primary" href=${saved.link} aria-label="Resume ${gameName(saved)}">Resume</a>
  </li>`;

const listing = (saves: Unfinished[]): TemplateResult =>
  html`<ul class="listing">${repeat(saves, ({ ref }) => ref, unfinishedGame)}</ul>`;

export function unfinishedGames(saves: Unfinished[] = []): unknown {
  if (!saves.length) return nothing;
  const older = saves.filter(({ folded }) => folded);
  return html`<section class="card unfinished" aria-label="Unfinished games" data-testid="unfinished">
    ${listing(saves.filter(({ folded }) => !folded))}
    ${older.length ? html`<details><summary>${older.length} more unfinished</summary>${listing(older)}</details>` : nothing}
  </section>`;
}
