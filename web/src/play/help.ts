/** The Help dialog: a topic for each game, then the general ones. */

import { html } from "lit-html";
import { PAGES } from "../games/index.ts";
import { GAMES, KINDS, type Kind } from "../generated/views.ts";
import { openDialog } from "../widgets/dialog.ts";
import { GENERAL_TOPICS, OPTIONS_TOPIC } from "./help-topics.ts";

type Topic = { title: string; text(): unknown };

export function openHelp(about: Kind | "options" = KINDS[0]): void {
  const topics: Topic[] = [
    ...KINDS.map((each) => {
      const { title, shortTitle, familyTitle } = GAMES[each];
      return { title: title === familyTitle ? title : shortTitle, text: PAGES[each].help };
    }),
    OPTIONS_TOPIC,
    ...GENERAL_TOPICS,
  ];
  const first = about === "options" ? OPTIONS_TOPIC : topics[KINDS.indexOf(about)];
  let shown = first;
  const tab = (topic: Topic): unknown => {
    const open = (): void => {
      shown = topic;
      dialog.redraw();
    };
    return html`<button type="button" class="tab" aria-pressed=${topic === shown} ?autofocus=${topic === first} @click=${open}>${topic.title}</button>`;
  };
  const dialog = openDialog({
    title: "Help",
    look: "broad help",
    body: () => html`<div class="tabs" role="group" aria-label="Topics">${topics.map(tab)}</div>
      <div class="prose">${shown?.text()}</div>`,
  });
}
