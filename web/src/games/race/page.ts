/** WordRace, as the rest of the page sees it. */

import "./board.css";
import "./letter-list.css";
import "./layouts.css";
import "./screens.css";
import { html } from "lit-html";
import type { GamePage } from "../../boards/contract.ts";
import { gauge } from "../../boards/controls.ts";
import { FIGURES, type RaceView } from "../../generated/views.ts";
import { decoration } from "../../widgets/tiles.ts";
import { GOAL, letterList, raceBoard, workArea } from "./board.ts";
import { help } from "./help.ts";
import { KEYS, PLAY, REPEATING, REPORT } from "./keys.ts";

export const race: GamePage<RaceView> = {
  keys: KEYS,
  repeating: REPEATING,
  commands: [PLAY, REPORT],
  goal: GOAL,
  tips: [
    `Type or tap a word of ${FIGURES.race.shortestWord} or more letters, then press Enter.`,
    "New letters come faster and faster. Long words score far more.",
  ],
  tileLook: "",
  art: [decoration("cqiku"), decoration("qui__", Array(3).fill("placed"))],
  help,
  board: raceBoard,
  replay: (view) => ({
    scene: html`${letterList(view)}${workArea(view)}`,
    gauge: gauge("Timer", "timer", view.timer),
  }),
};
