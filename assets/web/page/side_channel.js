// Sends and receives the messages that side.d.ts lists. The game takes them at its next frame.

/** @type {string[]} */
const waiting = [];
const news = new EventTarget();

/**
 * The game's JSON reader refuses a NUL and half of a surrogate pair.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/[\0\p{Surrogate}]/gu, "\ufffd") : value;
}

/**
 * @template {keyof SideRequests} Type
 * @param {Type} type
 * @param {SideRequests[Type]} fields
 */
export function send(type, fields) {
  waiting.push(JSON.stringify({ type, ...fields }, wellFormed));
}

/**
 * @template {keyof SideNews} Type
 * @param {Type} type
 * @param {(message: SideNews[Type]) => void} listener
 */
export function listen(type, listener) {
  news.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {string} json */
function deliver(json) {
  const detail = JSON.parse(json);
  news.dispatchEvent(new CustomEvent(detail.type, { detail }));
}

/**
 * The game goes back to its title as the page is left. That news is held back, since a reload is to
 * find the level again.
 * @param {Game} game
 */
export function openSideChannel(game) {
  /** @type {string[] | undefined} */
  let held;
  addEventListener("pagehide", () => (held ??= []));
  addEventListener("pageshow", () => {
    held?.forEach(deliver);
    held = undefined;
  });
  game.page.takeSideMessage = () => waiting.shift();
  game.page.giveSideMessage = (json) => (held ? held.push(json) : deliver(json));
}
