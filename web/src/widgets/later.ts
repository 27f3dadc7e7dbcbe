/** Puts work off to the next task, so that it does not hold up what this one has drawn. */

const waiting: Array<() => unknown> = [];
// A timer would be slowed down in a background tab.
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

export function later(work: () => unknown): void {
  waiting.push(work);
  channel.port2.postMessage(null);
}
