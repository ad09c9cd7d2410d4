// The parts of the page around the game: the cover, messages and the toolbar.
import { label } from "./text.js";

const NOTE_MILLISECONDS = 5000;
const PROBLEM_MILLISECONDS = 15000;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export function focusGame() {
  element("canvas").focus({ preventScroll: true });
}

/**
 * Shows a message over the game for a while, or until it is clicked.
 * @param {string} message
 * @param {"note" | "problem"} [kind]
 */
export function say(message, kind = "note") {
  const list = element("messages");
  [...list.children].find((shown) => shown.textContent === message)?.remove();
  const line = document.createElement("p");
  line.className = kind;
  line.textContent = message;
  line.addEventListener("click", () => line.remove());
  list.append(line);
  setTimeout(() => line.remove(), kind === "note" ? NOTE_MILLISECONDS : PROBLEM_MILLISECONDS);
}

/**
 * Covers the game with the reason why it cannot go on. The first reason stays.
 * @param {string} reason
 */
export function stopWith(reason) {
  const cover = element("cover");
  if (cover.classList.contains("failed")) return;
  cover.classList.add("failed");
  cover.hidden = false;
  element("progress").hidden = true;
  element("status").textContent = reason;
  document.body.dataset.screen = "stopped";
}

/**
 * Adds a button to the toolbar. The keys go back to the game unless `act` takes them.
 * @param {string} key of its text, which is its id too
 * @param {() => void} act
 * @returns {HTMLButtonElement}
 */
export function addTool(key, act) {
  const button = document.createElement("button");
  button.type = "button";
  button.id = key;
  label(button, key);
  button.addEventListener("click", () => {
    focusGame();
    act();
  });
  element("tools").append(button);
  return button;
}
