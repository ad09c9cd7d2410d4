// Runs game/base/os by itself in a page: the character sets by the cases of tests/base, and files.
import assert from "node:assert/strict";
import { webTest } from "./harness.js";

webTest("character sets and files behave as on Linux", async (profile) => {
  const page = await (await profile()).context.newPage();
  const said = page.waitForEvent("console");
  await page.addScriptTag({ path: process.env.OS_PROBE ?? "build/cross-web/os_probe.js" });
  assert.equal((await said).text(), "faults: []");
});
