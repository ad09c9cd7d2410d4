// Hands the browser's pads to the game before each frame.

const STANDARD_AXES = 6;
const TRIGGER_BUTTONS = [6, 7];
const RUMBLE_MILLISECONDS = 1000; // the game stops it sooner, unless the tab is hidden meanwhile

/** @type {[RegExp, number][]} Safari gives a name and no USB id. */
const USB_IDS = [
  [/DualSense/i, 0x054c0ce6],
  [/DualShock/i, 0x054c09cc],
  [/Joy-Con \(L\)/i, 0x057e2006],
  [/Joy-Con \(R\)/i, 0x057e2007],
  [/Joy-Con/i, 0x057e2008],
  [/^Pro Controller/i, 0x057e2009],
  [/Xbox (One|Wireless)/i, 0x045e02ea],
];
const JOY_CON_GRIP = 0x057e200e; // Chromium's id for a pair, which SDL takes for one half
const JOY_CON_PAIR = 0x057e2008;
const NO_VENDOR = 0xffff0000;

/**
 * Reads "Name (Vendor: 054c Product: 09cc)" from Chromium, or "54c-9cc-Name" from Firefox.
 * A pad without a USB id gets one made from its name, since the game keeps mappings by that id.
 * @param {string} id
 */
export function identify(id) {
  const [, vendor = "0", product = "0"] =
    /Vendor: ([\da-f]{4}) Product: ([\da-f]{4})/i.exec(id) ??
    /^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(id) ??
    [];
  const name = id
    .replace(/\([^()]*(STANDARD GAMEPAD|Vendor: )[^()]*\)\s*$/, "")
    .replace(/^[\da-f]{1,4}-[\da-f]{1,4}-/i, "")
    .trim();
  const [high, low] = [parseInt(vendor, 16), parseInt(product, 16)];
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 0xffff, 0);
  const usbId =
    high && low
      ? high * 0x10000 + low
      : (USB_IDS.find(([pattern]) => pattern.test(name))?.[1] ?? NO_VENDOR + hash + 1);
  return { name, usbId: usbId === JOY_CON_GRIP ? JOY_CON_PAIR : usbId };
}

/** The pads by their slots. There are none where the browser keeps them from this page. */
function readPads() {
  try {
    return [...navigator.getGamepads()].map((pad) => (pad?.connected ? pad : null));
  } catch {
    return [];
  }
}

/** @typedef {{ id: string, joystick: number, hatAxis: number }} Attached */

/**
 * @param {Game} game
 * @param {Gamepad} pad
 * @returns {Attached}
 */
function attach(game, pad) {
  const { name, usbId } = identify(pad.id);
  const standard = pad.mapping === "standard";
  const joystick = game.ccall(
    "pad_attach",
    "number",
    ["number", "string", "number", "number", "number", "number"],
    [
      pad.index,
      name,
      usbId,
      standard,
      standard ? STANDARD_AXES : pad.axes.length,
      pad.buttons.length,
    ],
  );
  return { id: pad.id, joystick: Number(joystick), hatAxis: -1 };
}

/**
 * @param {Game} game
 * @param {Gamepad} pad
 * @param {Attached} attached
 */
function feed(game, pad, attached) {
  const { joystick } = attached;
  const axes = [...pad.axes];
  if (pad.mapping === "standard") {
    TRIGGER_BUTTONS.forEach(
      (button, i) => (axes[4 + i] = 2 * (pad.buttons[button]?.value ?? 0) - 1),
    );
  } else if (attached.hatAxis < 0) {
    // A hat can come as an axis with eight stops from -1 to 1, which rests beyond 1.
    attached.hatAxis = axes.findIndex((value) => value > 1.1);
  }
  if (attached.hatAxis >= 0) {
    game._pad_set_hat(joystick, Math.round((axes[attached.hatAxis] + 1) * 3.5));
    axes[attached.hatAxis] = 0;
  }
  axes.forEach((value, i) =>
    game._pad_set_axis(joystick, i, Math.max(-1, Math.min(value || 0, 1))),
  );
  pad.buttons.forEach((button, i) => game._pad_set_button(joystick, i, Number(button.pressed)));
}

/** @param {Game} game */
export function openPads(game) {
  /** @type {Map<number, Attached>} */
  const slots = new Map();
  function poll() {
    if (document.body.dataset.screen === "stopped") return;
    requestAnimationFrame(poll);
    const pads = readPads();
    for (const [slot, { id, joystick }] of slots) {
      if (pads[slot]?.id === id) continue;
      game._pad_detach(joystick);
      slots.delete(slot);
    }
    for (const pad of pads) {
      const attached = pad && (slots.get(pad.index) ?? attach(game, pad));
      if (!pad || !attached?.joystick) continue;
      slots.set(pad.index, attached);
      feed(game, pad, attached);
    }
    if (slots.size > 0) game._pad_send_changes();
  }
  requestAnimationFrame(poll);

  game.page.rumblePad = (slot, strongMagnitude, weakMagnitude) => {
    const duration = strongMagnitude || weakMagnitude ? RUMBLE_MILLISECONDS : 0;
    const motors = readPads()[slot]?.vibrationActuator;
    motors
      ?.playEffect("dual-rumble", {
        duration,
        strongMagnitude,
        weakMagnitude,
      })
      .catch(() => {}); // this pad cannot rumble
  };
}
