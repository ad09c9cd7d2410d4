// Files on their way into the page and out of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, truncateSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  click,
  corridor,
  downloaded,
  drop,
  FOLDER,
  list,
  message,
  openWorkshop,
  win,
  write,
} from "./files.js";
import { webTest } from "./harness.js";

const pushout = (...words) => execFileSync(process.env.PUSHOUT, words).toString();

async function choose(tab, path) {
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.page.click("#open"),
  ]);
  await chooser.setFiles(path);
}

webTest("an export is merged into another browser's files", async (profile) => {
  const tab = await (await profile()).open();
  await win(tab, "hall");
  await drop(tab, resolve("tests/frozen/pack-1.pushout"));
  const pack = await tab.until(async () => (await list(tab, "/user/packs"))[0]);
  const zip = await downloaded(tab, () => tab.page.click("#export"));
  assert.match(zip.name, /^pushout-\d{4}-\d\d-\d\d\.zip$/);
  await tab.page.close();

  const other = await (await profile()).open();
  await drop(other, write("other/hall.lvl", corridor("another")));
  await other.reach("play");
  await choose(other, zip.path);
  await other.reach("import");
  await other.press("Enter");
  await other.shot("imported");
  await other.page.reload();
  await other.reach("title");
  assert.match(await other.read("/user/save.txt"), /"hall/);
  assert.equal(await other.read("/user/levels/hall.lvl"), corridor("another"));
  assert.equal(await other.read("/user/levels/hall-2.lvl"), corridor("hall"));
  assert.deepEqual(await list(other, "/user/packs"), [pack]);
  assert.deepEqual(await list(other, "/user/replays/recent"), [
    "00000001-2.replay",
    "00000001.replay",
  ]); // one from each
});

webTest("maps, packs and replays are dropped in and downloaded again", async (profile) => {
  const player = await profile();
  const tab = await player.open();
  const huge = write("huge.lvl", "");
  truncateSync(huge, 2 ** 32);
  await drop(tab, huge);
  await message(tab, "huge.lvl is larger than the limit of 4 MiB");
  await drop(tab, write("cut.zip", readFileSync("tests/frozen/pack-1.pushout").subarray(0, 900)));
  await tab.until(() => player.log.some((line) => line.includes("cut short or damaged")));

  await drop(tab, resolve("tests/frozen/replay-1.replay"));
  await tab.reach("viewer");
  await tab.press("r");
  await tab.reach("replay_card");
  const replay = await downloaded(tab, () => click(tab, 440, 518));
  assert.deepEqual(replay.bytes, readFileSync("tests/frozen/replay-1.replay"));
  const shot = await downloaded(tab, () => tab.press("F12"));
  assert.equal(shot.bytes.toString("latin1", 1, 4), "PNG");

  const size = "tilewidth='32' tileheight='32'";
  await drop(
    tab,
    write(
      "map.tmx",
      `<map width='3' height='1' ${size}><tileset firstgid='1' source='../art/own.tsx'/>
      <layer name='things' width='3' height='1'><data encoding='csv'>1,0,2</data></layer></map>`,
    ),
    write(
      "own.tsx",
      `<tileset ${size}><tile id='0' type='start'/><tile id='1' type='exit'/></tileset>`,
    ),
  );
  await tab.reach("play");
  cpSync("levels/packs/drowned-yard", join(FOLDER, "yard"), { recursive: true });
  await drop(tab, join(FOLDER, "yard"));
  await tab.reach("difficulty");

  await tab.page.reload();
  await tab.reach("title");
  await openWorkshop(tab, 0, "packs");
  const pack = await downloaded(tab, () => tab.press("e"));
  assert.match(pushout("list", "--pack", pack.path), /\w/);
  await tab.press("Backspace");
  await tab.reach("remove");
  await tab.press("ArrowLeft", "Enter");
  await tab.reach("packs");
  await tab.press("Escape");
  await tab.reach("title");
  await tab.press("ArrowDown", "Enter");
  await tab.reach("custom");
  const level = await downloaded(tab, () => click(tab, 708, 228));
  assert.equal(level.name, "map.lvl");
  pushout("check", level.path);

  await tab.page.reload();
  await tab.reach("title");
  assert.deepEqual(await list(tab, "/user/packs"), []);
  assert.deepEqual(await list(tab, "/user/levels"), ["map.lvl"]);
});
