/** Plays a finished game back, frame by frame from the engine. */

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { gauge } from "../boards/controls.ts";
import { ask } from "../engine/client.ts";
import { PAGES } from "../games/index.ts";
import type { ReplayView } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { drawPage, enterScreen, loadScreen } from "../navigation/screen.ts";
import { fieldOf } from "../widgets/dom.ts";
import { gameName } from "../widgets/format.ts";
import { type IconName, icon } from "../widgets/icons.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];

function scene({ view, score }: ReplayView): TemplateResult {
  const page = PAGES[view.kind];
  const shown = page.replay(view);
  return html`<dl class="gauges">${gauge("Score", "score", score)}${shown.gauge}</dl>
    <div class="tray ${view.kind} ${page.look?.(view)}" inert>${shown.scene}</div>`;
}

export function showReplay(ref: string): Promise<void> {
  const visit = enterScreen("page", "Replay");
  let playing = false;
  let dragging = false;
  let speed = 2;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;
  let shortcuts: Record<string, () => unknown> = {};
  document.addEventListener("keydown", function steer(event) {
    if (!visit.current) return document.removeEventListener("keydown", steer);
    const shortcut = shortcuts[event.key];
    // A focused control keeps the keys that it has a use for.
    const keepers = event.key === " " ? "dialog, button, select" : "dialog, input, select";
    if (!shortcut || event.altKey || event.metaKey || (event.target as Element).closest(keepers))
      return;
    event.preventDefault();
    if (!event.repeat || event.key !== " ") shortcut();
  });

  const seek = async (frame: number, play: boolean): Promise<void> => {
    clearTimeout(timer);
    if (!visit.current) return;
    playing = play;
    const request = ++latest;
    const shown = await ask("replay", { ref, frame });
    if (!visit.current || request !== latest) return;
    playing &&= shown.frame < shown.last;
    if (playing && !dragging)
      timer = setTimeout(() => seek(shown.frame + 1, !document.hidden), shown.hold / speed);
    draw(shown);
  };

  const draw = (shown: ReplayView): void => {
    const { view, number, frame, last, caption, sender } = shown;
    const toggled = frame === last ? 0 : frame;
    shortcuts = {
      " ": () => seek(toggled, !playing),
      ArrowLeft: () => seek(shown.back, false),
      ArrowRight: () => seek(shown.forward, false),
    };
    const button = (symbol: IconName, label: string, to: number, play = false): TemplateResult =>
      html`<button type="button" class="button ${symbol.startsWith("step") ? "" : "primary"}" aria-label=${label} @click=${() => seek(to, play)}>${icon(symbol)}</button>`;
    const scrub = (event: Event): void => {
      if (event.type !== "input") dragging = event.type === "pointerdown";
      if (event.type === "pointerdown") clearTimeout(timer);
      else void seek(fieldOf(event).valueAsNumber, playing);
    };
    const setSpeed = (event: Event): void => {
      speed = Number(fieldOf(event).value);
    };
    drawPage(
      "Replay",
      html`${sender?.name ? html`<bdi>${sender.name}</bdi> · ` : ""}${gameName({ kind: view.kind, number, daily: shown.daily, listName: shown.listName })}`,
      html`${scene(shown)}
        <div class="card transport">
          <p class="caption" aria-live=${playing ? "off" : "polite"} data-testid="caption">${caption}</p>
          <input
            type="range"
            aria-label="Position"
            aria-valuetext="${caption}. Score ${shown.score}."
            max=${last}
            .value=${live(String(frame))}
            @input=${scrub}
            @pointerdown=${scrub}
            @pointerup=${scrub}
            @pointercancel=${scrub}
          />
          ${button("step-back", "Previous move", shown.back)}
          ${button(playing ? "pause" : "play", playing ? "Pause" : "Play", toggled, !playing)}
          ${button("step-forward", "Next move", shown.forward)}
          <select aria-label="Speed" @change=${setSpeed}>
            ${SPEEDS.map((value) => html`<option value=${value} ?selected=${value === speed}>${value}×</option>`)}
          </select>
          ${shown.listName && !sender ? nothing : html`<a class="button quiet" href=${sender ? address.board(sender.board) : address.review(ref)}>${sender ? "Scoreboard" : "Review"}</a>`}
        </div>`,
      "replay",
    );
  };
  return loadScreen(visit, () => seek(0, false));
}
