/** Addresses that a chat app or a mail program has changed on the way. The engine mends them. */

import { ask } from "../engine/client.ts";
import { enterScreen, unlessOvertaken } from "./screen.ts";

const AS_WE_WRITE_IT = /^#\/([a-z][\w./:-]*[A-Za-z\d](\?[a-zA-Z]+=\d(&[a-zA-Z]+=\d)*)?)?$/;

export const looksMangled = (hash: string): boolean =>
  /[/%]/.test(hash) && !AS_WE_WRITE_IT.test(hash);

/** Resolves to false if the player has meanwhile gone elsewhere. */
export async function mendAddress(): Promise<boolean> {
  enterScreen("page", "");
  const mended = await unlessOvertaken(ask("mend_address", { address: location.hash }));
  if (mended) history.replaceState(history.state, "", mended);
  return mended !== null;
}
