// Stores the user's folder as the game changes it, shares it with other tabs, and tells the player
// when it cannot.
import { DATABASE, openDatabase } from "./database.js";
import { Mirror, USER_FOLDER } from "./mirror.js";
import { element, say } from "./page.js";
import { addTexts, label, text } from "./text.js";
import { openTransfer } from "./transfer.js";

const RETRY_MILLISECONDS = 15000;

// Losing these is no reason to stop the player from leaving.
const MINOR_FILES = /^(settings\.txt|links\/|screenshots\/|exports\/)/;

addTexts({
  "storage.missing": [
    "This browser does not let the game store anything. You can play, but your progress and levels last only until this tab is closed. Use Export to keep them.",
    "このブラウザではゲームがデータを保存できません。プレイはできますが、進行状況やステージはタブを閉じると失われます。残すには「書き出す」を使ってください。",
  ],
  "storage.full": [
    "The browser's storage is full, so your latest changes are not saved. Remove a pack or free some disk space, or use Export to keep them.",
    "ブラウザの保存領域がいっぱいで、最新の変更を保存できません。パックを削除するかディスクの空きを増やすか、「書き出す」で残してください。",
  ],
  "storage.failed": [
    "The browser has stopped storing your changes ({1}). Use Export to keep them, and then reload the page.",
    "ブラウザが変更を保存できなくなりました（{1}）。「書き出す」で残してから、ページを再読み込みしてください。",
  ],
  "storage.back": ["Your changes are saved again.", "変更を再び保存できるようになりました。"],
  unsaved: ["Changes are not being saved", "変更は保存されていません"],
});

/** @returns {HTMLElement} a line in the toolbar that outlasts the message */
function addWarning() {
  const warning = document.createElement("span");
  warning.id = "unsaved";
  warning.hidden = true;
  label(warning, "unsaved");
  element("tools").append(warning);
  return warning;
}

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof Error ? error.name : String(error);
  return name === "QuotaExceededError" ? text("storage.full") : text("storage.failed", name);
}

/**
 * Fills the user's folder, and from then on follows it and the other tabs.
 * @param {Game} game
 * @param {HTMLElement} warning
 * @param {Promise<void>} started the game
 */
async function connect(game, warning, started) {
  const database = await openDatabase();
  database.onversionchange = () => database.close();
  const mirror = new Mirror(game.FS, database);
  const otherTabs = new BroadcastChannel(DATABASE);
  /** @type {Set<string>} */
  const due = new Set();
  /** @type {Set<string>} */
  const failing = new Set();

  /** @type {Promise<boolean> | undefined} the request not to be evicted, which may prompt */
  let persisting;

  async function load() {
    if (await mirror.load()) started.then(() => game._transfer_merge());
  }
  let loading = load();
  await loading;
  function reload() {
    loading = loading.then(load).catch((error) => say(explain(error), "problem"));
  }

  /** @param {string} shelf */
  async function store(shelf) {
    try {
      await mirror.store(shelf);
      if (failing.delete(shelf) && failing.size === 0) say(text("storage.back"));
      otherTabs.postMessage(null);
      if (shelf === "levels") persisting ??= navigator.storage?.persist();
    } catch (error) {
      if (failing.size === 0) say(explain(error), "problem");
      failing.add(shelf);
    }
    warning.hidden = failing.size === 0;
  }
  function storeDue() {
    due.forEach(store);
    due.clear();
  }

  otherTabs.onmessage = reload;
  // A tab that the browser had frozen has missed the messages.
  document.addEventListener("visibilitychange", () => document.hidden || reload());
  setInterval(() => failing.forEach(store), RETRY_MILLISECONDS);
  return {
    /** @param {string} name */
    note(name) {
      if (due.size === 0) queueMicrotask(storeDue); // when this frame has written all its files
      due.add(mirror.note(name));
    },
    isBusy: () => mirror.unstoredShelves.has("packs"),
  };
}

/**
 * Call it before the game's main.
 * @param {Game} game
 */
export async function openStorage(game) {
  let hasUnexported = false;
  game.FS.mkdirTree(USER_FOLDER);
  const started = openTransfer(game, () => (warning.hidden ? !!storage?.isBusy() : hasUnexported));
  const warning = addWarning();
  const storage = await connect(game, warning, started).catch(() => {
    warning.hidden = false;
    started.then(() => say(text("storage.missing"), "problem"));
  });

  game.page.isStoring = () => warning.hidden === true;
  game.page.noteExported = () => (hasUnexported = false);
  game.page.noteChange = (path) => {
    if (!path.startsWith(USER_FOLDER)) return;
    const name = path.slice(USER_FOLDER.length);
    hasUnexported ||= !MINOR_FILES.test(name);
    storage?.note(name);
  };
}
