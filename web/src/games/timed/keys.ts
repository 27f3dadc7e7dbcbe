/** Timed WordStorm's keys. */

import { type Keymap, keyNamer, SHARED_KEYS } from "../../boards/keymap.ts";

export const KEYS: Keymap = { ...SHARED_KEYS, Tab: "skip" };

export const keyFor = keyNamer(KEYS);
