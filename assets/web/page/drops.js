// Copies the files and folders that are dropped on the page, or chosen, to where the game reads them.
import { element, focusGame, say } from "./page.js";
import { addTexts, label, text } from "./text.js";

/** @typedef {{ byEnding: { ending: string, bytes: number }[], bytes: number, files: number }} DropLimits */
/** @typedef {{ name: string, file: File }} Dropped its name has the folders that it came in */

const DROPS_FOLDER = "/drops"; // game/platform/web/transfer.c has this name too

addTexts({
  "drop.here": [
    "Drop a level, a pack, a replay or an export",
    "ステージ、パック、リプレイ、書き出した zip をドロップ",
  ],
  "drop.large": [
    "Nothing was opened: {1} is larger than the limit of {2} MiB.",
    "開けませんでした：{1} は上限の {2} MiB を超えています。",
  ],
  "drop.much": [
    "Nothing was opened: the limit is {1} files and {2} MiB at a time.",
    "開けませんでした：一度に開けるのは {1} ファイル、{2} MiB までです。",
  ],
  "drop.twice": [
    "Nothing was opened: two of the files are called {1}. Drop them one at a time.",
    "開けませんでした：{1} という名前のファイルが二つあります。一つずつドロップしてください。",
  ],
  "drop.unreadable": [
    "Nothing was opened: the browser could not read the files ({1}).",
    "開けませんでした：ブラウザがファイルを読み込めませんでした（{1}）。",
  ],
});

/**
 * Adds the files in and under `entry`, until there are more than `most`. Hidden ones are left out.
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} found
 * @param {number} most
 */
async function addEntry(entry, found, most) {
  if (entry.name.startsWith(".") || found.length > most) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readMore = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch; found.length <= most && (batch = await readMore()).length > 0;)
    for (const inner of batch) await addEntry(inner, found, most);
}

/**
 * @param {(FileSystemEntry | File)[]} items
 * @param {number} most
 */
async function listFiles(items, most) {
  /** @type {Dropped[]} */
  const found = [];
  for (const item of items) {
    if (item instanceof File) found.push({ name: item.name, file: item });
    else await addEntry(item, found, most);
  }
  return found;
}

/**
 * @param {Dropped[]} files
 * @param {DropLimits} limits
 * @returns {string | undefined} why they are not read
 */
function findRefusal(files, limits) {
  const names = new Set();
  for (const { name, file } of files) {
    const limit = limits.byEnding.find(({ ending }) => name.toLowerCase().endsWith(ending));
    if (limit && file.size > limit.bytes) return text("drop.large", name, limit.bytes >> 20);
    if (names.has(name)) return text("drop.twice", name);
    names.add(name);
  }
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  const tooMuch = files.length > limits.files || bytes > limits.bytes;
  return tooMuch ? text("drop.much", limits.files, limits.bytes >> 20) : undefined;
}

/** @param {(items: (FileSystemEntry | File)[]) => void} take */
function listenForDrops(take) {
  const sign = document.createElement("div");
  sign.id = "drop-sign";
  sign.hidden = true;
  label(sign, "drop.here");
  element("stage").append(sign);
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");

  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    sign.hidden = false;
  });
  addEventListener("dragleave", () => (sign.hidden = true));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    sign.hidden = true;
    // The list is emptied when this event ends. A file that is not on a disk has no entry.
    const items = [...(event.dataTransfer?.items ?? [])];
    take(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}

/**
 * @param {Game} game
 * @param {DropLimits} limits filled in by the time that the game has started
 * @param {Promise<void>} started
 * @returns {() => void} lets the player choose files
 */
export function openDrops(game, limits, started) {
  let drops = 0;

  /** @param {Dropped[]} files */
  async function deliver(files) {
    const contents = await Promise.all(files.map(({ file }) => file.arrayBuffer()));
    const folder = `${DROPS_FOLDER}/${++drops}`;
    game.FS.mkdirTree(folder);
    files.forEach(({ name }, i) => {
      const path = `${folder}/${name}`;
      game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      game.FS.writeFile(path, new Uint8Array(contents[i]), { canOwn: true });
    });
    game._transfer_deliver(drops);
    focusGame();
  }

  /** @param {(FileSystemEntry | File)[]} items */
  async function take(items) {
    await started;
    try {
      const files = await listFiles(items, limits.files);
      const refusal = findRefusal(files, limits);
      if (refusal) say(refusal, "problem");
      else await deliver(files);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      say(text("drop.unreadable", error.name), "problem");
    }
  }

  listenForDrops(take);
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.hidden = true;
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    chooser.value = ""; // so that the same file can be chosen again
  });
  document.body.append(chooser);
  return () => chooser.click();
}
