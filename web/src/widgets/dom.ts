export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function animate(target: Element | null, frames: Keyframe[], duration: number): void {
  if (!stillness.matches) target?.animate(frames, { duration, easing: "ease-out" });
}

export function download(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
