/** Play together: the way in to events, scoreboards and word lists. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { dayOf } from "../engine/stamp.ts";
import type { ListedBoard } from "../generated/views.ts";
import { listsSection } from "../lists/section.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { count, dayName } from "../widgets/format.ts";
import { openInbox } from "./inbox.ts";
import { showPlanner } from "./planner.ts";
import "./together.css";

function listedBoard({
  id,
  title,
  others,
  games,
  played,
  link,
  since,
}: ListedBoard): TemplateResult {
  const state = link
    ? `You have played ${played} of ${count(games, "game")}`
    : `${others ? count(others, "result") : "No results"} received`;
  return html`<li>
    <span class="what"><b><bdi>${title}</bdi></b><span class="aside">${state} · ${dayName(dayOf(new Date(since)))}</span></span>
    <a class="button" href=${link || address.board(id)} aria-label="Open ${title}">Open</a>
  </li>`;
}

export function showTogether(detail: string): Promise<void> {
  if (detail === "new") return showPlanner();
  const load = async (): Promise<void> => {
    const boards = await ask("list_boards", {});
    const lists = await listsSection();
    if (!visit.current) return;
    drawPage(
      "Play together",
      "For a class, a club or a family. Everything travels in links.",
      html`<section class="card stack takes-results">
        <h2>Events and scoreboards</h2>
        <p>Choose some games and send one link. Everyone sends a result back, and you get a scoreboard.</p>
        <div class="actions">
          <a class="button primary" href=${address.newEvent}>New event</a>
          <button type="button" class="button" @click=${() => openInbox()}>Add results</button>
        </div>
        ${boards.length ? html`<ul class="listing" data-testid="boards">${boards.map(listedBoard)}</ul>` : nothing}
      </section>
      ${lists}`,
      "together narrow",
    );
  };
  const visit = enterScreen("page", "Play together", load);
  return loadScreen(visit, load);
}
