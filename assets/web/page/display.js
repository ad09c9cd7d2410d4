// Fits the game to the page: its size, fullscreen, and which keys and clicks it gets.
import { element, focusGame } from "./page.js";
import { addTexts } from "./text.js";

addTexts({ fullscreen: ["Fullscreen", "全画面"], licences: ["Licences", "ライセンス"] });

// With Ctrl or Command, these stay the browser's: the address bar, reloading and the tabs.
const BROWSER_KEYS = /^(KeyL|KeyR|Digit\d|Tab)$/;

let wantsFullscreen = false;

/** @param {boolean} wanted */
function setFullscreen(wanted) {
  wantsFullscreen = wanted;
  if (!wanted && document.fullscreenElement) document.exitFullscreen();
  if (!wanted || document.fullscreenElement) return;
  // A browser refuses unless a key or button has just been pressed. The lock lets Esc pause the
  // game, and holding it still leaves fullscreen.
  document.documentElement
    .requestFullscreen?.()
    .then(() => navigator.keyboard?.lock(["Escape"]))
    .catch(() => {});
}

/** @returns {string} */
function gpuName() {
  const context = /** @type {HTMLCanvasElement} */ (element("canvas")).getContext("webgl");
  const names = context?.getExtension("WEBGL_debug_renderer_info");
  return (names && context?.getParameter(names.UNMASKED_RENDERER_WEBGL)) ?? "";
}

// SDL measures the canvas again when the window is resized.
function remeasure() {
  window.dispatchEvent(new UIEvent("resize"));
}

/**
 * Moving the window to another screen can change the density with no event.
 * @param {number} known
 */
function followDensity(known) {
  const density = devicePixelRatio;
  if (density !== known) remeasure();
  requestAnimationFrame(() => followDensity(density));
}

/** @param {Game} game */
export function openDisplay(game) {
  const stage = element("stage");
  game.page.gpuName = gpuName;
  game.page.setFullscreen = setFullscreen;
  game.page.isFullscreen = () => document.fullscreenElement !== null;
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").addEventListener("click", () => {
    setFullscreen(true);
    focusGame();
  });
  // A browser keeps the Esc that leaves fullscreen. The game pauses when it loses the focus.
  document.addEventListener("fullscreenchange", () => {
    if (wantsFullscreen && !document.fullscreenElement)
      for (const type of ["blur", "focus"]) window.dispatchEvent(new FocusEvent(type));
  });
  new ResizeObserver(remeasure).observe(stage);
  followDensity(devicePixelRatio);

  // SDL cancels a press, and with it the focus that it would give.
  stage.addEventListener("pointerdown", () => {
    if (!stage.contains(document.activeElement)) focusGame();
  });
  // The release of a key goes elsewhere once the focus has.
  stage.addEventListener("focusout", () =>
    setTimeout(() => stage.contains(document.activeElement) || game._SDL_ResetKeyboard()),
  );
  document.addEventListener("contextmenu", (event) => {
    if (event.target === element("canvas")) event.preventDefault();
  });
  document.addEventListener(
    "keydown",
    (event) => {
      if (document.activeElement === document.body) focusGame();
      if ((event.ctrlKey || event.metaKey) && !event.altKey && BROWSER_KEYS.test(event.code))
        event.stopPropagation();
    },
    { capture: true },
  );
}
