// The panel beside the game that edits the text of the level at hand.
import { CodeArea } from "./code_area.js";
import { make, makeButton } from "./make.js";
import { addTool, element, focusGame } from "./page.js";
import { listen, send } from "./side_channel.js";
import { recall, remember } from "./tab_memory.js";
import { label, text } from "./text.js";
import "./text_box_words.js";
import { TextSync } from "./text_sync.js";

const side = element("side");
const area = new CodeArea();
const sync = new TextSync(area, showState);

/** @type {LevelAtHand | undefined} */
let level;
/** @type {SideNews["problems"]} */
let checked = { problems: [], plays: true };

const heading = make("h2");
const about = make("p", { id: "box-about" });
const place = make("span", { id: "box-place" });
const verdict = make("span", { id: "box-verdict", role: "status" });
const problemList = make("ul", { id: "box-problems" });
const play = makeButton("box.play", playLevel);
const save = makeButton("box.save", () => request("save"));
const copy = makeButton("link-copy", () => request("copy"));
const revert = makeButton("box.revert", () => area.retype(sync.original));
const overwrite = makeButton("box.overwrite", toggleOverwrite);
const bringBack = makeButton("box.bring_back", () => sync.bringBack());
const setAside = make("p", { id: "box-set-aside" }, labelled("span", "box.set_aside"), bringBack);

/**
 * @param {"span" | "p"} tag
 * @param {string} key
 */
function labelled(tag, key) {
  const made = make(tag);
  label(made, key);
  return made;
}

/** @param {"save" | "copy" | "play"} type */
function request(type) {
  sync.flush();
  send(type, {});
}

function playLevel() {
  request("play");
  focusGame();
}

function toggleOverwrite() {
  area.overwrites = !area.overwrites;
  area.field.focus();
  showState();
}

/** @param {LevelAtHand} level */
function describe({ origin, editing, busy, unsaved, name }) {
  if (busy) return text("box.busy");
  if (editing) return text(unsaved ? "box.unsaved" : "box.editor");
  return text(`box.${origin}`, name);
}

function showState() {
  if (!level) return;
  const { origin, editing, playing, busy, unsaved } = level;
  const locked = editing ? busy : origin === "pack" || origin === "hidden";
  side.dataset.origin = origin;
  heading.textContent = level.title || text(origin === "starter" ? "box.new" : "box-open");
  about.textContent = describe(level);
  area.field.readOnly = locked;
  area.field.ariaLabel = text("box-open");
  label(play, playing ? "box.restart" : "box.play");
  label(save, origin === "pack" && !editing ? "box.edit_copy" : "box.save");
  play.disabled = busy;
  save.disabled = busy || (origin === "own" && !unsaved);
  revert.disabled = locked || area.field.value === sync.original;
  revert.title = text("box.revert.about");
  overwrite.disabled = bringBack.disabled = locked;
  overwrite.title = text("box.overwrite.about");
  overwrite.ariaPressed = String(area.overwrites);
  setAside.hidden = sync.setAside === undefined;
  showVerdict();
  showPlace();
}

function showPlace() {
  const { line, tile } = area.caret();
  place.textContent = text("box.line", line) + (tile ? ` · x=${tile.x} y=${tile.y}` : "");
}

function showVerdict() {
  const errors = checked.problems.filter((problem) => problem.error).length;
  const warnings = checked.problems.length - errors;
  const counts = [errors && text("box.errors", errors), warnings && text("box.warnings", warnings)];
  const said = [...counts, !checked.plays && level?.playing && text("box.last_good")];
  const words = said.filter(Boolean).join(" · ") || text("box.fine");
  if (verdict.textContent !== words) verdict.textContent = words; // a screen reader says each change
  verdict.className = errors ? "error" : warnings ? "warning" : "fine";
}

/** @param {LevelProblem} problem */
function problemItem(problem) {
  const where = make("b", {}, problem.line > 0 ? text("box.line", problem.line) : "");
  const className = problem.error ? "error" : "warning";
  const onclick = () => area.goTo(problem);
  const message = make("span", { lang: "en" }, problem.message);
  return make("li", {}, make("button", { type: "button", className, onclick }, where, message));
}

function showProblems() {
  problemList.replaceChildren(...checked.problems.map(problemItem));
  area.mark(checked.problems);
  showState();
}

function tellFocus() {
  const focused = Boolean(document.activeElement?.closest("#side, #link-dialog"));
  send("box", { shown: !side.hidden, focused });
}

/** @param {boolean} shown */
function showBox(shown) {
  side.hidden = !shown;
  element("box-open").ariaPressed = String(shown);
  remember("boxShown", shown);
  if (shown) area.field.focus();
  else focusGame();
  tellFocus();
}

/** @param {KeyboardEvent} event */
function passToGame(event) {
  focusGame();
  element("canvas").dispatchEvent(new KeyboardEvent(event.type, event));
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function shortcutOf(event) {
  const { key, code } = event;
  if (event.isComposing || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const letter = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
    if (letter === "KeyS") return () => request("save");
    if (letter === "KeyK") return () => request("copy");
    return key === "Enter" ? playLevel : undefined;
  }
  if (key === "Escape") return focusGame;
  if (key === "Insert" && !event.shiftKey) return toggleOverwrite;
  return (level?.editing ? /^F[1-5]$/ : /^F[12]$/).test(key) ? () => passToGame(event) : undefined;
}

function makeGrip() {
  const grip = make("div", { id: "box-grip" });
  grip.addEventListener("pointerdown", (event) => grip.setPointerCapture(event.pointerId));
  grip.addEventListener("pointermove", (event) => {
    if (grip.hasPointerCapture(event.pointerId))
      side.style.setProperty("--width", `${innerWidth - event.clientX}px`);
  });
  return grip;
}

function layOut() {
  const close = makeButton("link.close", () => showBox(false));
  side.tabIndex = -1;
  side.append(
    makeGrip(),
    make("header", {}, heading, close),
    about,
    make("div", { className: "row" }, play, save, copy, revert),
    setAside,
    area.element,
    make("div", { className: "row status" }, verdict, place, overwrite),
    problemList,
    make("footer", {}, labelled("span", "box.keys")),
  );
}

function listenToKeys() {
  side.addEventListener("keydown", (event) => {
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "F8" || event.repeat) return;
    event.preventDefault();
    showBox(!side.contains(document.activeElement));
  });
}

export function openTextBox() {
  layOut();
  listenToKeys();
  addTool("box-open", () => showBox(Boolean(side.hidden))).title = "F8";
  document.addEventListener("focusin", tellFocus);
  document.addEventListener("selectionchange", () => side.hidden || showPlace());
  new MutationObserver(showProblems).observe(document.documentElement, {
    attributeFilter: ["lang"],
  });
  listen("level", (told) => {
    // The editor has asked a question, which the keys should answer.
    if (told.busy && side.contains(document.activeElement)) focusGame();
    level = told;
    showState();
  });
  listen("problems", (told) => {
    checked = told;
    showProblems();
  });
  if (recall("boxShown")) showBox(true);
}
