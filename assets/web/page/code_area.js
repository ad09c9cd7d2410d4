// A text area with line numbers, colours and marked lines. The browser does all of the editing, in
// transparent letters, and the lines in view are drawn underneath.
import { colourLine, splitLevel, tileAt } from "./level_syntax.js";
import { make } from "./make.js";

const LINE_HEIGHT = 18; // pixels, as in text_box.css
const LONGEST_COLOURED = 2000; // characters of a line

export class CodeArea {
  field = make("textarea", { id: "level-text", wrap: "off", spellcheck: false });
  #numbers = make("div", { className: "numbers" });
  #colours = make("div", { className: "colours" });
  element = make("div", { className: "code" }, this.#colours, this.field, this.#numbers);
  /** In the map, a typed character replaces the next one. */
  overwrites = false;
  #lines = splitLevel("");
  /** @type {LevelProblem[]} */
  #problems = [];

  constructor() {
    const { field } = this;
    this.#numbers.ariaHidden = this.#colours.ariaHidden = "true";
    for (const helper of ["autocapitalize", "autocorrect", "autocomplete"])
      field.setAttribute(helper, "off");
    field.addEventListener("input", () => this.#read());
    field.addEventListener("scroll", () => this.#draw());
    field.addEventListener("beforeinput", (event) => this.#overwrite(event));
    // An input method underlines its unfinished text, in the colour of the letters.
    field.addEventListener("compositionstart", () => this.element.classList.add("plain"));
    field.addEventListener("compositionend", () => this.element.classList.remove("plain"));
    new ResizeObserver(() => this.#resized()).observe(field);
  }

  /**
   * Shows another text, and scrolls to where it differs.
   * @param {string} text
   */
  show(text) {
    const { selectionStart, scrollTop, scrollLeft } = this.field;
    const before = this.#lines;
    this.field.value = text;
    this.field.setSelectionRange(selectionStart, selectionStart);
    this.field.scrollTo(scrollLeft, scrollTop);
    this.#read();
    this.#reveal(this.#lines.findIndex((line, index) => line.text !== before[index]?.text));
  }

  /**
   * Replaces the text as typing would, so that Ctrl+Z takes it back.
   * @param {string} text
   */
  retype(text) {
    const { selectionStart, scrollTop } = this.field;
    this.field.focus();
    this.field.select();
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.field.setSelectionRange(selectionStart, selectionStart);
    this.field.scrollTo(0, scrollTop);
  }

  /** @param {LevelProblem[]} problems */
  mark(problems) {
    this.#problems = problems;
    this.#draw();
  }

  /**
   * Selects the word that a problem points at.
   * @param {LevelProblem} problem
   */
  goTo({ line, column }) {
    const index = Math.min(Math.max(line, 1), this.#lines.length) - 1;
    const { text = "", row } = this.#lines[index] ?? {};
    const before = [...text].slice(0, Math.max(column - 1, 0)).join("").length;
    const start = this.#lines
      .slice(0, index)
      .reduce((sum, one) => sum + one.text.length + 1, before);
    const word = (row === undefined ? /^[^\s=,:]*/ : /^.?/u).exec(text.slice(before))?.[0] ?? "";
    this.field.setSelectionRange(start, start);
    this.field.focus(); // scrolls sideways to a caret, but not to a selection
    this.field.setSelectionRange(start, start + word.length);
    this.#reveal(index);
  }

  /** The caret's line, from 1, and its tile if it is in the map. */
  caret() {
    const before = this.field.value.slice(0, this.field.selectionStart).split("\n");
    const column = [...(before.at(-1) ?? "")].length;
    return { line: before.length, tile: tileAt(this.#lines, before.length - 1, column) };
  }

  /** @param {number} index of a line, or -1 */
  #reveal(index) {
    const top = index * LINE_HEIGHT - this.field.scrollTop;
    if (index >= 0 && (top < 0 || top > this.field.clientHeight - 2 * LINE_HEIGHT))
      this.field.scrollTop += top - this.field.clientHeight / 3;
  }

  /** @param {InputEvent} event */
  #overwrite(event) {
    const { field } = this;
    const at = field.selectionStart;
    const tile = this.overwrites && at === field.selectionEnd && this.caret().tile;
    if (!tile) return;
    if (event.inputType === "insertText") {
      field.selectionEnd += /^.?/u.exec(field.value.slice(at, at + 2))?.[0].length ?? 0;
    } else if (event.inputType === "deleteContentBackward" && tile.x > 1) {
      event.preventDefault();
      field.selectionStart -= /.$/u.exec(field.value.slice(at - 2, at))?.[0].length ?? 0;
      const start = field.selectionStart;
      document.execCommand("insertText", false, ".");
      field.setSelectionRange(start, start);
    }
  }

  /** The list of problems has grown, perhaps over the line that is being typed. */
  #resized() {
    const { field } = this;
    const hidden = (this.caret().line + 1) * LINE_HEIGHT - field.scrollTop - field.clientHeight;
    if (document.activeElement === field && hidden > 0 && hidden < this.element.offsetHeight)
      field.scrollTop += hidden;
    this.#draw();
  }

  #read() {
    this.#lines = splitLevel(this.field.value);
    this.#draw();
  }

  /** @param {number} line from 1 */
  #lookOf(line) {
    const found = this.#problems.filter((problem) => problem.line === line);
    return found.some((problem) => problem.error) ? "error" : found.length > 0 ? "warning" : "";
  }

  #draw() {
    const { scrollTop, scrollLeft, clientHeight } = this.field;
    const first = Math.max(Math.floor(scrollTop / LINE_HEIGHT) - 1, 0);
    const lines = this.#lines.slice(first, first + Math.ceil(clientHeight / LINE_HEIGHT) + 2);
    const looks = lines.map((_, index) => ({ className: this.#lookOf(first + index + 1) }));
    this.#numbers.replaceChildren(
      ...looks.map((look, index) => make("div", look, String(first + index + 1))),
    );
    this.#colours.replaceChildren(
      ...lines.map((line, index) => make("div", looks[index], ...spansOf(line))),
    );
    this.element.style.setProperty("--up", `${first * LINE_HEIGHT - scrollTop}px`);
    this.element.style.setProperty("--left", `${-scrollLeft}px`);
  }
}

/** @param {import("./level_syntax.js").LevelLine} line */
function spansOf(line) {
  if (line.text.length > LONGEST_COLOURED) return [line.text];
  return colourLine(line).map(([text, look]) =>
    look ? make("span", { className: look }, text) : text,
  );
}
