// Input methods and dead keys work only in an editable element. While the game takes text, an
// unseen input at its caret has the focus, and passes on what is typed. The game draws all of it.
import { element, focusGame } from "./page.js";

const MAX_CHARACTERS = 10000; // at one time; ccall puts the text on the stack
const INPUT_METHODS_KEY = 229; // the keyCode of any key that an input method takes

/** @param {Game} game */
export function openTyping(game) {
  const canvas = element("canvas");
  const input = /** @type {HTMLInputElement} */ (element("typing"));
  input.maxLength = MAX_CHARACTERS;
  let composing = false;

  function passComposition() {
    const { value, selectionStart, selectionEnd } = input;
    const before = [...value.slice(0, selectionStart ?? 0)].length;
    const selected = [...value.slice(selectionStart ?? 0, selectionEnd ?? 0)].length;
    game.ccall("keyboard_compose", null, ["string", "number", "number"], [value, before, selected]);
  }
  function commit() {
    const typed = input.value;
    input.value = "";
    if (composing) passComposition();
    composing = false;
    game.ccall("keyboard_commit", null, ["string"], [typed]);
  }
  function takeFocus() {
    if (!input.hidden && document.activeElement === canvas) input.focus({ preventScroll: true });
  }

  game.page.placeCaret = (x, y, height) => {
    Object.assign(input.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
    input.hidden = false;
    takeFocus();
  };
  game.page.endTyping = () => {
    const hadFocus = document.activeElement === input;
    input.value = "";
    commit();
    input.hidden = true;
    if (hadFocus) focusGame();
  };
  canvas.addEventListener("focus", takeFocus);
  // Leaving the input commits its composition, which a click elsewhere would otherwise lose.
  canvas.addEventListener("pointerdown", () => composing && focusGame());

  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", commit);
  input.addEventListener("input", () => (composing ? passComposition() : commit()));
  document.addEventListener("selectionchange", () => composing && passComposition());
  // SDL would take the character, and so keep it from the input.
  input.addEventListener("keypress", (event) => event.stopPropagation());
  input.addEventListener("keydown", (event) => {
    // SDL cancels every key with Ctrl, but Ctrl with Alt may be AltGr, which types.
    const typesWithAltGr = event.ctrlKey && event.altKey;
    if (event.isComposing || event.keyCode === INPUT_METHODS_KEY || typesWithAltGr)
      event.stopPropagation();
  });
}
