/** Tells whether the page's styles arrived in full. They come before its script, which waits for them. */

// An extension or a host may add a stylesheet of its own.
const OURS = 'link[rel=stylesheet][href*="assets/style-"]';

/** Reads their last rule, since Firefox computes no styles in a hidden frame. */
export function stylesAreWhole(): boolean {
  try {
    const rules = document.querySelector<HTMLLinkElement>(OURS)?.sheet?.cssRules;
    return !!rules?.[rules.length - 1]?.cssText.startsWith("#end-of-styles");
  } catch {
    // Chromium forbids reading a sheet that failed to load.
    return false;
  }
}
