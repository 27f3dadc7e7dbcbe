/** QR codes. The library is a file of its own, fetched when the first code is drawn. */

import libraryAddress from "lean-qr?url";
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";

/** Characters. A longer text needs a code too fine for a phone to read from a screen. */
const LONGEST = 1700;
/** The blank border that scanners need, in modules. */
const MARGIN = 4;

const aside = (text: string): TemplateResult => html`<p class="aside">${text}</p>`;

async function draw(text: string): Promise<TemplateResult> {
  const { generate }: typeof import("lean-qr") = await import(/* @vite-ignore */ libraryAddress);
  const code = generate(text);
  let path = "";
  for (let y = 0; y < code.size; y += 1) {
    for (let x = 0; x < code.size; x += 1) {
      if (code.get(x, y)) path += `M${x + MARGIN} ${y + MARGIN}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * MARGIN;
  return html`<svg class="qr" role="img" aria-label="QR code of the link" viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges">
    <rect width=${side} height=${side} fill="#fff" /><path d=${path} fill="#000" />
  </svg>`;
}

/** The code of a whole address, or a sentence that says why there is none. */
export function qrCode(text: string): unknown {
  if (text.length > LONGEST) return aside("This link is too long for a QR code.");
  const failed = (): TemplateResult =>
    aside("The QR code couldn't be loaded. The link still works.");
  return guard([text], () => until(draw(text).catch(failed), html`<div class="qr"></div>`));
}
