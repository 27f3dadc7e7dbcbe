/** Messages that float over the page, and the ones that only a screen reader hears. */

import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { byId } from "./dom.ts";
import { icon } from "./icons.ts";

type Details = {
  id?: string;
  stays?: boolean;
  /** Whether it outlasts the screen that showed it. */
  follows?: boolean;
  action?: { label: string; run(): void };
};

const SHOWN_FOR = 6000;
const notices = new Map<string, Details & { text: string; frame: unknown }>();

/** Stands still during a task, so it tells what has just been said from what has been seen. */
const currentFrame = (): unknown => document.timeline.currentTime;

function draw(): void {
  const items = repeat(
    notices,
    ([id]) => id,
    ([id, { text, action, stays }]) => html`<div class="notice ${stays ? "" : "passing"}">
      <p>${text}</p>
      ${action ? html`<button type="button" class="button" @click=${action.run}>${action.label}</button>` : nothing}
      <button type="button" class="button quiet" aria-label="Dismiss" @click=${() => dismissByHand(id)}>
        ${icon("close")}
      </button>
    </div>`,
  );
  render(items, byId("notices"));
}

export function notify(text: string, details: Details = {}): void {
  const id = details.id ?? text;
  notices.set(id, { text, frame: currentFrame(), ...details });
  if (!details.stays) setTimeout(dismissNotice, SHOWN_FOR, id);
  draw();
}

export function dismissNotice(id: string): void {
  if (notices.delete(id)) draw();
}

export function leaveNoticesBehind(): void {
  announce("");
  for (const [id, { follows, frame }] of notices) {
    if (!follows && frame !== currentFrame()) dismissNotice(id);
  }
}

function dismissByHand(id: string): void {
  dismissNotice(id);
  document.querySelector<HTMLElement>(".game .board")?.focus({ preventScroll: true });
}

/** A new node each time, so that the same words twice are heard twice. */
export function announce(text: string): void {
  byId("announcer").replaceChildren(text);
}
