/** Numbers, dates and names as the page words them. */

import { GAMES, type Kind } from "../generated/views.ts";

/** By hand, because the first use of Intl costs tens of milliseconds on the way to first paint. */
export const whole = (value: number): string =>
  String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");

export const count = (amount: number, noun: string): string =>
  `${whole(amount)} ${noun}${amount === 1 ? "" : "s"}`;

const MONTHS =
  "January February March April May June July August September October November December".split(
    " ",
  );

export const monthName = (day: string): string =>
  `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

export const dayName = (day: string): string =>
  `${Number(day.slice(8))} ${monthName(day).slice(0, 3)} ${day.slice(0, 4)}`;

type Edition = { number: number; daily: string; listName?: string | null };

export const edition = (game: Edition): string =>
  game.listName ?? (game.daily ? `Daily, ${dayName(game.daily)}` : `No. ${whole(game.number)}`);

export const gameName = (game: Edition & { kind: Kind }): string =>
  `${GAMES[game.kind].title} · ${edition(game)}`;

export const streakName = (days: number): string => `${days}-day streak`;

export const percent = (share: number): string => `${Math.min(100, Math.round(share * 100))}%`;
