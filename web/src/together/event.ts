/** An event as a player sees it: a name, the games in order, and a result to send back. */

import { html, nothing, type TemplateResult } from "lit-html";
import { nameField } from "../dialogs/fields.ts";
import { ask } from "../engine/client.ts";
import { choose, options } from "../engine/options.ts";
import type { EventGame, EventPage } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen, setTitle } from "../navigation/screen.ts";
import { playEvent } from "../session/commands.ts";
import { count } from "../widgets/format.ts";
import { openResult } from "./sending.ts";

const gameRow = ({ title, settings, state, score, ref }: EventGame, at: number): TemplateResult =>
  html`<li data-state=${state}>
    <b class="amount">${at + 1}</b>
    <span class="what"><b><bdi>${title}</bdi></b><span class="aside">${settings}</span></span>
    ${state === "done" ? html`<a href=${address.storedGame(ref)}>${count(score, "point")}</a>` : nothing}
    ${state === "begun" ? html`<span class="chip">Begun</span>` : nothing}
  </li>`;

export function showEvent(): Promise<void> {
  const link = location.hash;
  let page: EventPage;
  let nameless = false;

  /** The name goes into the result, so the page is read afresh first. */
  const withName = (next: () => void) => async (event: Event) => {
    event.preventDefault();
    page = await ask("event_page", { link });
    if (!visit.current) return;
    nameless = !options.name;
    draw();
    if (nameless) document.querySelector<HTMLElement>(".event input")?.focus();
    else next();
  };
  const send = withName(() => openResult(page));
  const playOn = withName(() => {
    const next = page.games.find(({ state }) => state !== "done");
    if (next) playEvent(next.kind, page.link);
  });
  const draw = (): void => {
    const { id, title, games, joined, result } = page;
    const at = games.findIndex(({ state }) => state !== "done");
    const verb = games[at]?.state === "begun" ? "Resume" : "Play";
    const play = games.length > 1 ? `${verb} game ${at + 1}` : verb;
    drawPage(
      "Event",
      "",
      html`<form class="card stack event" @submit=${at < 0 ? send : playOn}>
          <h2><bdi>${title}</bdi></h2>
          <p>${at < 0 ? "You have finished. Now send your result to whoever invited you." : "Play, then send back your result. Your first attempt counts. You can stop and come back to this link."}</p>
          <ol class="listing" data-testid="event-games">${games.map(gameRow)}</ol>
          ${nameField(options.name, (name) => void choose({ name }))}
          <p class="problem" role="alert">${nameless ? "Type your name, for the scoreboard." : nothing}</p>
          ${at >= 0 && options.slow > 1 ? html`<p class="aside">Your relaxed clock is on, in Settings. Slowed games are placed after the others.</p>` : nothing}
          <button class="button primary">${at < 0 ? "Send my result" : play}</button>
        </form>
        <div class="actions">
          ${at >= 0 && result ? html`<button type="button" class="button quiet" @click=${send}>Send what I have played</button>` : nothing}
          ${joined ? html`<a class="button quiet" href=${address.board(id)}>Scoreboard</a>` : nothing}
        </div>`,
      "together narrow",
    );
  };
  const load = async (): Promise<void> => {
    page = await ask("event_page", { link });
    if (!visit.current) return;
    setTitle(page.title);
    draw();
  };
  const visit = enterScreen("page", "Event", load);
  return loadScreen(visit, load);
}
