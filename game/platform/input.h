// Tracks the keyboard, mouse and pads through their events, and reads them as controls. A press is
// latched until a tick takes it, so a tap within one frame is not lost. A pad keeps its device
// number when it is unplugged, for when it is plugged in again.
#pragma once

#include "platform/bindings.h"
#include "sim/command.h"

enum { DEVICE_KEYBOARD = 0, FIRST_PAD = 1, DEVICE_COUNT = 9, NO_DEVICE = -1 };

typedef struct {
    SDL_GameController *pad; // NULL for the keyboard, and while unplugged
    SDL_JoystickID id;
    SDL_JoystickGUID model;
    PadStyle style;
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    int tilts[SDL_CONTROLLER_AXIS_MAX]; // -1, 0 or 1: each axis as a button
    unsigned latched;                   // of CONTROL_BIT
    unsigned last_buttons;              // of Button
} Device;

// Zero it and call input_configure. Pads are added as their events arrive.
typedef struct {
    Bindings bindings;
    float dead_zone;
    Device devices[DEVICE_COUNT];
    bool keys[SDL_NUM_SCANCODES];
    unsigned mouse_buttons;
    Vec2 pointer;                // in pixels
    bool pointer_aims, keys_aim; // whichever was used last; at first neither
    bool unfocused;              // another window has the keyboard focus
    int last_device;             // the one in use

    // A lone player has whichever device is in use. Several have one each.
    int seats[MAX_PLAYERS];
    int seat_count;
} Input;

// What input_handle found in one event.
typedef struct {
    int device;        // or NO_DEVICE
    Source pressed;    // SOURCE_NONE unless something went down
    unsigned controls; // the CONTROL_BIT of those bound to it
    bool plugged, unplugged;
    bool was_in_use; // the pad that was unplugged was controlling a ship
} InputResult;

void input_configure(Input *input, const Settings *settings);
void input_close(Input *input);

// Pass every event. `density` is from window_density. Losing the focus releases everything.
InputResult input_handle(Input *input, const SDL_Event *event, Vec2 density);

// Call after a mapping has changed. Each pad keeps its device number.
void input_reopen_pads(Input *input);

int input_pad_device(const Input *input, SDL_JoystickID id); // or NO_DEVICE

// Forgets the presses that no tick has taken, such as the one that closed a menu.
void input_drop_presses(Input *input);

bool input_is_held(const Input *input, int device, Control control);
bool input_is_connected(const Input *input, int device);

typedef struct {
    Vec2 move;
    Vec2 aim; // zero when no stick or key aims
    bool pointer_aims;
    unsigned buttons; // of Button
} Intent;

// What the device asks for on this tick. It takes the latched presses.
Intent input_take_intent(Input *input, int device);

int input_player_count(const Input *input);
int input_player_device(const Input *input, int player);
int input_device_player(const Input *input, int device); // or -1

// Assigns devices to this many players. It keeps those already chosen, then adds the keyboard and
// then pads, plugged in or not.
void input_seat_players(Input *input, int count);

// The key or button for a control on that device; for a move or aim control, all four or the stick.
Label input_label(const Input *input, int device, Control control);

// False for no source, and for a button or axis that the pad lacks.
bool device_has(const Device *device, Source source);

// What is printed on one of SDL's buttons on that pad.
Label input_button_label(const Input *input, int device, SDL_GameControllerButton button);

void input_rumble(Input *input, int device, float strength, int milliseconds);

// A round dead zone: the direction is kept exactly, and the remaining travel maps to 0 to 1.
Vec2 stick_shape(Vec2 raw, float dead_zone);
