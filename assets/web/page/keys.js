// What SDL lacks in a browser: the keyboard's layout, a Mac's Command key and the system's clipboard.
// A key that is held back here is not cancelled by SDL, and the game gets a copy of it instead.
import { element } from "./page.js";

const IS_MAC = /^(Mac|iP)/.test(navigator.platform);

// SDL reads a key's meaning from its keyCode, which is a Latin letter in every layout.
const CONTROL = { code: "ControlLeft", keyCode: 17 };
const V = { code: "KeyV", keyCode: 86 };

/** @typedef {{code: string, keyCode: number, location?: number}} Key */

/**
 * @param {string} type
 * @param {Key} key
 */
function send(type, { code, keyCode, location }) {
  element("stage").dispatchEvent(new KeyboardEvent(type, { code, keyCode, location }));
}

/**
 * A Mac reports no release of a key while Command is held.
 * @param {KeyboardEvent} event
 */
function pass(event) {
  send("keydown", event);
  if (event.metaKey) send("keyup", event);
}

/**
 * Hears the game's keys before SDL does.
 * @param {"keydown" | "keyup"} type
 * @param {(event: KeyboardEvent) => void} hear
 */
function intercept(type, hear) {
  for (const id of ["canvas", "typing"]) element(id).addEventListener(type, hear);
}

/** @param {KeyboardEvent} event */
function pastes(event) {
  const withCommand = (IS_MAC ? event.metaKey : event.ctrlKey) && !event.altKey;
  return withCommand ? event.keyCode === V.keyCode : event.shiftKey && event.key === "Insert";
}

/** @param {Game} game */
function followCommandKey(game) {
  intercept("keydown", (event) => {
    if (!event.metaKey || event.isComposing || pastes(event)) return;
    event.stopPropagation();
    event.preventDefault();
    if (event.key === "Meta") send("keydown", { code: event.code, keyCode: CONTROL.keyCode });
    else if (event.key === "Shift") send("keydown", event);
    else pass(event);
  });
  intercept("keyup", (event) => {
    if (event.key !== "Meta") return;
    send("keyup", { code: event.code, keyCode: CONTROL.keyCode });
    game._SDL_ResetKeyboard();
  });
}

/**
 * Unlike navigator.clipboard, this works on a server without HTTPS, and answers at once.
 * @param {string} text
 */
function copy(text) {
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/**
 * A page may read the clipboard without asking only in a paste event, so the key that pastes waits
 * for that event.
 * @param {Game} game
 */
function followClipboard(game) {
  let latest = "";
  /** @type {KeyboardEvent | undefined} */
  let waiting;
  game.page.pastedText = () => latest;
  game.page.copyText = (text) => copy((latest = text));
  intercept("keydown", (event) => {
    waiting = pastes(event) ? event : undefined;
    if (waiting) event.stopPropagation();
  });
  document.addEventListener("paste", (event) => {
    if (!waiting && document.activeElement !== element("typing")) return;
    event.preventDefault();
    latest = event.clipboardData?.getData("text/plain") ?? "";
    if (waiting) pass(waiting);
    else pasteFromMenu();
    waiting = undefined;
  });
}

function pasteFromMenu() {
  for (const key of [CONTROL, V]) send("keydown", key);
  for (const key of [V, CONTROL]) send("keyup", key);
}

/**
 * Where the browser does not tell the layout, the keys have their US labels.
 * @param {Game} game
 */
function followLayout(game) {
  /** @type {ReadonlyMap<string, string>} */
  let layout = new Map();
  function read() {
    navigator.keyboard?.getLayoutMap().then(
      (found) => (layout = found),
      () => {}, // a page inside another site's frame is refused
    );
  }
  game.page.keyCharacter = (code) => layout.get(code)?.codePointAt(0) ?? 0;
  window.addEventListener("focus", read);
  read();
}

/** @param {Game} game */
export function openKeys(game) {
  followLayout(game);
  followClipboard(game);
  if (IS_MAC) followCommandKey(game);
}
