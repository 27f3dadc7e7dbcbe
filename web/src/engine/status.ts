/** Shows how the engine's start is going: real progress, or the cause of a failure with Retry. */

import { html, nothing, render } from "lit-html";
import { byId } from "../widgets/dom.ts";
import { startWorker } from "./client.ts";

function show(state: "loading" | "ready" | "failed", content: unknown): void {
  document.documentElement.dataset.engine = state;
  render(content, byId("engine-status"));
}

export function showProgress(fraction: number): void {
  show(
    "loading",
    html`<label class="notice loading">
      Fetching the games <progress value=${fraction}></progress>
    </label>`,
  );
}

export function showReady(): void {
  show("ready", nothing);
}

export function showFailure(cause: string): void {
  const retry = (): void => {
    showProgress(0);
    startWorker();
  };
  show(
    "failed",
    html`<div class="notice failure" role="alert" data-testid="engine-failure">
      <p><strong>Word Arcade can't start.</strong> ${cause}</p>
      <button type="button" class="button primary" @click=${retry}>Retry</button>
    </div>`,
  );
}
