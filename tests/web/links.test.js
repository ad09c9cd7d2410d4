import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { deflateRawSync, gzipSync, inflateRawSync } from "node:zlib";
import { ADDRESS, webTest } from "./harness.js";

const MAP = "[map]\n##########\n#P.......#\n#........#\n##########\n";
const HALL = `title = Hall\nbriefing = A story that would wait for a key.\n${MAP}`;
const MARKUP = `<img src=x onerror=alert(1)></title></textarea><b id=bold>`;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

// These two follow docs/links.md, and share no code with the game.
function linkTo(level) {
  const packed = deflateRawSync(level).toString("base64url");
  const crc32 = gzipSync(packed).subarray(-8).readUInt32LE();
  const checksum = crc32.toString(16).padStart(8, "0");
  return `${ADDRESS}#level=1.${packed.length}.${packed}.${checksum}`;
}

function levelIn(link) {
  assert.ok(link.startsWith(`${ADDRESS}#level=1.`), link);
  return inflateRawSync(Buffer.from(link.split(".").at(-2), "base64url")).toString();
}

const boxText = (tab) => tab.page.inputValue("#level-text");
const hasTitle = (tab, title) =>
  tab.until(async () => (await tab.page.title()) === `${title} – Pushout`);
const follow = (tab, link) => tab.page.evaluate((to) => void (location.href = to), link);

function customLevels(tab) {
  return tab.inGame(({ FS }) =>
    FS.analyzePath("/user/levels").exists
      ? FS.readdir("/user/levels").filter((name) => !name.startsWith("."))
      : [],
  );
}

async function copyWith(tab, act) {
  await tab.page.evaluate(() => navigator.clipboard.writeText(""));
  await act();
  return tab.until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
}

webTest("a link plays, follows the text box, and is copied from F2 (quick)", async (profile) => {
  const made = execFileSync(process.env.PUSHOUT, [
    "link",
    "levels/examples/22-timed-gates.lvl",
    "--site",
    ADDRESS,
  ]);
  const tab = await (await profile(CLIPBOARD)).open(made.toString().trim(), "play");
  await follow(tab, linkTo(HALL));
  await hasTitle(tab, "Hall");
  await tab.press("F2");
  await tab.reach("editor");
  await tab.press("F8");
  await tab.until(async () => (await boxText(tab)) === HALL);
  await tab.page.fill("#level-text", HALL.replace("Hall", "倉庫"));
  await hasTitle(tab, "倉庫");
  await tab.press("Escape");
  const link = await copyWith(tab, () => tab.press("Control+k"));
  assert.equal(levelIn(link), HALL.replace("Hall", "倉庫"));
  assert.deepEqual(await customLevels(tab), []);
});

webTest(
  "a level typed at the title opens in a fresh profile, and is saved there",
  async (profile) => {
    const maker = await (await profile(CLIPBOARD)).open();
    await maker.page.click("#box-open");
    await maker.until(async () => (await boxText(maker)).includes("My Level"));
    await maker.press("Enter"); // at the title, it would start the campaign
    await hasTitle(maker, "My Level");
    await maker.page.fill("#level-text", HALL);
    await hasTitle(maker, "Hall");
    assert.deepEqual(await customLevels(maker), ["my-level.lvl"]);
    const link = await copyWith(maker, () => maker.page.click("#side [data-text=link-copy]"));
    await maker.page.close();

    const tab = await (await profile()).open(link, "play");
    await tab.press("F2", "F8");
    await tab.until(async () => (await boxText(tab)) === HALL);

    // A tile that is erased with the mouse shows in the box, and its typing in the editor.
    const canvas = await tab.page.locator("#canvas").boundingBox();
    await tab.page.mouse.click(canvas.width * 0.47, canvas.height * 0.52, { delay: 200 });
    const painted = await tab.until(async () => (await boxText(tab)) !== HALL && boxText(tab));
    await tab.page.fill("#level-text", painted.replace("Hall", "Mine"));
    await hasTitle(tab, "Mine");

    await tab.page.reload();
    await tab.reach("editor");
    await tab.until(async () => /First finish/.test(await tab.page.textContent("#box-about")));
    await tab.press("Enter");
    await hasTitle(tab, "Mine");
    await tab.press("Control+s");
    assert.equal(await tab.read("/user/levels/hall.lvl"), painted.replace("Hall", "Mine"));
    await tab.page.waitForURL(ADDRESS);
  },
);

webTest("the box lists errors, keeps its keys, and loses nothing at a reload", async (profile) => {
  const tab = await (await profile()).open(linkTo(HALL), "play");
  const { page } = tab;
  await tab.press("F8");
  await tab.until(async () => (await boxText(tab)) === HALL);
  await page.keyboard.press("Control+End");
  await page.keyboard.type("[objects]\nchasr x=5 y=2\n");
  await page.click("#box-problems button.error:has-text('did you mean chaser')");
  assert.equal(await page.textContent(".numbers .error"), "9");
  assert.match(await page.textContent("#box-verdict"), /last good version/);
  assert.equal(await tab.screen(), "play");
  await page.keyboard.type("crate");
  await page.waitForSelector("#box-verdict.fine");
  const mended = `${HALL}[objects]\ncrate x=5 y=2\n`;
  assert.equal(await tab.read("/user/levels/hall.lvl"), mended);

  // Esc would pause the game if it had heard it.
  await tab.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.id), "canvas");
  assert.equal(await tab.screen(), "play");
  await tab.press("Escape");
  await tab.reach("pause");

  await tab.press("F8", "Insert", "Control+Home");
  for (const key of [...Array(5).fill("ArrowDown"), "ArrowRight"]) await page.keyboard.press(key);
  await page.waitForSelector("#box-place:has-text('x=1.5 y=2.5')");
  await page.keyboard.type("BBo");
  await page.keyboard.press("Backspace");
  const overtyped = mended.replace("#........#", "#BB......#");
  assert.equal(await boxText(tab), overtyped);
  await tab.reach("play");
  await tab.until(async () => (await tab.read("/user/levels/hall.lvl")) === overtyped);

  await page.evaluate(() => {
    document.execCommand("insertText", false, "!");
    location.reload();
  });
  await page.waitForEvent("load");
  await tab.reach("play");
  const last = overtyped.replace("#BB", "#BB!");
  await tab.until(async () => (await boxText(tab)) === last);
  await tab.until(async () => (await tab.read("/user/levels/hall.lvl")) === last);
  assert.deepEqual(await customLevels(tab), ["hall.lvl"]);
});

webTest("bad links are explained, and a level's text is never markup", async (profile) => {
  const { open, log, context } = await profile();
  // As on plain http.
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  const tab = await open(linkTo(HALL).slice(0, -30), "bad link");
  const said = (words) => tab.until(() => log.some((line) => line.includes(words)));
  await said("cut short");
  for (const [link, words] of [
    [linkTo(HALL).replace(/.{8}$/, "00000000"), "damaged"],
    [linkTo(".".repeat(2 << 20)), "more than a link may"],
    [`${ADDRESS}#level=2.new`, "newer"],
    [linkTo(`${MAP}[objects]\n${MARKUP}`), "its level has errors"],
  ]) {
    await follow(tab, link);
    await said(words);
  }

  const level = `title = ${MARKUP}\n${MAP}`;
  await follow(tab, `${linkTo(level).replace("=", "%3D")}).`);
  await hasTitle(tab, MARKUP);
  await tab.page.click("#link-copy");
  assert.equal(levelIn(await tab.page.inputValue("#link-dialog textarea")), level);
  await tab.press("Escape", "F8");
  await tab.until(async () => (await boxText(tab)) === level);
  await tab.page.fill("#level-text", `theme = ${MARKUP}\n${level}`);
  await tab.page.waitForSelector("#box-problems button.error:has-text('<img')");
  assert.equal(await tab.page.textContent("#side h2"), MARKUP);
  assert.equal(await tab.page.locator("#bold, #side img").count(), 0);
});
