/** The time, date and chance that the engine can't read for itself. */

import type { Stamp } from "../generated/views.ts";

let uncounted = 0;

export const pageTime = (): number => Math.floor(performance.now()) - uncounted;

/** The time since then was spent waiting for a download, and no game's clock should count it. */
export function windBackTo(time: number): void {
  uncounted += pageTime() - time;
}

/** The player's own calendar date. */
export function today(): string {
  return dayOf(new Date());
}

export function dayOf(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function stamp(): Stamp {
  const digits = crypto.getRandomValues(new Uint32Array(8));
  const id = Array.from(digits, (digit) => (digit % 36).toString(36)).join("");
  return {
    id,
    epoch: Date.now(),
    today: today(),
    chance: Math.random(),
    shown: history.state?.ref ?? "",
  };
}
