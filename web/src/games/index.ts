/** The registry of games. Each game's folder declares it in a `page.ts`. */

import type { GamePage } from "../boards/contract.ts";
import type { Kind } from "../generated/views.ts";
import { race } from "./race/page.ts";
import { storm } from "./storm/page.ts";
import { timed } from "./timed/page.ts";

export const PAGES: Record<Kind, GamePage> = { race, storm, timed };
