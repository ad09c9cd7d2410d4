// Opens the level in the page's address, copies links, and keeps the address and the tab's title
// true to the level at hand.
import { make, makeButton } from "./make.js";
import { addTool, element, focusGame } from "./page.js";
import { listen, openSideChannel, send } from "./side_channel.js";
import { recall, remember } from "./tab_memory.js";
import { addTexts, text } from "./text.js";
import { openTextBox } from "./text_box.js";

addTexts({
  "link-copy": ["Copy link", "リンクをコピー"],
  "link.by_hand": [
    "The browser does not let this page use the clipboard. Copy the link from here.",
    "このページではクリップボードを使えません。ここからリンクをコピーしてください。",
  ],
  "link.close": ["Close", "閉じる"],
});

const GAME_TITLE = document.title;

function siteAddress() {
  return location.origin + location.pathname;
}

/** @param {SideNews["link"]} link */
function showForCopying({ address, warning }) {
  document.getElementById("link-dialog")?.remove();
  const field = make("textarea", { readOnly: true, rows: 5, value: address });
  field.ariaLabel = text("link-copy");
  field.addEventListener("focus", () => field.select());
  const dialog = make(
    "dialog",
    { id: "link-dialog" },
    make("p", {}, text("link.by_hand")),
    field,
    make("p", { className: "warning", hidden: !warning }, warning),
    makeButton("link.close", () => dialog.close()),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  field.scrollTop = 0;
}

/** @param {SideNews["link"]} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.address); // a page on plain http has no `clipboard`
    send("copied", {});
  } catch {
    showForCopying(link);
  }
}

/** A reload goes back to the level, in a tab that came by a link or shows the text box. */
function followLevel() {
  let cameByLink = false;
  /** @type {LevelAtHand | undefined} */
  let shown;
  function rememberLevel() {
    const worked = shown && (shown.editing || shown.origin === "own" || shown.origin === "link");
    const wanted = cameByLink || !element("side").hidden;
    const level = shown && { path: shown.path, editing: shown.editing };
    remember("level", worked && wanted ? level : undefined);
  }
  const resumed = recall("level");
  cameByLink = Boolean(resumed);
  if (resumed && (!location.hash || resumed.editing)) send("resume", resumed);
  else send("open", { address: location.hash });
  listen("level", (level) => {
    // The address would now lead to another level. Back returns to the link.
    if (shown?.origin === "link" && level.origin !== "link" && location.hash)
      history.pushState(null, "", siteAddress() + location.search);
    cameByLink ||= level.origin === "link";
    shown = level;
    rememberLevel();
    const named = level.title && (level.origin === "link" || level.origin === "own");
    document.title = named ? `${level.title} – ${GAME_TITLE}` : GAME_TITLE;
  });
  addEventListener("pagehide", rememberLevel);
}

/** @param {Game} game */
export function openLinks(game) {
  openSideChannel(game);
  send("site", { site: siteAddress() });
  followLevel();
  addEventListener("hashchange", () => {
    send("open", { address: location.hash });
    focusGame();
  });
  listen("link", copy);
  openTextBox();
  const tool = addTool("link-copy", () => send("copy", {}));
  tool.disabled = true;
  listen("level", (level) => {
    tool.disabled = level.origin === "hidden" || level.origin === "starter";
  });
}
