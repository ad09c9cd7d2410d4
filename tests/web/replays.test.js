// The browser's build plays as the native one does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { webTest } from "./harness.js";

const native = (...words) => execFileSync(process.env.PUSHOUT, words, { stdio: "pipe" }).toString();

// Runs `pushout replay --verify --json` on each file, in a second copy of the program in the page.
async function verifyInBrowser(player, paths) {
  await player.context.route("**/main.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  const tab = await player.open(undefined, "loading");
  const files = paths.map((path) => readFileSync(path).toString("base64"));
  return tab.page.evaluate(async (files) => {
    const { loadGame } = await import(new URL("loading.js", document.querySelector("script").src));
    const lines = [];
    const game = await loadGame({ print: (line) => lines.push(line) }, () => {});
    for (const file of files) {
      game.FS.writeFile(
        "/tmp/a.replay",
        Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)),
      );
      game.callMain(["replay", "/tmp/a.replay", "--verify", "--json"]);
    }
    return lines;
  }, files);
}

async function expectSameVerdicts(profile, paths) {
  const verdicts = await verifyInBrowser(await profile(), paths);
  assert.deepEqual(
    verdicts,
    paths.map((path) => native("replay", path, "--verify", "--json").trim()),
  );
  return verdicts.map((line) => JSON.parse(line));
}

webTest("a native replay verifies with the same hash (quick)", async (profile, t) => {
  const folder = mkdtempSync(join(tmpdir(), "pushout-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "native.replay");
  native("bot", "levels/campaign/2-4-press-shop.lvl", "--players", "2", "--record", path);
  const [verdict] = await expectSameVerdicts(profile, [path]);
  assert.ok(verdict.verified && verdict.exact);
});

webTest("the frozen replays get the same verdicts", async (profile) => {
  const names = readdirSync("tests/frozen").filter((name) => name.endsWith(".replay"));
  const verdicts = await expectSameVerdicts(
    profile,
    names.map((name) => join("tests/frozen", name)),
  );
  assert.ok(verdicts.length >= 13);
});
