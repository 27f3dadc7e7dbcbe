/** Past dailies, a month at a time. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { today } from "../engine/stamp.ts";
import { type Day, KINDS } from "../generated/views.ts";
import { address, splitAddress } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { dayName, monthName, streakName } from "../widgets/format.ts";
import { icon } from "../widgets/icons.ts";
import { openDay } from "./dailies.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function dayButton(day: Day, column: number): TemplateResult {
  const done = day.dailies.filter(({ state }) => state === "done").length;
  return html`<button
    type="button"
    class="day${done ? " played" : ""}"
    .style=${`grid-column:${column}`}
    ?disabled=${!day.dailies.length}
    aria-current=${day.day === today() ? "date" : nothing}
    aria-label="${dayName(day.day)}, ${done} of ${KINDS.length} finished"
    @click=${() => openDay(day)}
  >
    ${Number(day.day.slice(8))}
    <span class="dots">${day.dailies.map(({ state }) => html`<span class=${state}></span>`)}</span>
  </button>`;
}

export function showCalendar(first: string): Promise<void> {
  const visit = enterScreen("page", "Calendar", () => show(splitAddress(location.hash).detail));
  const show = async (wanted: string): Promise<void> => {
    const month = await ask("calendar", { month: wanted, today: today() });
    if (!visit.current) return;
    const turn = (to: string, label: string, symbol: "back" | "forward"): TemplateResult => {
      const go = (): void => {
        if (!to) return;
        history.replaceState(null, "", address.calendar(to));
        void show(to);
      };
      return html`<button type="button" class="button quiet" aria-label=${label} aria-disabled=${!to} @click=${go}>${icon(symbol)}</button>`;
    };
    drawPage(
      "Calendar",
      month.streak
        ? `Keep your ${streakName(month.streak)} going.`
        : "Every daily stays open. Pick a day.",
      html`<section class="card calendar" aria-labelledby="month">
        <div class="month">
          ${turn(month.previous, "Previous month", "back")}
          <h2 id="month" aria-live="polite">${monthName(month.month)}</h2>
          ${turn(month.following, "Next month", "forward")}
        </div>
        <div class="days">
          ${WEEKDAYS.map((name) => html`<span class="aside" aria-hidden="true">${name}</span>`)}
          ${month.days.map((day, at) => dayButton(day, 1 + ((month.offset + at) % 7)))}
        </div>
      </section>`,
      "narrow",
    );
  };
  return loadScreen(visit, () => show(first));
}
