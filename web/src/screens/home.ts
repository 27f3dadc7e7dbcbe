/** The home screen. Its games are drawn at once, and their figures when the engine has answered. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { openAbout } from "../dialogs/about.ts";
import { openData } from "../dialogs/data.ts";
import { openSettings } from "../dialogs/settings.ts";
import { ask } from "../engine/client.ts";
import { readOptions } from "../engine/options.ts";
import { today } from "../engine/stamp.ts";
import { PAGES } from "../games/index.ts";
import { GAMES, type Home, KINDS, type Kind } from "../generated/views.ts";
import { practiceLine } from "../lists/notebook.ts";
import { address } from "../navigation/addresses.ts";
import { HOUR, untilMidnight } from "../navigation/midnight.ts";
import { enterScreen, screenIs, unlessOvertaken } from "../navigation/screen.ts";
import { openHelp } from "../play/help.ts";
import { openOptions } from "../play/options.ts";
import { begin } from "../session/commands.ts";
import { keepView, paintLastView } from "../storage/last-views.ts";
import { byId } from "../widgets/dom.ts";
import { whole } from "../widgets/format.ts";
import { icon } from "../widgets/icons.ts";
import { todaysDailies } from "./dailies.ts";
import { installButton } from "./install.ts";
import { unfinishedGames } from "./unfinished.ts";

async function play(kind: Kind): Promise<void> {
  const asks = GAMES[kind].family.length > 1 && (await unlessOvertaken(readOptions()))?.ask;
  if (asks !== undefined) await (asks ? openOptions(kind, "starting") : begin(kind));
}

/** On a first visit the answer can be seconds away, so the button shows that it is busy. */
function opener(label: unknown, open: () => unknown, look = "", name?: string): TemplateResult {
  const click = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    button.ariaBusy = "true";
    await Promise.resolve(open()).finally(() => {
      button.ariaBusy = null;
    });
  };
  return html`<button type="button" class="button ${look}" aria-label=${name ?? nothing} @click=${click}>${label}</button>`;
}

function gameCard(kind: Kind, home: Home | undefined): TemplateResult {
  const { title, familyTitle, hasOptions } = GAMES[kind];
  const { goal, art } = PAGES[kind];
  const best = home?.bests[kind];
  // A family's games share their options, so only the first card offers them.
  const options = hasOptions && title === familyTitle;
  return html`<section class="pick" aria-labelledby="${kind}-name">
    <div class="pick-art ${kind}-art">${art}</div>
    <div class="pick-text">
      <h2 id="${kind}-name" translate="no">${title}</h2>
      <p>${goal}</p>
      <p class="pick-best" id="${kind}-best">${best ? `Best\u00a0${whole(best)}` : nothing}</p>
    </div>
    <div class="actions">
      ${opener("Play", () => play(kind), "primary", `Play ${title}`)}
      ${options ? opener(icon("options"), () => openOptions(kind, "playing"), "quiet", "Options") : nothing}
    </div>
  </section>`;
}

let atNextHour: ReturnType<typeof setTimeout> | undefined;

function drawHome(home?: Home): void {
  // The time to the next dailies counts down by the hour, so that an idle page can rest.
  clearTimeout(atNextHour);
  atNextHour = setTimeout(() => screenIs("home") && drawHome(home), (untilMidnight() % HOUR) + 1);
  const content = html`${unfinishedGames(home?.unfinished)} ${todaysDailies(home)} ${practiceLine(home?.due)}
    <div class="picks">${KINDS.map((kind) => gameCard(kind, home))}</div>
    <nav class="home-links" aria-label="More">
      <a class="button quiet" href=${address.statistics()}>Statistics</a>
      <a class="button quiet" href=${address.together}>Play together</a>
      ${home?.noted ? html`<a class="button quiet" href=${address.notebook()}>Notebook</a>` : nothing}
      ${opener("Settings", openSettings, "quiet")} ${opener("Your data", openData, "quiet")}
      ${opener("Help", openHelp, "quiet")} ${opener("About", openAbout, "quiet")}
      ${installButton}
    </nav>`;
  render(content, byId("home-content"));
}

function refreshIfShown(): void {
  if (!document.hidden && screenIs("home")) void refreshHome();
}

async function refreshHome(): Promise<void> {
  const home = await ask("home", { today: today() });
  drawHome(home);
  keepView("home", home.today, home.played || home.unfinished.length ? home : null);
}

let visited = false;

export function showHome(): Promise<void> {
  const returning = !screenIs("home");
  enterScreen("home", "", refreshHome);
  if (!visited && !paintLastView<Home>("home", today(), drawHome)) drawHome();
  visited = true;
  if (returning) byId("home").querySelector("h1")?.focus({ preventScroll: true });
  return refreshHome();
}

export function watchHome(): void {
  // Another tab may have moved on meanwhile.
  document.addEventListener("visibilitychange", refreshIfShown);
}
