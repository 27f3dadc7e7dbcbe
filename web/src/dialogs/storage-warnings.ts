/** Tells the player when storage is failing or filling, and asks the browser to keep it. */

import { fullness, holdsUnsaved, watchTrouble } from "../storage/storage.ts";
import { percent } from "../widgets/format.ts";
import { dismissNotice, notify } from "../widgets/notices.ts";
import { openData } from "./data.ts";

const FILLING = 0.8;
const TROUBLE = {
  blocked: "Nothing is being saved: this browser is blocking storage. You can play on.",
  full: "Storage is full, so nothing new is being saved.",
};
const action = { label: "Your data", run: openData };
let askedToPersist = false;

const askFirst = (event: Event): void => event.preventDefault();

export function watchStorage(): void {
  watchTrouble((trouble) => {
    dismissNotice("filling");
    // Making room would save what is being held, so closing the tab first is worth a question.
    if (trouble === "full") addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
    if (trouble) notify(TROUBLE[trouble], { id: "storage", stays: true, action });
    else dismissNotice("storage");
  });
}

export function checkStorageAfterGame(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  const { used } = fullness();
  if (used >= FILLING && !holdsUnsaved()) {
    const text = `Storage is ${percent(used)} full. Back up, then clear old replays to make room.`;
    notify(text, { id: "filling", stays: true, action });
  }
}
