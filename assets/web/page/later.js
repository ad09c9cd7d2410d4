// Downloads the sounds and the Japanese font once the game runs: at once when the game asks for one,
// and the others one at a time meanwhile.
import { LATER } from "./contents.js";
import { download, unpack } from "./loading.js";
import { causeOf, say } from "./page.js";
import { addTexts, text } from "./text.js";

const RETRY_MILLISECONDS = 10000;

addTexts({
  "later.failed": [
    "A sound or the Japanese font could not be downloaded ({1}). The game will try again.",
    "サウンドまたは日本語フォントをダウンロードできませんでした（{1}）。あとでもう一度試します。",
  ],
});

/**
 * @param {Game} game
 * @returns {() => Promise<void>} downloads all that the game has not asked for
 */
export function openLaterFiles(game) {
  const missing = new Set(LATER); // files, and folders that end in a slash
  /** @type {Map<string, Promise<void>>} those under way, and those that failed lately */
  const requests = new Map();
  let warned = false;

  /** @param {string} path */
  async function fetchLater(path) {
    try {
      unpack(game.FS, await download(`later/${path.match(/([^/]+)\/?$/)?.[1]}.bin`));
      missing.delete(path);
    } catch (error) {
      if (!warned) say(text("later.failed", causeOf(error)), "problem");
      warned = true;
      setTimeout(() => requests.delete(path), RETRY_MILLISECONDS);
    }
  }

  /** @param {string} path */
  function request(path) {
    if (!requests.has(path)) requests.set(path, fetchLater(path));
    return requests.get(path);
  }

  game.page.fileIsReady = (path) => {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const awaited = [path, folder].find((name) => missing.has(name));
    if (awaited) request(awaited);
    return !awaited;
  };

  return async () => {
    for (const path of missing) {
      await Promise.all(requests.values()); // what the game waits for goes first
      if (warned || navigator.connection?.saveData) return;
      await request(path);
    }
  };
}
