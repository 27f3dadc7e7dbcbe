/** Backup, restore, export, making room and reset. */

import { html, nothing, type TemplateResult } from "lit-html";
import { ask, Refusal } from "../engine/client.ts";
import { readOptions } from "../engine/options.ts";
import { today } from "../engine/stamp.ts";
import { BACKUP_LIMIT, RECENT_REPLAYS, type StoredCounts } from "../generated/views.ts";
import { address } from "../navigation/addresses.ts";
import { refreshScreen, screenIs, unlessOvertaken } from "../navigation/screen.ts";
import { commitOrDrop, whenJournaled } from "../storage/entries.ts";
import { markReset } from "../storage/journal.ts";
import { fullness, type Writes } from "../storage/storage.ts";
import { confirmed, openDialog } from "../widgets/dialog.ts";
import { download, fieldOf } from "../widgets/dom.ts";
import { count, percent, whole } from "../widgets/format.ts";
import { dismissNotice, notify } from "../widgets/notices.ts";
import { askToKeep, nothingToAsk, RISK } from "./persistence.ts";

const WORTH_NAMING = 0.1;

const NO_ROOM =
  "There isn't room here for that backup's results, so nothing was changed. Clear old replays, or restore it in another browser.";
const BLOCKED = "This browser is blocking storage, so nothing was restored.";

/** Does something to the data, and resolves to what the player should be told. */
type Task = () => Promise<string>;

const backUp: Task = async () => {
  download(`word-arcade-backup-${today()}.json`, await ask("backup", {}), "application/json");
  return "Your backup is downloading.";
};

export const backUpButton = (): TemplateResult =>
  html`<button type="button" class="button" @click=${backUp}>Back up</button>`;

const exportHistory: Task = async () => {
  download(`word-arcade-history-${today()}.csv`, await ask("spreadsheet", {}), "text/csv");
  return "Your history is downloading.";
};

async function restore(file: File): Promise<string> {
  const text = file.size > BACKUP_LIMIT ? "" : await file.text();
  let room: number | null = null;
  const store = (writes: Writes): Refusal | undefined => {
    const failure = commitOrDrop(writes);
    if (failure?.cause === "blocked") return new Refusal(BLOCKED);
    room = failure?.room ?? null;
    return failure && new Refusal(NO_ROOM);
  };
  // The engine takes up the backup's settings before storage has had its say, so they are reread.
  const merge = (): Promise<string> =>
    ask("restore", { text, size: file.size, room }, { store }).finally(readOptions);
  const report = await merge().catch((error) => (room === null ? Promise.reject(error) : merge()));
  await whenJournaled();
  return report;
}

async function clearReplays(clearable: number): Promise<string> {
  const question = `This clears the replay and review of ${count(clearable, "game")}, and keeps every result. Your latest ${RECENT_REPLAYS} games and your bests stay whole. A backup made now can bring the replays back.`;
  if (!(await confirmed("Clear old replays?", question, "Clear replays"))) return "";
  await ask("clear_replays", {});
  dismissNotice("filling");
  return `Cleared ${count(clearable, "replay")}.`;
}

const reset: Task = async () => {
  const question = "This erases every Word Arcade game, statistic and setting in this browser.";
  if (!(await confirmed("Erase everything?", question, "Erase everything"))) return "";
  await ask("reset", {});
  markReset();
  await whenJournaled();
  dismissNotice("filling");
  const done = "Everything was erased.";
  if (!screenIs("home")) {
    // Going home closes this dialog.
    location.hash = address.home;
    notify(done);
  }
  return done;
};

function summary({ games, saves, damaged }: StoredCounts): TemplateResult {
  const { used, byOthers } = fullness();
  return html`<p data-testid="holdings">
      This browser holds ${count(games, "finished game")} and ${whole(saves)} unfinished.
      ${damaged ? `It has set aside ${count(damaged, "damaged item")}.` : nothing}
      Nothing leaves it unless you send it.
    </p>
    <label class="usage">Storage ${percent(used)} full <progress value=${used}></progress></label>
    ${byOthers >= WORTH_NAMING ? html`<p class="aside">Other sites at ${location.host} share this storage, and use ${percent(byOthers)} of it.</p>` : nothing}`;
}

export async function openData(): Promise<void> {
  const look = (): Promise<[StoredCounts, boolean]> =>
    Promise.all([ask("stored_counts", {}), nothingToAsk()]);
  const first = await unlessOvertaken(look());
  if (!first) return;
  let [counts, kept] = first;
  let outcome = { text: "", failed: false };
  const run = async (task: Task): Promise<void> => {
    try {
      outcome = { text: await task(), failed: false };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = { text: error.message, failed: true };
    }
    [counts, kept] = await look();
    dialog.redraw();
    await refreshScreen();
  };
  const line = (label: string, about: string, click: () => unknown, off = false): TemplateResult =>
    html`<li>
      <button type="button" class="button" ?disabled=${off} @click=${click}>${label}</button>
      <span class="aside">${about}</span>
    </li>`;
  const picked = (event: Event): void => {
    const [file] = fieldOf(event).files ?? [];
    // Emptied, so that picking the same file again is noticed.
    fieldOf(event).value = "";
    if (!file) return;
    outcome = { text: "Restoring…", failed: false };
    dialog.redraw();
    void run(() => restore(file));
  };
  const pickFile = (): void => dialog.element.querySelector("input")?.click();
  const dialog = openDialog({
    title: "Your data",
    body: () => html`${summary(counts)}
      <p role="status" class=${outcome.failed ? "problem" : "success"} data-testid="data-outcome">${outcome.text}</p>
      <ul class="tasks">
        ${line("Back up", "Saves everything to a file.", () => run(backUp))}
        ${line("Restore", "Merges a backup with what is here.", pickFile)}
        ${line("Export CSV", "Your history, for a spreadsheet.", () => run(exportHistory))}
        ${line("Clear old replays", counts.clearable ? "Makes room, and keeps the results." : `None yet: your latest ${RECENT_REPLAYS} games and your bests keep theirs.`, () => run(() => clearReplays(counts.clearable)), !counts.clearable)}
        ${kept ? nothing : line("Keep my games", RISK, () => run(askToKeep))}
        ${line("Reset", "Erases everything, after asking.", () => run(reset))}
      </ul>
      <input type="file" accept=".json,application/json" hidden @change=${picked} />`,
  });
}
