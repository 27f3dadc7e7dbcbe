/** Turns clicks, right-clicks and touches on the game's `data-action` elements into actions. */

import type { Action } from "../generated/views.ts";
import { guardPress } from "../widgets/press-guard.ts";
import { press } from "./foresight.ts";
import { focusBoard } from "./screen.ts";

/** The click that follows a press comes within this many milliseconds of its release. */
const CLICK_LAG = 400;

let pressActed = false;
let releasedAt = 0;
let pointerType = "";

const within = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Element).closest?.<HTMLElement>(`.game ${selector}`) ?? null;

const send = ({ dataset }: HTMLElement): void =>
  void press(dataset.action as Action, dataset.value);

/** Keys act on the press: when two thumbs overlap, browsers send no click for either. */
function onPress(event: PointerEvent): void {
  pointerType = event.pointerType;
  const target = within(event, "[data-instant]");
  // On a Mac, Ctrl+click is a right-click.
  pressActed = target !== null && event.button === 0 && !event.ctrlKey;
  releasedAt = Number.POSITIVE_INFINITY;
  // A finger on an empty box is a near miss.
  if (target && pressActed && (target.dataset.instant !== "mouse" || pointerType === "mouse")) {
    send(target);
    guardPress(event);
  }
}

function onClick(event: MouseEvent): void {
  if (pressActed && event.detail > 0 && event.timeStamp - releasedAt < CLICK_LAG) {
    // The board may have changed under the finger, and this click must not land on what is new.
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const target = within(event, "[data-action]");
  if (target) send(target);
  // A key that works a button makes a click too, but at no spot.
  if (event.detail > 0) guardPress(event);
}

function onRightClick(event: MouseEvent): void {
  if (!within(event, ":is(.board, .keyboard)") || within(event, ".answers")) return;
  event.preventDefault();
  const target = within(event, "[data-secondary]");
  // A long press raises this too, after the touch has already typed the tile.
  if (target && pointerType !== "touch") {
    const { secondary, index, value } = target.dataset;
    void press(secondary as Action, index ?? value);
    guardPress(event, true);
  }
}

/** No click takes the focus off the board, so the next Enter or Space is the game's. */
function keepFocus(event: MouseEvent): void {
  const inResult = within(event, ".result") && !within(event, "button");
  if (inResult || !(event.target as Element).closest?.(".game")) return;
  event.preventDefault();
  focusBoard();
}

export function listenToPointer(): void {
  document.addEventListener("pointerdown", onPress);
  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, (event) => {
      releasedAt = event.timeStamp;
    });
  }
  document.addEventListener("mousedown", keepFocus);
  document.addEventListener("click", onClick, true);
  document.addEventListener("contextmenu", onRightClick);
}
