/** Sends each address to its screen. The engine reads the details of a game's link. */

import { ask } from "../engine/client.ts";
import type { Kind } from "../engine/views.ts";
import { openLink } from "../game/flow.ts";
import { offerUpdate } from "../offline/offline.ts";
import { showCalendar } from "../screens/calendar.ts";
import { showHome } from "../screens/home.ts";
import { showReplay } from "../screens/replay.ts";
import { showReview } from "../screens/review.ts";
import { showStatistics } from "../screens/statistics.ts";

const PAGES = new Map<string, (detail: string) => Promise<void>>([
  ["", showHome],
  ["stats", showStatistics],
  ["calendar", showCalendar],
  ["review", showReview],
  ["replay", showReplay],
]);

export function route(): void {
  const link = location.hash;
  const [, first = "", detail = ""] = link.split("/");
  const page = PAGES.get(first);
  if (page) {
    void ask("leave", { how: "keep" });
    void page(detail);
  } else {
    // Known before the engine is up, so that early keys mean what they will mean.
    const kind = /\/(race|storm|timed)/.exec(link)?.[1] ?? "race";
    void openLink(kind as Kind, link);
  }
  offerUpdate();
}
