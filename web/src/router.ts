/** Sends each address to its screen. The engine reads the details of a game's link. */

import { ask } from "./engine/client.ts";
import { showListEditor } from "./lists/editor.ts";
import { showNotebook } from "./lists/notebook.ts";
import { kindIn, splitAddress } from "./navigation/addresses.ts";
import { looksMangled, mendAddress } from "./navigation/mending.ts";
import { offerUpdate } from "./offline/offline.ts";
import { showCalendar } from "./screens/calendar.ts";
import { showHome } from "./screens/home.ts";
import { showReplay } from "./screens/replay.ts";
import { showReview } from "./screens/review.ts";
import { showStatistics } from "./screens/statistics.ts";
import { openLink } from "./session/commands.ts";
import { showEvent } from "./together/event.ts";
import { showTogether } from "./together/hub.ts";
import { showResultLink, showScoreboard } from "./together/scoreboard.ts";

const SCREENS = new Map<string, (detail: string) => Promise<void>>([
  ["", showHome],
  ["stats", showStatistics],
  ["calendar", showCalendar],
  ["review", showReview],
  ["replay", showReplay],
  ["together", showTogether],
  ["event", showEvent],
  ["result", showResultLink],
  ["board", showScoreboard],
  ["lists", showListEditor],
  ["notebook", showNotebook],
]);

export function route(): void {
  if (looksMangled(location.hash)) void mendAddress().then((here) => here && showAddress());
  else showAddress();
}

function showAddress(): void {
  const link = location.hash;
  const { name, detail } = splitAddress(link);
  const page = SCREENS.get(name);
  if (page) {
    void ask("leave", { how: "keep" });
    void page(detail);
  } else {
    void openLink(kindIn(link), link);
  }
  offerUpdate();
}
