/** Questions between a tab and the service worker. Each is answered on its own port. */

export interface Questions {
  /** To the active worker: fetch what the cache lacks. Answers with its files, or null. */
  fill: string[] | null;
  /** To the active worker, from a tab that runs its build: drop what no tab needs. */
  tidy: null;
  /** To a waiting worker: take over, if every tab can reload. Answers whether it did. */
  "take-over": boolean;
  /** To a tab. */
  "between-games": boolean;
}

interface Recipient {
  postMessage(message: unknown, transfer: Transferable[]): void;
}

export function ask<Q extends keyof Questions>(to: Recipient, question: Q): Promise<Questions[Q]> {
  const { port1, port2 } = new MessageChannel();
  to.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
