// Starts the game in the page, and runs its frames.
import { openDisplay } from "./display.js";
import { openKeys } from "./keys.js";
import { openLaterFiles } from "./later.js";
import { openLinks } from "./links.js";
import { loadGame } from "./loading.js";
import { causeOf, element, focusGame, stopWith } from "./page.js";
import { openPads } from "./pads.js";
import { openSound } from "./sound.js";
import { openStorage } from "./storage.js";
import { addTexts, text, useLanguage } from "./text.js";
import { openTyping } from "./typing.js";

addTexts({
  loading: ["Loading…", "読み込み中…"],
  "no.webgl": [
    "The game needs WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.",
    "このゲームには WebGL が必要ですが、このブラウザでは使えません。設定でグラフィック アクセラレーションを有効にするか、別のブラウザをお試しください。",
  ],
  "no.features": [
    "This browser is too old for the game, or has WebAssembly turned off.",
    "このブラウザは古すぎるか、WebAssembly が無効になっています。",
  ],
  "no.download": [
    "The game could not be loaded ({1}). Check the connection, and reload the page.",
    "ゲームを読み込めませんでした（{1}）。接続を確認して、ページを再読み込みしてください。",
  ],
  "lost.graphics": [
    "The browser has taken the graphics away from the game. Reload the page to go on.",
    "ブラウザがゲームの描画を停止しました。続けるにはページを再読み込みしてください。",
  ],
  crashed: [
    "The game has stopped ({1}). Reload the page to go on.",
    "ゲームが停止しました（{1}）。続けるにはページを再読み込みしてください。",
  ],
  ended: [
    "The game has ended. Reload the page to play again.",
    "ゲームは終了しました。もう一度遊ぶにはページを再読み込みしてください。",
  ],
});

/** @returns {string | undefined} the key of the text that says why the game cannot run here */
function findLack() {
  if (!window.WebAssembly || !window.DecompressionStream) return "no.features";
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? undefined : "no.webgl";
}

/**
 * Keeps the body's data-screen and the page's language as the game's.
 * @param {Game} game
 */
function followState(game) {
  let shownLanguage = "";
  game.page.showState = (screen, language) => {
    if (language !== shownLanguage) useLanguage((shownLanguage = language));
    if (screen === document.body.dataset.screen) return;
    document.body.dataset.screen = screen;
    element("cover").hidden = true;
  };
}

/** @param {Game} game */
function runFrames(game) {
  let running = true;
  /** @param {string} reason */
  function stop(reason) {
    running = false;
    game.SDL2?.audioContext?.close();
    stopWith(reason);
  }
  function step() {
    try {
      if (running && !game._frame_loop_step()) stop(text("ended"));
    } catch (error) {
      stop(text("crashed", causeOf(error)));
      throw error;
    }
  }
  function refresh() {
    step();
    if (running) requestAnimationFrame(refresh);
  }
  requestAnimationFrame(refresh);
  // A hidden tab gets no refreshes, so this frame lets the game pause. It comes after SDL's listener.
  document.addEventListener("visibilitychange", () => document.hidden && step());
  element("canvas").addEventListener("webglcontextlost", () => stop(text("lost.graphics")));
}

/** @returns {Promise<Game | undefined>} */
async function load() {
  const lack = findLack();
  if (lack) return void stopWith(text(lack));
  element("status").textContent = text("loading");
  try {
    return await loadGame({ canvas: element("canvas") }, (share) =>
      element("progress").setAttribute("value", String(share)),
    );
  } catch (error) {
    return void stopWith(text("no.download", causeOf(error)));
  }
}

/** @param {Game} game */
async function start(game) {
  game.page.showError = stopWith;
  followState(game);
  openDisplay(game);
  openKeys(game);
  openTyping(game);
  openSound(game);
  openPads(game);
  openLinks(game);
  const downloadTheRest = openLaterFiles(game);
  await openStorage(game);
  game.callMain([]);
  runFrames(game);
  focusGame();
  requestAnimationFrame(downloadTheRest);
}

useLanguage();
export const game = await load();
if (game) await start(game).catch((error) => stopWith(text("crashed", causeOf(error))));
