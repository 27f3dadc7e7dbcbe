/** WordRace, as the rest of the page sees it. */

import "./board.css";
import "./layouts.css";
import "./screens.css";
import { html } from "lit-html";
import type { GamePage } from "../../boards/contract.ts";
import { gauge } from "../../boards/controls.ts";
import type { RaceView } from "../../generated/views.ts";
import { decoration } from "../../widgets/tiles.ts";
import { GOAL, letterList, raceBoard, workArea } from "./board.ts";
import { help } from "./help.ts";
import { KEYS, PLAY, REPEATING, REPORT } from "./keys.ts";
import { openSequenceForm } from "./play-menu.ts";

export const race: GamePage<RaceView> = {
  keys: KEYS,
  repeating: REPEATING,
  commands: [PLAY, REPORT],
  goal: GOAL,
  tileLook: "",
  card: {
    about: "Letters pour in, faster and faster. Spell them away before the List overflows.",
    art: [decoration("tqeiukcs"), decoration("quick___", Array(5).fill("placed"))],
    second: { label: "Pick a sequence", run: openSequenceForm },
  },
  help,
  board: raceBoard,
  replay: (view) => ({
    scene: html`${letterList(view)}${workArea(view)}`,
    gauge: gauge("Timer", "timer", view.timer),
  }),
};
