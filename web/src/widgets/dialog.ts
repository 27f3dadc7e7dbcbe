/** Modal dialogs. */

import { html, render, type TemplateResult } from "lit-html";
import { icon } from "./icons.ts";

export type Dialog = { element: HTMLDialogElement; close(): void; redraw(): void };
type Content = {
  title: string;
  look?: string;
  body(dialog: Dialog): unknown;
  closed?(): void;
  /** After `closed`, when the player used Esc or the cross. */
  dismissed?(): void;
};

const open = new Set<Dialog>();

let watcher = { opening(): void {}, closed(): void {} };

export function watchDialogs(listeners: typeof watcher): void {
  watcher = listeners;
}

export const dialogIsOpen = (): boolean => open.size > 0;

export function closeDialogs(): void {
  for (const dialog of open) dialog.close();
}

export function openDialog({ title, look = "", body, closed, dismissed }: Content): Dialog {
  watcher.opening();
  const element = document.createElement("dialog");
  const dismiss = (): void => {
    dialog.close();
    dismissed?.();
  };
  const dialog: Dialog = {
    element,
    // Done at once, not on the close event, so that the very next key reaches the game.
    close() {
      if (!open.delete(dialog)) return;
      element.close();
      element.remove();
      closed?.();
      watcher.closed();
    },
    redraw() {
      const content = html`<div class="dialog-head">
          <h2>${title}</h2>
          <button type="button" class="button quiet" aria-label="Close" @click=${dismiss}>
            ${icon("close")}
          </button>
        </div>
        <div class="dialog-body" tabindex="-1">${body(dialog)}</div>`;
      render(content, element);
    },
  };
  element.className = look;
  element.setAttribute("aria-label", title);
  element.addEventListener("cancel", (event) => {
    // A file chooser's own cancel event bubbles up to here.
    if (event.target === element) dismiss();
  });
  element.addEventListener("close", dialog.close);
  open.add(dialog);
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  // Focusing a button at its foot would otherwise open a long dialog scrolled to the end.
  element.scrollTop = 0;
  return dialog;
}

type Choice<Answer> = [answer: Answer, label: string, look?: string];

/** Resolves to the chosen answer, or null if the dialog is dismissed. The first has the focus. */
export function askPlayer<Answer extends string>(
  title: string,
  question: string,
  choices: Array<Choice<Answer>>,
): Promise<Answer | null> {
  return new Promise((resolve) => {
    const button = (dialog: Dialog, [answer, label, look]: Choice<Answer>): TemplateResult => {
      const choose = (): void => {
        resolve(answer);
        dialog.close();
      };
      const first = answer === choices[0]?.[0];
      return html`<button type="button" class="button ${look ?? ""}" ?autofocus=${first} @click=${choose}>
        ${label}
      </button>`;
    };
    openDialog({
      title,
      closed: () => resolve(null),
      body: (dialog) => html`<p>${question}</p>
        <div class="actions">${choices.map((choice) => button(dialog, choice))}</div>`,
    });
  });
}

/** Asks before something that can't be undone. The button that declines has the focus. */
export async function confirmed(
  title: string,
  question: string,
  yes: string,
  no = "Cancel",
): Promise<boolean> {
  const answer = await askPlayer(title, question, [
    ["no", no],
    ["yes", yes, "primary"],
  ]);
  return answer === "yes";
}
