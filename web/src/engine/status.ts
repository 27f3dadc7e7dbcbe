/** Shows how the engine's start is going: real progress, or the cause of a failure with Retry. */

import { html, nothing, render } from "lit-html";
import { newBuildIsOut } from "../offline/offline.ts";
import { byId } from "../widgets/dom.ts";
import { notify } from "../widgets/notices.ts";
import { startWorker } from "./client.ts";

/** It came with Safari 16.4, the oldest browser that the page is built for. */
const TOO_OLD = !("DecompressionStream" in window);
const UPDATE = "This browser is older than Word Arcade is made for. Please update it.";

let hasBeenReady = false;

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

/** An answer is held up by a download; with no `cause`, it has come. */
export function showWait(cause = ""): void {
  const notice = html`<p class="notice loading" role="status">${cause} Play goes on by itself.</p>`;
  render(cause ? notice : nothing, byId("engine-status"));
}

export function showReady(): void {
  if (TOO_OLD && !hasBeenReady) notify(UPDATE, { stays: true });
  hasBeenReady = true;
  show("ready", nothing);
}

/** A new build takes this one's files off the site, and then only a new page can start. */
async function reloadIfOutdated(): Promise<void> {
  if (await newBuildIsOut()) location.reload();
}

export function showFailure(cause: string): void {
  const retry = (): void => {
    showProgress(0);
    startWorker();
    void reloadIfOutdated();
  };
  show(
    "failed",
    html`<div class="notice failure" role="alert" data-testid="engine-failure">
      <p><strong>Word Arcade can't start.</strong> ${TOO_OLD ? UPDATE : cause}</p>
      <button type="button" class="button primary" @click=${retry}>Retry</button>
    </div>`,
  );
  // Unasked only once, and only while there is nothing to lose.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!hasBeenReady && arrival?.type !== "reload") void reloadIfOutdated();
}
