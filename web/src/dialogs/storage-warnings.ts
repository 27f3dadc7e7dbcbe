/** Tells the player when storage is failing or filling. */

import { html, nothing } from "lit-html";
import { holdsUnsaved, trouble, watchTrouble } from "../storage/entries.ts";
import { fullness } from "../storage/storage.ts";
import { percent } from "../widgets/format.ts";
import { dismissNotice, notify } from "../widgets/notices.ts";
import { backUpButton, openData } from "./data.ts";
import { askOnceToKeep } from "./persistence.ts";

const FILLING = 0.8;
const TROUBLE = {
  full: "Storage is full. New games are kept in a reserve until you make room.",
  unsaved: "Storage is full, so nothing new is being saved.",
  blocked: "Nothing is being saved: this browser is blocking storage. You can play on.",
};
const action = { label: "Your data", run: openData };

export function watchStorage(redraw: () => void): void {
  watchTrouble((now) => {
    dismissNotice("filling");
    if (now) notify(TROUBLE[now], { id: "storage", stays: true, follows: true, action });
    else dismissNotice("storage");
    redraw();
  });
  // Making room would save what is being held, so closing the tab first is worth a question.
  addEventListener("beforeunload", (event) => {
    if (trouble === "unsaved" && holdsUnsaved()) event.preventDefault();
  });
}

/** Whether a game will go with this tab. While storage is merely full, the journal is taking it. */
export const isNotStored = (ref: string): boolean => trouble !== "full" && holdsUnsaved(ref);

export function notStoredWarning(ref: string): unknown {
  if (!isNotStored(ref)) return nothing;
  const cause = trouble === "blocked" ? "this browser is blocking storage" : "storage is full";
  return html`<div class="not-stored" role="alert" data-testid="not-stored">
    <p>This game was not saved: ${cause}. Back up before you close the tab, and you can restore it later.</p>
    ${backUpButton()}
  </div>`;
}

export function checkStorageAfterGame(): void {
  if (trouble) return;
  void askOnceToKeep();
  const { used } = fullness();
  if (used >= FILLING) {
    const text = `Storage is ${percent(used)} full. Back up, then clear old replays to make room.`;
    notify(text, { id: "filling", stays: true, follows: true, action });
  }
}
