// The canvas's size and sharpness, fullscreen, and a hidden tab.
import assert from "node:assert/strict";
import { webTest } from "./harness.js";

const canvasFills = (tab) =>
  tab.page.evaluate(() => {
    const canvas = document.getElementById("canvas");
    const box = canvas.getBoundingClientRect();
    const fits = (pixels, points) => Math.abs(pixels - points * devicePixelRatio) <= 2;
    return box.width === innerWidth &&
      fits(canvas.width, box.width) &&
      fits(canvas.height, box.height)
      ? canvas.width
      : 0;
  });

webTest("the canvas has a pixel for each of the screen's, at any size", async (profile) => {
  const player = await profile({ viewport: { width: 480, height: 300 }, deviceScaleFactor: 2 });
  const tab = await player.open();
  assert.equal(await canvasFills(tab), 960);
  await tab.page.setViewportSize({ width: 400, height: 320 });
  await tab.until(async () => (await canvasFills(tab)) === 800);

  // As when the window moves to another screen.
  const devices = await player.context.newCDPSession(tab.page);
  const metrics = { width: 400, height: 320, deviceScaleFactor: 1.5, mobile: false };
  await devices.send("Emulation.setDeviceMetricsOverride", metrics);
  await tab.until(async () => (await canvasFills(tab)) === 600);
});

webTest("F11 and the button go fullscreen, and being thrown out pauses", async (profile) => {
  const tab = await (await profile()).open();
  const isFullscreen = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  await tab.press("F11");
  await tab.until(isFullscreen);
  assert.ok(await tab.page.isHidden("nav"));
  await tab.until(() => canvasFills(tab));
  await tab.press("F11");
  await tab.until(async () => !(await isFullscreen()));
  await tab.page.click("#fullscreen");
  await tab.until(isFullscreen);
  await tab.press("Enter");
  await tab.reach("play");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.reach("pause");
});

webTest("the title has no Quit, and a hidden tab pauses and falls silent", async (profile) => {
  const tab = await (await profile()).open();
  await tab.press("Escape", "ArrowUp", "Enter"); // the last entry
  await tab.reach("options");
  await tab.press("Escape");
  await tab.reach("title");
  await tab.press("ArrowDown", "Enter");
  await tab.reach("play");

  // A headless tab cannot really be hidden.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await tab.until(() => tab.inGame((game) => game.SDL2.audioContext.state === "suspended"));
  await tab.page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await tab.reach("pause");
});

webTest("lost graphics are announced", async (profile) => {
  const tab = await (await profile()).open();
  await tab.page.evaluate(() =>
    document
      .getElementById("canvas")
      .getContext("webgl")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await tab.reach("stopped");
  assert.match(await tab.page.textContent("#status"), /Reload the page/);
});
