/** Settings for the whole arcade. They apply as they are changed. */

import { html } from "lit-html";
import { SLOWEST } from "../engine/views.ts";
import { openDialog } from "../shell/dialog.ts";
import { choose, options, readOptions } from "../shell/preferences.ts";
import { unlessOvertaken } from "../shell/screen.ts";
import { checkbox, type Form, radios, savingFields, slider } from "./fields.ts";

const KEYBOARDS = {
  qwerty: "QWERTY",
  azerty: "AZERTY",
  qwertz: "QWERTZ",
  dvorak: "Dvorak",
  alphabetical: "Alphabetical",
};

export async function openSettings(): Promise<void> {
  if (!(await unlessOvertaken(readOptions()))) return;
  openDialog({
    title: "Settings",
    body(dialog) {
      const form: Form = {
        values: options,
        change: (changes) => void choose(changes).then(dialog.redraw),
      };
      return html`<fieldset>
          <legend>Look and sound</legend>
          ${radios(form, "theme", { system: "System", light: "Light", dark: "Dark" })}
          ${checkbox(form, "contrast", "High contrast")} ${checkbox(form, "muted", "Mute")}
        </fieldset>
        <fieldset>
          <legend>On-screen keyboard</legend>
          ${radios(form, "keyboard", KEYBOARDS)}
        </fieldset>
        <fieldset>
          <legend>Clock</legend>
          ${slider(form, "slow", {
            label: "Relaxed clock",
            most: SLOWEST,
            ends: ["Normal", "Slowest"],
            meaning: options.slow === 1 ? "Normal speed" : `${options.slow} times slower`,
          })}
          <p class="aside">Applies from the next game. Slowed games are kept, but not rated.</p>
        </fieldset>
        ${savingFields(form)}`;
    },
  });
}
