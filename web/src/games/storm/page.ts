/** Untimed WordStorm, as the rest of the page sees it. */

import "../wordstorm/shared.css";
import "./board.css";
import "./screens.css";
import { html, nothing } from "lit-html";
import type { GamePage } from "../../boards/contract.ts";
import { gauge } from "../../boards/controls.ts";
import { wordButton } from "../../dialogs/definition.ts";
import { options } from "../../engine/options.ts";
import { FIGURES, type StormView } from "../../generated/views.ts";
import { decoration } from "../../widgets/tiles.ts";
import { LIST_COMMANDS } from "../wordstorm/clue.ts";
import { commands, SHORTCUTS } from "../wordstorm/commands.ts";
import { keepActiveRowInView, stormBoard, turns } from "./board.ts";
import { help } from "./help.ts";
import { KEYS } from "./keys.ts";
import { MEANING } from "./meaning.ts";

export const storm: GamePage<StormView> = {
  keys: KEYS,
  shortcuts: SHORTCUTS,
  commands: [...commands("storm"), MEANING],
  listCommands: [...LIST_COMMANDS, MEANING],
  goal: `Guess hidden word after hidden word in ${FIGURES.storm.turns} turns.`,
  tips: [
    "You get the first letter. Type a real word that fits.",
    "A white tile is in the right place. A round rose tile is in the word, but elsewhere.",
  ],
  tileLook: "placed",
  art: [
    decoration("smart", ["placed", "present", "", "placed", "present"]),
    decoration("s__r_", Array(5).fill("placed")),
  ],
  help,
  board: stormBoard,
  look: ({ longest, listed }) =>
    `${listed ? "listed" : `longest-${longest}`}${options.lowerStorm ? " lower" : ""}`,
  afterDraw: keepActiveRowInView,
  resultNote: ({ revealed }) =>
    revealed ? html`<p class="revealed">The last word was ${wordButton(revealed)}</p>` : nothing,
  lostLabel: "Lost",
  replay: (view) => ({
    scene: turns(view),
    gauge: gauge("Turns left", "turns-left", view.turnsLeft),
  }),
};
