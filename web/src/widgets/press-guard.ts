/**
 * Keeps the second half of a double tap from acting on something that it was not meant for.
 *
 * For a moment after each press, the guard watches the spot. If another control, or another
 * meaning, turns up there, a small clear shield covers it. A control marked `data-once` is covered
 * at once. The rest of the page, and a key that stays as it was, take presses as usual.
 */

/** Milliseconds. */
const DOUBLE_TAP = 350;
const CONTROLS = "[data-action], a, button, input, label, select, summary, textarea";
const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

type Point = { x: number; y: number };

const shield = Object.assign(document.createElement("div"), { id: "shield", popover: "manual" });
for (const type of ["touchstart", "mousedown", "contextmenu"]) {
  shield.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

// An animation of nothing. Unlike a timer, it can't run out ahead of a press that a busy page has
// yet to read, and it goes on when a test stops the page's clock.
const countdown = new Animation(new KeyframeEffect(null, null, DOUBLE_TAP));
let watcher: MutationObserver | undefined;

function standDown(): void {
  watcher?.disconnect();
  shield.remove();
}
countdown.onfinish = standDown;

const controlAt = ({ x, y }: Point): HTMLElement | null =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>(CONTROLS) ?? null;

/** A row is drawn again in place when its list changes, so its text is part of the meaning. */
function meaningOf(control: HTMLElement | null): unknown[] {
  if (!control) return [null];
  const { action, value } = control.dataset;
  return action
    ? [action, value]
    : [control, control.ariaLabel, (control.closest("li, tr") ?? control).textContent];
}

function cover({ x, y }: Point): void {
  // Outside the topmost dialog everything is inert, and the shield would be too.
  const host = Array.from(document.querySelectorAll("dialog[open]")).at(-1) ?? document.body;
  if (shield.parentNode === host) return;
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  host.append(shield);
  shield.showPopover?.(); // Safari 16 has no popovers; there, the shield's own styles place it.
}

/** Call as a press acts, and before it has changed the page. */
export function guardPress({ target, x, y }: MouseEvent, once = false): void {
  if (target === shield) return;
  standDown();
  countdown.currentTime = 0;
  countdown.play();
  const spot = { x, y };
  const pressed = controlAt(spot);
  const meant = meaningOf(pressed);
  const box = pressed?.getBoundingClientRect();
  // A pressed tile shrinks a little, which can leave its edge bare.
  const middle = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : spot;
  const differsAt = (point: Point): boolean =>
    meaningOf(controlAt(point)).some((part, at) => part !== meant[at]);
  let covered = once || pressed?.dataset.once !== undefined;
  if (covered) cover(spot);
  watcher = new MutationObserver(() => {
    covered ||= differsAt(spot) && differsAt(middle);
    if (covered) cover(spot);
  });
  watcher.observe(document.body, ANY_CHANGE);
}
