/** The last thing drawn on a screen, kept so that the next visit can paint before Python is up. */

import { SCRIPT_URL } from "../build.ts";
import { note, recall } from "./storage.ts";

type Slot = "home" | "board";

/** The bundle's name changes with its content, and so may the shape of a view. */
const BUILD = SCRIPT_URL.slice(SCRIPT_URL.lastIndexOf("/"));

export function keepView(slot: Slot, about: string, view: unknown): void {
  note(`view:${slot}`, view ? JSON.stringify([BUILD, about, view]) : null);
}

/** Returns whether there was a view to paint. */
export function paintLastView<View>(
  slot: Slot,
  about: string,
  paint: (view: View) => void,
): boolean {
  try {
    const [build, keptAbout, view] = JSON.parse(recall(`view:${slot}`) ?? "[]");
    if (build !== BUILD || keptAbout !== about) return false;
    paint(view);
    return true;
  } catch {
    keepView(slot, about, null);
    return false;
  }
}
