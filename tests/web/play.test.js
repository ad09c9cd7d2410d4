// A person's first minutes, with the keys and buttons that a browser would keep for itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { click, drop, list, write } from "./files.js";
import { webTest } from "./harness.js";

// Without a shot, only a dash gets through the bricks.
const GAP =
  "title = Gap\n[map]\n########\n#P...X.#\n########\n[objects]\nbreakable_wall x=3.5 y=1.5 hp=1\n";
const STORED = "/user/levels/gap.lvl";

// The inspector lists its keys in amber along the bottom.
const litKeys = (tab) =>
  tab.countPixels(
    [0.25, 0.9, 0.75, 1],
    (r, g, b) => r > 240 && Math.abs(g - 194) < 15 && Math.abs(b - 71) < 20,
  );

async function startGap(tab) {
  await drop(tab, write("gap.lvl", GAP));
  await tab.reach("play");
}

async function crossBy(tab, dash) {
  await tab.page.mouse.move(600, 180);
  await tab.page.keyboard.down("d");
  await tab.until(async () => (await tab.screen()) === "results" || void (await dash()));
  await tab.page.keyboard.up("d");
}

webTest("a person plays, looks at hitboxes, edits and comes back (quick)", async (profile) => {
  const player = await profile();
  await player.context.addInitScript(() => {
    window.leftToBrowser = [];
    for (const type of ["keydown", "contextmenu"])
      addEventListener(
        type,
        (event) => event.defaultPrevented || window.leftToBrowser.push(event.code ?? type),
      );
  });
  const tab = await player.open();
  await startGap(tab);
  assert.equal(await litKeys(tab), 0);
  await tab.press("F1");
  await tab.until(async () => (await litKeys(tab)) > 20);
  await tab.press("F1");
  await crossBy(tab, () => tab.press("Space"));

  const [name] = await list(tab, "/user/replays/recent");
  const bytes = await tab.inGame(
    ({ FS }, path) => [...FS.readFile(path)],
    `/user/replays/recent/${name}`,
  );
  const verify = ["replay", write("browser.replay", Buffer.from(bytes)), "--verify", "--json"];
  const verdict = JSON.parse(execFileSync(process.env.PUSHOUT, verify));
  assert.ok(verdict.verified && verdict.result === "won");

  await startGap(tab);
  await crossBy(tab, () => tab.page.mouse.click(600, 180, { button: "right" }));

  await startGap(tab);
  await tab.press("F2");
  await tab.reach("editor");
  await click(tab, 704, 384); // paints a wall
  await tab.press("Control+s");
  const edited = await tab.until(async () => (await tab.read(STORED)) !== GAP && tab.read(STORED));
  assert.deepEqual(await tab.page.evaluate(() => window.leftToBrowser), []);

  await tab.page.reload();
  await tab.reach("title");
  assert.match(await tab.read("/user/save.txt"), /"gap@.*^levels_won = 2$/ms);
  assert.equal(await tab.read(STORED), edited);
});
