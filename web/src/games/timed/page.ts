/** Timed WordStorm, as the rest of the page sees it. */

import "../wordstorm/shared.css";
import "./board.css";
import "./screens.css";
import type { GamePage } from "../../boards/contract.ts";
import { options } from "../../engine/options.ts";
import type { TimedView } from "../../generated/views.ts";
import { decoration } from "../../widgets/tiles.ts";
import { LIST_COMMANDS } from "../wordstorm/clue.ts";
import { commands, SHORTCUTS } from "../wordstorm/commands.ts";
import { GOAL, stage, timedBoard, timerGauge } from "./board.ts";
import { help } from "./help.ts";
import { KEYS } from "./keys.ts";

export const timed: GamePage<TimedView> = {
  keys: KEYS,
  shortcuts: SHORTCUTS,
  commands: commands("timed"),
  listCommands: LIST_COMMANDS,
  goal: GOAL,
  tips: [
    "Type the missing letters. Any real word that fits will do.",
    "Stuck? Skip it, and it comes round again.",
  ],
  tileLook: "present",
  art: ["qu_ck", "s_ee_"].map((pattern) => decoration(pattern, Array(5).fill("placed"))),
  help,
  board: timedBoard,
  look: ({ listed }) => `${listed ? "listed" : ""}${options.lowerTimed ? " lower" : ""}`,
  replay: (view) => ({ scene: stage(view), gauge: timerGauge(view) }),
};
