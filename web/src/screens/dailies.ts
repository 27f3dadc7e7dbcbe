/** Today's dailies on the home screen, and the dailies of any one day. */

import { html, nothing, type TemplateResult } from "lit-html";
import { openDayShare } from "../dialogs/share.ts";
import { ask } from "../engine/client.ts";
import { today } from "../engine/stamp.ts";
import { PAGES } from "../games/index.ts";
import {
  type DailyState,
  type Day,
  GAMES,
  type Home,
  KINDS,
  type Kind,
} from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { HOUR, untilMidnight } from "../navigation/midnight.ts";
import { openDialog } from "../widgets/dialog.ts";
import { count, dayName, streakName } from "../widgets/format.ts";

const dailyStatus = ({ state, score }: DailyState): string =>
  ({ open: "Play", begun: "Resume", done: count(score, "point") })[state];

export function openDay({ day, dailies }: Day): void {
  openDialog({
    title: dayName(day),
    look: "slim",
    body: () => html`<div class="menu">
      ${dailies.map(
        (daily) => html`<a class="button quiet" href=${daily.link}>
          ${GAMES[daily.kind].title} <span class="aside">${dailyStatus(daily)}</span>
        </a>`,
      )}
    </div>`,
  });
}

function timeToNext(): string {
  const hours = Math.ceil(untilMidnight() / HOUR);
  return hours > 1 ? `${hours} hours` : "under an hour";
}

function dailyLink(kind: Kind, home: Home | undefined): TemplateResult {
  const daily = home?.dailies.find((each) => each.kind === kind);
  return html`<li>
    <a class="daily" href=${address.todaysDaily(kind)} data-daily=${kind} data-state=${daily?.state ?? nothing}>
      <span class="tile ${PAGES[kind].tileLook}" aria-hidden="true" translate="no">${kind[0]}</span>
      <span class="daily-name">${GAMES[kind].title}</span>
      <span class="daily-state">${daily ? dailyStatus(daily) : "Play"}</span>
    </a>
  </li>`;
}

async function openMissedDay(missed: string): Promise<void> {
  const { days } = await ask("calendar", { month: missed.slice(0, 7), today: today() });
  const day = days.find((each) => each.day === missed);
  if (day) openDay(day);
}

export const todaysDailies = (home: Home | undefined): TemplateResult =>
  html`<section class="today" aria-labelledby="today-name">
    <div class="section-head">
      <h2 id="today-name">Dailies</h2>
      <span class="aside">${dayName(today())}</span>
      <span id="streak" class="chip">${home?.streak ? streakName(home.streak) : nothing}</span>
    </div>
    <ul class="dailies">${KINDS.map((kind) => dailyLink(kind, home))}</ul>
    <p class="today-foot">
      <span class="aside">New dailies in ${timeToNext()}</span>
      ${home?.missedDay ? html`<button type="button" class="link" @click=${() => openMissedDay(home.missedDay)}>Play yesterday's to keep your streak</button>` : nothing}
      ${home?.dailies.every(({ state }) => state === "done") ? html`<button type="button" class="link" @click=${() => openDayShare(home.today)}>Share your day</button>` : nothing}
      <a href=${address.calendar()}>Calendar</a>
    </p>
  </section>`;
