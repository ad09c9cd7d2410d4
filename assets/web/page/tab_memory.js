// Keeps a few values over a reload of this tab. A browser may refuse that, and the tab then starts
// afresh.

// Several sites may share an origin.
const PREFIX = `pushout ${location.pathname} `;

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

/**
 * @template {keyof TabMemory} Key
 * @param {Key} key
 * @param {TabMemory[Key] | undefined} value
 */
export function remember(key, value) {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/**
 * Takes the value out. There is none when the player has come by an address, and not by a reload.
 * @template {keyof TabMemory} Key
 * @param {Key} key
 * @returns {TabMemory[Key] | undefined}
 */
export function recall(key) {
  try {
    const kept = sessionStorage.getItem(PREFIX + key);
    remember(key, undefined);
    return kept && navigation?.type !== "navigate" ? JSON.parse(kept) : undefined;
  } catch {
    return undefined;
  }
}
