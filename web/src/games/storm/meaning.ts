/** Looking up a finished word during play. */

import type { Command } from "../../boards/contract.ts";
import { openDefinition } from "../../dialogs/definition.ts";
import type { Row } from "../../generated/views.ts";
import { game } from "../../session/state.ts";
import { notify } from "../../widgets/notices.ts";

export const showsAnswer = ({ kind }: Row): boolean => ["solved", "skip", "answer"].includes(kind);

function defineLastWord(): void {
  const row = game.board?.kind === "storm" ? game.board.rows.findLast(showsAnswer) : undefined;
  if (row) openDefinition(row.letters);
  else notify("Finish a word first, and then you can look it up.", { id: "meaning" });
}

export const MEANING = {
  label: "Meaning of the last word",
  run: defineLastWord,
  key: "=",
} satisfies Command;
