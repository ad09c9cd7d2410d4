// What pads.js and game/platform/web/pads.c call in each other.

interface Page {
  rumblePad(slot: number, strong: number, weak: number): void;
}

interface Game {
  _pad_detach(joystick: number): void;
  _pad_send_changes(): void;
  _pad_set_axis(joystick: number, axis: number, value: number): void;
  _pad_set_button(joystick: number, button: number, down: number): void;
  _pad_set_hat(joystick: number, eighth: number): void;
}
