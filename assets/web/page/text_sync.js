// Keeps the text box and the game's level alike. The game refuses typing over a text that it has
// changed since, and that typing is then set aside for the player to bring back.
import { listen, send } from "./side_channel.js";
import { recall, remember } from "./tab_memory.js";

const TYPING_PAUSE = 200; // milliseconds
const STORING_TIME = 2000; // by when the browser has stored what the game has written

export class TextSync {
  /** The text as the game last gave it. */
  original = "";
  /** @type {string | undefined} */
  setAside;
  #area;
  #changed;
  #revision = 0;
  #path = "";
  #agreed = ""; // the game has this
  /** @type {string[]} sent, and not answered yet */
  #sent = [];
  #timer = 0;
  #beforeReload = recall("unsent");

  /**
   * @param {import("./code_area.js").CodeArea} area
   * @param {() => void} changed is called when the text or one of the public fields has changed
   */
  constructor(area, changed) {
    this.#area = area;
    this.#changed = changed;
    area.field.addEventListener("input", (event) => this.#typed(event));
    area.field.addEventListener("compositionend", (event) => this.#typed(event));
    area.field.addEventListener("blur", () => this.flush());
    listen("text", (message) => this.#replace(message));
    listen("answer", ({ taken }) => this.#answered(taken));
    listen("level", ({ path }) => {
      this.#path = path;
    });
  }

  /** Sends what has been typed without waiting for a pause. */
  flush() {
    clearTimeout(this.#timer);
    const text = this.#area.field.value;
    if (text === (this.#sent.at(-1) ?? this.#agreed)) return;
    this.#sent.push(text);
    send("typed", { revision: this.#revision, text });
  }

  bringBack() {
    const text = this.setAside ?? "";
    this.setAside = undefined;
    this.#area.retype(text);
  }

  /** @param {Event} event */
  #typed(event) {
    clearTimeout(this.#timer);
    if (!(event instanceof InputEvent && event.isComposing))
      this.#timer = setTimeout(() => this.flush(), TYPING_PAUSE);
    this.#note();
  }

  /** @param {boolean} taken */
  #answered(taken) {
    const text = this.#sent.shift() ?? "";
    if (taken) this.#agreed = text;
    setTimeout(() => this.#note(), STORING_TIME);
  }

  /** @param {SideNews["text"]} message */
  #replace({ revision, text }) {
    const { field } = this.#area;
    if (field.value !== this.#agreed) this.setAside = field.value;
    if (this.setAside === text) this.setAside = undefined;
    this.#revision = revision;
    this.#area.show(text);
    this.original = this.#agreed = field.value;
    const unsent = this.#beforeReload;
    this.#beforeReload = undefined;
    if (unsent && unsent.text !== text) {
      this.setAside = unsent.text;
      if (unsent.path === this.#path && !field.readOnly) this.bringBack();
    }
    this.#note();
  }

  #note() {
    const text = this.#area.field.value;
    remember("unsent", text === this.#agreed ? undefined : { path: this.#path, text });
    this.#changed();
  }
}
