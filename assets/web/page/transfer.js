// Downloads, the buttons for files, and leaving the page. game/platform/transfer.h is the other side.
import { openDrops } from "./drops.js";
import { addTool } from "./page.js";
import { addTexts } from "./text.js";

const DOWNLOAD_MILLISECONDS = 60000; // for which a browser may still be asking where to put it

addTexts({
  open: ["Open or import…", "開く・取り込む…"],
  export: ["Export", "書き出す"],
});

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

/**
 * A hidden tab may be discarded without another event, so the game writes its work then too.
 * @param {Game} game
 * @param {() => boolean} wouldLoseFiles
 */
function guardLeaving(game, wouldLoseFiles) {
  document.addEventListener("visibilitychange", () => document.hidden && game._transfer_keep());
  addEventListener("beforeunload", (event) => {
    if (!game._transfer_keep() || wouldLoseFiles()) event.preventDefault();
  });
  addEventListener("pagehide", () => game._transfer_close());
}

/**
 * @param {Game} game
 * @param {() => boolean} wouldLoseFiles whether leaving now would
 * @returns {Promise<void>} settles when the game has started
 */
export function openTransfer(game, wouldLoseFiles) {
  /** @type {import("./drops.js").DropLimits} */
  const limits = { byEnding: [], bytes: 0, files: 0 };
  /** @type {Promise<void>} */
  const started = new Promise((resolve) => {
    game.page.startTransfers = (bytes, files) => {
      Object.assign(limits, { bytes, files });
      resolve();
    };
  });
  game.page.addSizeLimit = (ending, bytes) => limits.byEnding.push({ ending, bytes });
  game.page.download = download;
  game.page.chooseFiles = openDrops(game, limits, started);
  addTool("open", game.page.chooseFiles);
  addTool("export", () => game._transfer_export_all());
  started.then(() => guardLeaving(game, wouldLoseFiles));
  return started;
}
