/** A place to paste a link, for the installed app, which has no address bar. */

import { html } from "lit-html";
import { ask, Refusal } from "../engine/client.ts";
import { openDialog } from "../widgets/dialog.ts";

export function openPaste(): void {
  let problem = "";
  const open = async (text: string): Promise<void> => {
    try {
      const address = await ask("pasted_address", { text });
      if (!dialog.element.open) return;
      dialog.close();
      location.hash = address;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
      dialog.redraw();
    }
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void open(String(new FormData(event.target as HTMLFormElement).get("link")));
  };
  const pasted = ({ inputType, target }: InputEvent): void => {
    if (inputType === "insertFromPaste") void open((target as HTMLTextAreaElement).value);
  };
  const entered = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    (event.target as HTMLTextAreaElement).form?.requestSubmit();
  };
  const dialog = openDialog({
    title: "Open a link",
    look: "slim",
    body: () => html`<form @submit=${submit}>
      <label class="field">
        Paste a link, or the whole message that holds it
        <textarea
          name="link"
          rows="3"
          autocapitalize="off"
          spellcheck="false"
          autofocus
          aria-invalid=${problem !== ""}
          aria-describedby="link-problem"
          enterkeyhint="go"
          @input=${pasted}
          @keydown=${entered}
        ></textarea>
      </label>
      <p id="link-problem" class="problem" role="alert">${problem}</p>
      <div class="actions"><button class="button primary">Open</button></div>
    </form>`,
  });
}
