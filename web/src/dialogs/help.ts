/** The Help dialog. Its words are in help-topics.ts. */

import { html } from "lit-html";
import { openDialog } from "../shell/dialog.ts";
import { TOPICS, type Topic } from "./help-topics.ts";

export function openHelp(first: Topic): void {
  let topic = first;
  const tab = ([name, { title }]: [string, { title: string }]): unknown => {
    const open = (): void => {
      topic = name as Topic;
      dialog.redraw();
    };
    return html`<button type="button" class="tab" aria-pressed=${name === topic} ?autofocus=${name === first} @click=${open}>${title}</button>`;
  };
  const dialog = openDialog({
    title: "Help",
    look: "broad help",
    body: () => html`<div class="tabs" role="group" aria-label="Topics">${Object.entries(TOPICS).map(tab)}</div>
      <div class="prose">${TOPICS[topic].text()}</div>`,
  });
}
