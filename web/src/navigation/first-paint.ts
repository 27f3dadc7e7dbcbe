/** Lets the first screen appear before work that would compete with it for the processor. */

/** Milliseconds. A hidden tab never paints. */
const LONGEST_WAIT = 100;

export function firstPaint(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT);
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length) resolve();
    }).observe({ type: "paint", buffered: true });
  });
}
