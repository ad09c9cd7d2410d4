// What the browser keeps: over a reload, a closed tab, two tabs, and when it has no room.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import {
  asksBeforeLeaving,
  click,
  corridor,
  downloaded,
  drop,
  list,
  message,
  openWorkshop,
  start,
  win,
  write,
} from "./files.js";
import { ADDRESS, webTest } from "./harness.js";

const SAVE = "/user/save.txt";

webTest("a dropped level and its record survive a reload (quick)", async (profile) => {
  const tab = await (await profile()).open();
  await win(tab, "回廊");
  assert.equal(await asksBeforeLeaving(tab), false);
  await tab.page.reload();
  await tab.reach("title");
  assert.equal(await tab.read("/user/levels/回廊.lvl"), corridor("回廊"));
  assert.match(await tab.read(SAVE), /^levels_won = 1$/m);
  assert.deepEqual(await list(tab, "/user/replays/recent"), ["00000001.replay"]);
});

webTest("a closed tab keeps its draft, and the run that it ends", async (profile) => {
  const player = await profile();
  let tab = await player.open();
  await openWorkshop(tab, 2, "editor");
  await click(tab, 560, 300);
  const edited = await downloaded(tab, () => tab.press("Control+e"));
  assert.equal(await asksBeforeLeaving(tab), false);
  await tab.page.close();

  tab = await player.open();
  await openWorkshop(tab, 2, "editor");
  await tab.press("Enter", "Control+s"); // Recover
  assert.equal(await tab.read("/user/levels/level-1.lvl"), edited.bytes.toString());
  await tab.press("Escape");
  await tab.reach("title");
  await tab.press("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"); // Descent
  await tab.until(async () => (await tab.screen()) === "play" || tab.press("Enter"));
  await tab.until(() => asksBeforeLeaving(tab));
  assert.deepEqual(await list(tab, "/user/replays/runs"), []);
  await tab.page.close();

  tab = await player.open();
  assert.deepEqual(await list(tab, "/user/drafts"), []);
  assert.deepEqual(await list(tab, "/user/replays/runs"), ["00000001.replay"]);
});

webTest("two tabs share their files, and lose none that they write at once", async (profile) => {
  const player = await profile();
  await player.context.addInitScript(() => {
    const post = BroadcastChannel.prototype.postMessage;
    BroadcastChannel.prototype.postMessage = function (data) {
      if (!localStorage.deaf) post.call(this, data);
    };
  });
  const first = await player.open();
  await win(first, "one");
  const second = await player.open();
  await win(second, "two");
  await first.until(async () => (await first.read(SAVE)).includes("two"));

  await first.page.evaluate(() => (localStorage.deaf = true)); // as if each were frozen in turn
  await win(first, "three");
  await win(second, "four");
  for (const [tab, title] of [
    [first, "A"],
    [second, "B"],
  ]) {
    await drop(tab, write("same.lvl", corridor(title)));
    await tab.until(async () => (await tab.read("/user/levels/same.lvl")) === corridor(title));
  }
  assert.doesNotMatch(await second.read(SAVE), /three/);
  await first.page.evaluate(() => delete localStorage.deaf);
  await drop(first, write("last.lvl", corridor("last")));
  await second.until(() => second.read("/user/levels/last.lvl"));
  await first.page.close();
  await second.page.reload();
  await second.reach("title");

  const save = await second.read(SAVE);
  for (const name of ["one", "two", "three", "four"]) assert.match(save, new RegExp(`"${name}`));
  assert.equal(await second.read("/user/levels/same.lvl"), corridor("B"));
  assert.equal(await second.read("/user/levels/same-2.lvl"), corridor("A"));
  assert.deepEqual(await list(second, "/user/.clashes"), []);
});

webTest("without storage the game says so, goes on and can export", async (profile) => {
  const player = await profile();
  await player.context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await player.open();
  await message(tab, "does not let the game store anything");
  await tab.shot("no-storage");
  assert.equal(await asksBeforeLeaving(tab), false);
  await start(tab, "unkept");
  assert.equal(await asksBeforeLeaving(tab), true);
  const { bytes } = await downloaded(tab, () => tab.page.click("#export"));
  assert.ok(bytes.includes("levels/unkept.lvl"));
  assert.equal(await asksBeforeLeaving(tab), false);
});

webTest("a pack that does not fit is told of, and does not hold up the rest", async (profile) => {
  const player = await profile();
  const tab = await player.open();
  const session = await player.context.newCDPSession(tab.page);
  const origin = new URL(ADDRESS).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
  write("big/pack.def", "format = 1\ntitle = Big\n[campaign]\nlevels = a.lvl\n");
  write("big/levels/a.lvl", corridor("a"));
  await drop(tab, write("big/notes.md", randomBytes(4 << 20)).replace("/notes.md", ""));
  await message(tab, "storage is full");
  await start(tab, "small");
  assert.equal(await asksBeforeLeaving(tab), true);
  assert.equal(await tab.page.isVisible("#unsaved"), true);

  const other = await player.open();
  assert.deepEqual(await list(other, "/user/levels"), ["small.lvl"]);
  assert.deepEqual(await list(other, "/user/packs"), []);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await message(tab, "saved again");
  await other.until(() => other.read("/user/packs/big/pack.def"));
  assert.equal(await asksBeforeLeaving(tab), false);
});
