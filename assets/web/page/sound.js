// Starts the sound on the first press, as browsers demand, and silences a hidden tab.

const SAMPLE_RATE = 48000; // the game's own, so that SDL need not resample

/** @param {Game} game */
export function openSound(game) {
  if (!window.AudioContext) return;
  const audioContext = new AudioContext({ sampleRate: SAMPLE_RATE });
  game.SDL2 = { audioContext };
  const follow = () => (document.hidden ? audioContext.suspend() : audioContext.resume());
  for (const type of [
    "keydown",
    "pointerdown",
    "pointerup",
    "gamepadconnected",
    "visibilitychange",
  ])
    window.addEventListener(type, follow, { capture: true });
}
