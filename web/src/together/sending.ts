/** The dialogs that send an event out, and a result back. */

import { html } from "lit-html";
import { absolute, openLinkWithCode, openSharing } from "../dialogs/share.ts";
import { options } from "../engine/options.ts";
import type { EventPage } from "../generated/views.ts";
import { download } from "../widgets/dom.ts";
import { count } from "../widgets/format.ts";

/** Keeps a name's own script, and drops what a file system would refuse. */
export const fileName = (words: string, extension: string): string =>
  `${words.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "")}.${extension}`;

export function openInvitation(link: string): void {
  const lead = html`<p>Send this link to the players, or let them scan it. Each will send you a result.</p>`;
  openLinkWithCode("Invite players", lead, link);
}

export function openResult({ title, games, result }: EventPage): void {
  const played = games.filter(({ state }) => state === "done").length;
  const text = `${options.name}: ${title}, ${played} of ${count(games.length, "game")}\n${absolute(result)}`;
  const save = (): void =>
    download(fileName(`${title} result ${options.name}`, "txt"), `${text}\n`, "text/plain");
  const lead = html`<p>Send this to whoever invited you. It isn't sent until you do.</p>
    <p><button type="button" class="button" @click=${save}>Save as a file</button></p>`;
  openSharing("Send your result", lead, () => text);
}
