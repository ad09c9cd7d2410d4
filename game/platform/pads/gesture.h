// Watches a joystick's raw buttons, hats and axes, and says which of them the player has just
// worked and let go. It learns where each axis rests and how much it trembles there.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { RAW_BUTTONS = 256, RAW_AXES = 64, RAW_HATS = 10 };

typedef enum { RAW_NONE, RAW_BUTTON, RAW_HAT, RAW_AXIS } RawType;

typedef struct {
    RawType type;
    int index;
    int way; // a hat's SDL_HAT_UP and so on, or an axis's -1 or 1
} RawInput;

// One press can work both: some triggers are a button and an axis at once.
typedef struct {
    RawInput digital, axis;
} Gesture;

typedef struct {
    float value, rest, noise;
    float low, high;     // the range that it has covered, in this gesture or while calibrating
    float anchor, still; // it has stayed near `anchor` for `still` seconds
    float away;          // seconds for which it has been off its rest
    int way, order;      // how it first left its rest in this gesture, and as which axis; or 0
    bool wild;           // it never rests, so it is ignored
} RawAxis;

typedef struct {
    float calibrating;           // seconds left
    bool lingering[RAW_BUTTONS]; // down since the start; calibration waits for these
    float waited;
    RawAxis axes[RAW_AXES];
    bool buttons[RAW_BUTTONS]; // a button that was down from the start is not, until pressed anew
    Uint8 hats[RAW_HATS];
    RawInput digital; // the first in this gesture
    int moved_axes;
    float held;   // seconds for which `digital` has been down
    bool dropped; // the gesture under way is not to be reported
} GestureWatch;

void gesture_start(GestureWatch *watch, SDL_Joystick *joystick);

// Pass that joystick's events.
void gesture_event(GestureWatch *watch, const SDL_Event *event);

// True when a gesture has ended. `trigger` says that the player was asked to pull one.
bool gesture_update(GestureWatch *watch, float seconds, bool trigger, Gesture *gesture);

bool gesture_is_under_way(const GestureWatch *watch);

// Whether the axis rests in its middle, as a stick's does, and not at an end.
bool raw_axis_is_centred(const GestureWatch *watch, int axis);

// How far the input is worked now, from 0 to 1.
float raw_input_value(const GestureWatch *watch, RawInput input);

static inline bool raw_input_equal(RawInput a, RawInput b) {
    return a.type == b.type && a.index == b.index && a.way == b.way;
}
