/** Notices when the player's date changes under an open screen. */

import { today } from "../engine/stamp.ts";

export const HOUR = 3_600_000;

export const untilMidnight = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();

export function watchDate(changed: () => void): void {
  let date = today();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = (): void => {
    clearTimeout(timer);
    timer = setTimeout(check, untilMidnight());
    if (date === today()) return;
    date = today();
    changed();
  };
  check();
  // A sleeping device runs no timers, and a flight changes the date without one.
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
}
