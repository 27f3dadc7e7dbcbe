/** The settings that belong to no game. They apply as they are changed. */

import { ask } from "../engine/client.ts";
import { choose, options } from "../engine/options.ts";
import { unlessOvertaken } from "../navigation/screen.ts";
import { openDialog } from "../widgets/dialog.ts";
import { type Form, fieldGroup } from "./fields.ts";

export async function openSettings(): Promise<void> {
  const groups = await unlessOvertaken(ask("settings_form", {}));
  if (!groups) return;
  openDialog({
    title: "Settings",
    body(dialog) {
      const form: Form = {
        values: options,
        change: (changes) => void choose(changes).then(dialog.redraw),
      };
      return groups.map((group) => fieldGroup(form, group));
    },
  });
}
