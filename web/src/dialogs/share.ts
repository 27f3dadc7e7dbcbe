/** Sharing a result, a day, a challenge or a link. The text is always there to select by hand. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../engine/client.ts";
import { choose, options } from "../engine/options.ts";
import type { Share } from "../generated/views.ts";
import { unlessOvertaken } from "../navigation/screen.ts";
import { type Dialog, openDialog } from "../widgets/dialog.ts";
import { qrCode } from "../widgets/qr.ts";
import { nameField } from "./fields.ts";

const BY_HAND = "The text is selected, so you can copy it yourself.";

export const absolute = (link: string): string => location.origin + location.pathname + link;

export function openSharing(title: string, lead: unknown, text: () => string): Dialog {
  let status = "";
  /** What `status` speaks of: a new name makes a new link, which has not been copied. */
  let sent = "";
  const attempt = async (
    send: () => Promise<void>,
    done: string,
    failed: string,
  ): Promise<void> => {
    sent = text();
    try {
      await send();
      status = done;
    } catch {
      dialog.element.querySelector("textarea")?.select();
      status = `${failed} ${BY_HAND}`;
    }
    dialog.redraw();
  };
  const copy = (): Promise<void> =>
    attempt(
      () => navigator.clipboard.writeText(text()),
      "Copied.",
      "The browser wouldn't copy it.",
    );
  const share = (): Promise<void> =>
    attempt(() => navigator.share({ text: text() }), "Shared.", "It wasn't shared.");
  const ways = [{ label: "Copy", send: copy }];
  if (navigator.share !== undefined) {
    // On a phone, the system's list of apps is the shorter way to a chat.
    ways.splice(matchMedia("(pointer: coarse)").matches ? 0 : 1, 0, {
      label: "Share",
      send: share,
    });
  }
  const body = (): TemplateResult => html`${lead}
    <textarea readonly rows=${text().includes("\n") ? 7 : 3} aria-label="Text to share" .value=${text()}></textarea>
    <p role="status" class="aside">${sent === text() ? status : ""}</p>
    <div class="actions footer">
      ${ways.map(({ label, send }, at) => html`<button type="button" class="button ${at ? "" : "primary"}" ?autofocus=${!at} @click=${send}>${label}</button>`)}
    </div>`;
  const dialog = openDialog({ title, body });
  return dialog;
}

const withLink = ({ text, link }: Share): string => `${text}\n${absolute(link)}`;

export function openShare(shared: Share): void {
  openSharing("Share your result", nothing, () => withLink(shared));
}

export async function openDayShare(day: string): Promise<void> {
  const shared = await unlessOvertaken(ask("share_day", { day }));
  if (shared) openSharing("Share your day", nothing, () => withLink(shared));
}

export function openLinkWithCode(title: string, lead: unknown, link: string): void {
  openSharing(title, html`${lead}${qrCode(absolute(link))}`, () => absolute(link));
}

export function openGameLink(link: string): void {
  const lead = html`<p>Whoever opens this link is dealt the same game, with the same options.</p>`;
  openSharing("Link to this game", lead, () => absolute(link));
}

export const openChallenge = (): Promise<void> =>
  sendGame(
    "Challenge a friend",
    "Your friend plays this very game against your ghost. Nothing is spoiled.",
  );

export const openListResult = (): Promise<void> =>
  sendGame(
    "Send your result",
    "Send this to whoever gave you the list. It holds all that you typed.",
  );

async function sendGame(title: string, about: string): Promise<void> {
  const first = await unlessOvertaken(ask("share", {}));
  if (!first) return;
  let shared = first;
  const rename = async (name: string): Promise<void> => {
    void choose({ name });
    shared = await ask("share", {});
    dialog.redraw();
  };
  const lead = html`<p>${about}</p>
    ${nameField(options.name, rename)}`;
  const dialog = openSharing(title, lead, () => withLink(shared));
}
