// Typing and the clipboard, in the editor. No profile here has a permission for the clipboard.
import assert from "node:assert/strict";
import { list } from "./files.js";
import { webTest } from "./harness.js";

// Places on the game's page of 1280 x 720, which `fit` has the tab show at half that size.
const LEVEL_TAB = [1153, 72];
const TITLE = [1180, 147];
const AUTHOR = [1180, 183];
const BRIEFING = [1180, 285];
const MAP = [600, 260];
const KEY_CAP = { x: 476, y: 27, width: 10, height: 12 }; // the L on Labels, in the tab

const SENTENCE = "かべはさいきょうのぶきですからてきをおしだして";

async function fit({ page }) {
  const { height } = await page.locator("#canvas").boundingBox();
  await page.setViewportSize({
    width: 640,
    height: Math.round(page.viewportSize().height + 360 - height),
  });
}

async function openEditor(profile) {
  const tab = await profile.open();
  await fit(tab);
  await tab.press("ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter");
  await tab.reach("editor");
  await click(tab, LEVEL_TAB);
  return tab;
}

async function click(tab, [x, y]) {
  await tab.page.mouse.click(x / 2, y / 2);
  await tab.frames(4);
}

// Stands for another program, which reaches the clipboard by the same keys.
async function inOtherBox(tab, text, key) {
  const box = await tab.page.evaluateHandle((text) => {
    const box = document.body.appendChild(document.createElement("textarea"));
    box.value = text;
    box.select();
    box.focus();
    return box;
  }, text);
  await tab.page.keyboard.press(key);
  const value = await box.inputValue();
  await box.evaluate((box) => box.remove());
  await tab.page.focus("#canvas");
  return value;
}

const readClipboard = (tab) => inOtherBox(tab, "", "Control+v");
const writeClipboard = (tab, text) => inOtherBox(tab, text, "Control+c");

async function composer(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  return async (text, cursor = text.length) => {
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: cursor,
      selectionEnd: cursor,
    });
    await tab.frames(3);
    return tab.page.locator("#typing").boundingBox();
  };
}

async function savedLevel(tab, save) {
  await tab.press(save);
  const name = await tab.until(async () =>
    (await list(tab, "/user/levels")).find((name) => name.endsWith(".lvl")),
  );
  return tab.read(`/user/levels/${name}`);
}

webTest("fields and boxes take an input method, accents and the clipboard", async (profile) => {
  const tab = await openEditor(await profile());
  const { keyboard } = tab.page;
  const compose = await composer(tab);

  await click(tab, TITLE);
  await keyboard.type("Caf");
  await compose("´");
  await keyboard.insertText("é");
  await tab.press("Space");
  await compose("そうこ");
  await tab.press("Escape"); // the input method's
  await keyboard.insertText("倉庫");
  await tab.press("Control+c");
  assert.equal(await readClipboard(tab), "Café 倉庫");
  await tab.press("End");
  await compose("です");
  await click(tab, MAP); // which commits it

  await writeClipboard(tab, "Ærø");
  await click(tab, AUTHOR);
  await tab.press("Control+v", "Enter");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "canvas");

  await click(tab, BRIEFING);
  await tab.reach("writing");
  const ten = await compose(SENTENCE.slice(0, 10));
  const whole = await compose(SENTENCE);
  const moved = await compose(SENTENCE, 10);
  assert.ok(whole.x > ten.x + 50 && Math.abs(moved.x - ten.x) < 3, "it follows the cursor");
  await tab.shot("composition");
  await keyboard.insertText(SENTENCE);
  await writeClipboard(tab, "\nSecond\nThird");
  await tab.press("Shift+Insert", "Shift+Home", "Control+x");
  assert.equal(await readClipboard(tab), "Third");
  await tab.press("Backspace", "Escape");
  await tab.reach("editor");

  await tab.press("Control+a", "Control+c");
  const copied = await readClipboard(tab);
  assert.match(copied, /\[objects\]/);
  await writeClipboard(tab, "[objects]\nturret x=1.5 y=1.5\n");
  await tab.press("Control+v");
  const level = await savedLevel(tab, "Control+s");
  assert.match(level, /^title = Café 倉庫です$/m);
  assert.match(level, /^author = Ærø$/m);
  assert.ok(level.includes(`${SENTENCE}\\nSecond`), level);
  assert.match(level, /turret/);
});

webTest(
  "on a dense Mac, Command is Ctrl, the caret is in points and caps follow the layout",
  async (profile) => {
    const mac = await profile({ deviceScaleFactor: 1.5 });
    await mac.context.addInitScript(() => {
      Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    });
    const tab = await openEditor(mac);
    await click(tab, TITLE);
    const caret = await tab.page.locator("#typing").boundingBox();
    assert.ok(caret.x > 550 && caret.x < 626 && Math.abs(caret.y + caret.height / 2 - 73) < 4);
    await tab.press("Meta+x");
    assert.equal(await readClipboard(tab), "New Level");

    // Chromium on Linux has no paste for this key, so the test names the command.
    await writeClipboard(tab, "Dock");
    const session = await mac.context.newCDPSession(tab.page);
    const paste = { type: "rawKeyDown", modifiers: 4, code: "KeyV", windowsVirtualKeyCode: 86 };
    await tab.page.keyboard.down("Meta");
    for (let times = 0; times < 2; times++)
      await session.send("Input.dispatchKeyEvent", { ...paste, commands: ["paste"] });
    await tab.page.keyboard.up("Meta");
    await tab.press("s", "Enter");
    assert.match(await savedLevel(tab, "Meta+s"), /^title = DockDocks$/m);

    const cap = () => tab.page.screenshot({ clip: KEY_CAP });
    const inQwerty = await cap();
    assert.deepEqual(await cap(), inQwerty);
    await tab.page.evaluate(() => {
      navigator.keyboard.getLayoutMap = async () => new Map([["KeyL", "n"]]);
      window.dispatchEvent(new FocusEvent("focus"));
    });
    await tab.until(async () => !inQwerty.equals(await cap()));
  },
);
