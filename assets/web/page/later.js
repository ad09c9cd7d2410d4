// Downloads the music and the Japanese font once the game runs: at once when the game asks for one,
// and the others one at a time meanwhile.
import { LATER } from "./contents.js";
import { say } from "./page.js";
import { addTexts, text } from "./text.js";

const RETRY_MILLISECONDS = 10000;

addTexts({
  "later.failed": [
    "The music or the Japanese font could not be downloaded ({1}). The game will try again.",
    "音楽または日本語フォントをダウンロードできませんでした（{1}）。あとでもう一度試します。",
  ],
});

/**
 * @param {Game} game
 * @returns {() => Promise<void>} downloads all that the game has not asked for
 */
export function openLaterFiles(game) {
  const missing = new Set(LATER);
  /** @type {Map<string, Promise<void>>} those under way, and those that failed lately */
  const requests = new Map();
  let warned = false;

  /** @param {string} path */
  async function download(path) {
    const name = path.slice(path.lastIndexOf("/") + 1);
    try {
      const response = await fetch(new URL(`later/${name}`, import.meta.url));
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      game.FS.writeFile(path, new Uint8Array(await response.arrayBuffer()), { canOwn: true });
      missing.delete(path);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      if (!warned) say(text("later.failed", `${name}: ${cause}`), "problem");
      warned = true;
      setTimeout(() => requests.delete(path), RETRY_MILLISECONDS);
    }
  }

  /** @param {string} path */
  function request(path) {
    if (!requests.has(path)) requests.set(path, download(path));
    return requests.get(path);
  }

  game.page.fileIsReady = (path) => {
    if (missing.has(path)) request(path);
    return !missing.has(path);
  };

  return async () => {
    for (const path of missing) {
      await Promise.all(requests.values()); // what the game waits for goes first
      if (warned || navigator.connection?.saveData) return;
      await request(path);
    }
  };
}
