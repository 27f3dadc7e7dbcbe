/** WordStorm's Options. Changes take effect only through Begin, OK or a Play button. */

import { html, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import type { Options, Scales } from "../engine/views.ts";
import { act, beginStorm, newGame } from "../game/flow.ts";
import { game, phase } from "../game/state.ts";
import { type Dialog, dialogIsOpen, openDialog } from "../shell/dialog.ts";
import { choose, options } from "../shell/preferences.ts";
import { screenIs, unlessOvertaken } from "../shell/screen.ts";
import { checkbox, type Form, radios, savingFields, slider } from "./fields.ts";
import { openHelp } from "./help.ts";

type Accept = (then: () => unknown) => () => void;

function untimedFields(form: Form, scales: Scales, accept: Accept): TemplateResult {
  const { lengths, levels } = form.values;
  return html`<fieldset class="tall">
    <legend>Untimed</legend>
    ${slider(form, "lengths", {
      label: "Word length",
      most: scales.lengths.length,
      ends: ["Shorter words", "Longer words"],
      meaning: scales.lengths[lengths - 1] ?? "",
    })}
    ${slider(form, "levels", {
      label: "Vocabulary",
      most: scales.levels.length,
      ends: ["More common", "Less common"],
      meaning: levels === 1 ? "Level 1" : `Levels 1 to ${levels}`,
    })}
    <p class="examples" data-testid="examples">
      Level ${levels}: <span translate="no">${scales.levels[levels - 1]?.join(", ")}</span>
    </p>
    ${checkbox(form, "lowerStorm", "Lower case letters")}
    ${checkbox(form, "typeAll", "Type all letters")}
    ${checkbox(form, "forgiving", "Continue after invalid words")}
    ${checkbox(form, "confirm", "Enter confirms a guess")}
    <button type="button" class="button" @click=${accept(() => newGame("storm"))}>Play untimed</button>
  </fieldset>`;
}

export async function openOptions(moment: "starting" | "playing"): Promise<void> {
  const scales = await unlessOvertaken(ask("scales", {}));
  if (!scales || dialogIsOpen()) return;
  const changes: Partial<Options> = {};
  const wasRunning = screenIs("game") && game.kind === "timed" && phase() === "running";
  const goOn = (): void => {
    if (wasRunning) act("toggle-pause");
  };
  const body = (dialog: Dialog): TemplateResult => {
    const form: Form = {
      values: { ...options, ...changes },
      change(change) {
        Object.assign(changes, change);
        dialog.redraw();
      },
    };
    const accept: Accept = (then) => () => {
      void choose(changes);
      dialog.close();
      then();
    };
    const cancel = (): void => {
      dialog.close();
      goOn();
    };
    const starting = moment === "starting";
    return html`<div class="option-groups">
        <fieldset>
          <legend>Games</legend>
          ${radios(form, "games", { storm: "Untimed", timed: "Timed", alternate: "Alternate" })}
          ${checkbox(form, "ask", "Ask at startup")}
        </fieldset>
        ${untimedFields(form, scales, accept)}
        <fieldset>
          <legend>Timed</legend>
          ${checkbox(form, "lowerTimed", "Lower case letters")}
          <button type="button" class="button" @click=${accept(() => newGame("timed"))}>Play timed</button>
        </fieldset>
        ${savingFields(form)}
      </div>
      <div class="actions footer">
        <button type="button" class="button primary" autofocus @click=${accept(starting ? beginStorm : goOn)}>
          ${starting ? "Begin" : "OK"}
        </button>
        <button type="button" class="button" @click=${cancel}>${starting ? "Exit" : "Cancel"}</button>
        <button type="button" class="button quiet" @click=${() => openHelp("storm")}>Help</button>
      </div>`;
  };
  openDialog({ title: "WordStorm options", look: "broad", body, dismissed: goOn });
}
