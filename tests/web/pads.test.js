import assert from "node:assert/strict";
import { test } from "node:test";
import { identify } from "../../assets/web/page/pads.js";
import { webTest } from "./harness.js";

const DUALSENSE = "DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)";
const SWITCH_PRO = "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)";
const UNKNOWN = "Odd <b>pad</b> (Vendor: 1234 Product: 5678)";
const HAT_AT_REST = 9 / 7;
const [BOTTOM, RIGHT, LEFT_SHOULDER, RIGHT_TRIGGER, START] = [0, 1, 4, 7, 9];
const [UP, DOWN, LEFT] = [12, 13, 14];

test("a pad's name and make are read from each browser's id", () => {
  for (const [id, name, usbId] of [
    [DUALSENSE, "DualSense Wireless Controller", 0x054c0ce6],
    ["54c-9cc-Wireless Controller", "Wireless Controller", 0x054c09cc],
    ["Joy-Con (L) (STANDARD GAMEPAD Vendor: 057e Product: 2006)", "Joy-Con (L)", 0x057e2006],
    ["Joy-Con L+R (STANDARD GAMEPAD Vendor: 057e Product: 200e)", "Joy-Con L+R", 0x057e2008],
    ["Pro Controller Extended Gamepad", "Pro Controller Extended Gamepad", 0x057e2009],
  ])
    assert.deepEqual(identify(id), { name, usbId });
  const nameless = identify("Xbox 360 Controller (XInput STANDARD GAMEPAD)");
  assert.equal(nameless.name, "Xbox 360 Controller");
  assert.ok(nameless.usbId > 0xffff0000 && nameless.usbId !== identify("Other").usbId);
});

// Opens the game with a navigator.getGamepads that gives `window.pads`.
async function openWithPads(profile) {
  const browser = await profile({ viewport: { width: 480, height: 306 } });
  await browser.context.addInitScript(() => {
    window.pads = [null, null];
    window.rumbles = [];
    navigator.getGamepads = () => window.pads;
  });
  const tab = await browser.open();
  const change = async (run, value) => {
    await tab.page.evaluate(run, value);
    await tab.frames(2);
  };
  const pad = {
    plug: (id, mapping, axes) =>
      change(
        (pad) => {
          const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
          const playEffect = async (_, effect) => window.rumbles.push(effect);
          const vibrationActuator = { playEffect };
          window.pads[1] = { ...pad, index: 1, connected: true, buttons, vibrationActuator };
        },
        { id, mapping, axes },
      ),
    unplug: () => change(() => void (window.pads[1] = null)),
    button: (index, value, pressed = value === 1) =>
      change(
        ([i, button]) => void (window.pads[1].buttons[i] = button),
        [index, { value, pressed }],
      ),
    axis: (index, value) => change(([i, to]) => void (window.pads[1].axes[i] = to), [index, value]),
    // These last for exactly one frame, since a direction that is held repeats.
    async tap(...buttons) {
      for (const button of buttons)
        await change(async (i) => {
          window.pads[1].buttons[i] = { value: 1, pressed: true };
          await new Promise(requestAnimationFrame);
          window.pads[1].buttons[i] = { value: 0, pressed: false };
        }, button);
    },
    flick: (index, value) =>
      change(
        async ([i, to]) => {
          const rest = window.pads[1].axes[i];
          window.pads[1].axes[i] = to;
          await new Promise(requestAnimationFrame);
          window.pads[1].axes[i] = rest;
        },
        [index, value],
      ),
  };
  return { browser, tab, pad };
}

// The game takes at most a quarter of a second from one frame, however slow that is.
function letPass(tab, seconds) {
  return tab.page.evaluate(async (left) => {
    for (let last = performance.now(), now; left > 0; last = now) {
      now = await new Promise(requestAnimationFrame);
      left -= Math.min((now - last) / 1000, 0.25);
    }
  }, seconds);
}

// The first level of the campaign becomes one that is won by flying to the right.
function shortenCampaign({ FS }) {
  const folder = "/levels/campaign";
  const first = FS.readdir(folder)
    .filter((name) => name.endsWith(".lvl"))
    .sort()[0];
  FS.writeFile(`${folder}/${first}`, "title = Corridor\n[map]\n######\n#P.X.#\n######\n");
}

webTest("standard pads play, rumble and come and go", async (profile) => {
  const { tab, pad } = await openWithPads(profile);
  await pad.plug(SWITCH_PRO, "standard", [0, 0, 0, 0]);
  await pad.tap(UP, RIGHT); // Nintendo's A
  await tab.reach("options");
  await pad.unplug();

  await pad.plug(DUALSENSE, "standard", [0, 0, 0, 0]);
  await pad.tap(LEFT_SHOULDER, LEFT_SHOULDER, DOWN, DOWN, DOWN, LEFT);
  const [rumble] = await tab.page.evaluate(() => window.rumbles);
  assert.ok(Math.abs(rumble.strongMagnitude - 0.65) < 0.01 && rumble.duration > 0);
  await pad.tap(DOWN, BOTTOM);
  await pad.button(RIGHT_TRIGGER, 0.7); // analogue only, as `pressed` stays false
  await pad.button(RIGHT_TRIGGER, 0);
  await tab.shot("pads-options");
  await pad.tap(RIGHT);
  await tab.reach("title");
  assert.match(await tab.read("/user/settings.txt"), /move_up = "righttrigger"/);

  await tab.inGame(shortenCampaign);
  await pad.tap(DOWN);
  await tab.until(async () => (await tab.screen()) === "play" || pad.tap(BOTTOM));
  await pad.unplug();
  await tab.reach("pause");
  await pad.plug(DUALSENSE, "standard", [0, 0, 0, 0]);
  await pad.tap(START);
  await tab.reach("play");
  await pad.axis(0, 1);
  await tab.reach("results");
});

webTest("a pad without the standard layout is announced and maps itself", async (profile) => {
  const { browser, tab, pad } = await openWithPads(profile);
  await pad.plug(UNKNOWN, "", [0, 0, HAT_AT_REST]);
  assert.match(browser.log.join("\n"), /“Odd <b>pad<\/b>” is not set up yet/);
  await letPass(tab, 0.6);
  await pad.button(3, 1);
  await tab.reach("pad_setup");
  await pad.button(3, 0);
  await letPass(tab, 1);
  await pad.tap(3, 2, 3, 3); // A and B, and then X and Y are skipped
  for (const [axis, value] of [
    [1, -1],
    [0, 1],
  ]) {
    await pad.flick(axis, value);
    await letPass(tab, 0.2);
  }
  await pad.tap(3, 3);
  for (const eighth of [0, 4, 6, 2]) await pad.flick(2, eighth / 3.5 - 1);
  await tab.shot("pads-setup");
  await pad.tap(3, 3, 3, 3, 3, 3);
  await pad.button(3, 1);
  await tab.reach("title");
  await pad.button(3, 0);
  assert.match(
    await tab.read("/user/gamecontrollerdb.txt"),
    /,a:b3,b:b2,leftx:a1~,lefty:a0,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,platform:Emscripten,\n$/,
  );
  await pad.flick(2, -1);
  await pad.tap(3);
  await tab.reach("options");
});
