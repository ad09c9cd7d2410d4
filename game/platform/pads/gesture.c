#include "platform/pads/gesture.h"

#include <string.h>

#include "base/math/scalar.h"

#define CALIBRATION 0.8f // seconds, of which the first half is for letting go
#define SETTLE 0.12f     // seconds, by when a stick has stopped springing back
#define CALM 1.0f        // seconds after which a wild axis counts again
#define STUCK 3.0f       // seconds after which a control is taken to rest where it is

// An axis runs from -1 to 1.
#define WORKED 0.55f
#define RESTING 0.25f
#define MOVED 0.2f
#define WILD_NOISE 0.3f
#define AT_END 0.8f

static float axis_value(Sint16 raw) {
    return max_float((float)raw / SDL_JOYSTICK_AXIS_MAX, -1);
}

static void rest_here(RawAxis *axis) {
    const float at = axis->value;
    *axis = (RawAxis){.value = at,
                      .rest = at,
                      .noise = axis->wild ? 0 : axis->noise,
                      .low = at,
                      .high = at,
                      .anchor = at};
}

void gesture_start(GestureWatch *watch, SDL_Joystick *joystick) {
    *watch = (GestureWatch){.calibrating = CALIBRATION};
    for (int i = 0; i < min_int(SDL_JoystickNumButtons(joystick), RAW_BUTTONS); i++)
        watch->lingering[i] = SDL_JoystickGetButton(joystick, i);
    for (int i = 0; i < min_int(SDL_JoystickNumAxes(joystick), RAW_AXES); i++) {
        watch->axes[i].value = axis_value(SDL_JoystickGetAxis(joystick, i));
        rest_here(&watch->axes[i]);
    }
}

static void move_axis(GestureWatch *watch, RawAxis *axis, float value) {
    axis->value = value;
    axis->low = min_float(axis->low, value);
    axis->high = max_float(axis->high, value);
    if (fabsf(value - axis->anchor) > MOVED + (axis->wild ? 0 : 2 * axis->noise)) {
        axis->anchor = value;
        axis->still = 0;
    }
    if (watch->calibrating > 0 || axis->wild || axis->way != 0 ||
        fabsf(value - axis->rest) < WORKED + axis->noise / 2)
        return;
    axis->way = value < axis->rest ? -1 : 1;
    axis->order = ++watch->moved_axes;
}

static void press(GestureWatch *watch, RawInput input) {
    if (watch->calibrating <= 0 && watch->digital.type == RAW_NONE)
        watch->digital = input;
}

static void move_hat(GestureWatch *watch, int hat, Uint8 value) {
    watch->hats[hat] = value;
    if (value != SDL_HAT_CENTERED && (value & (value - 1)) == 0) // not a diagonal
        press(watch, (RawInput){RAW_HAT, hat, value});
}

void gesture_event(GestureWatch *watch, const SDL_Event *event) {
    if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis < RAW_AXES) {
        move_axis(watch, &watch->axes[event->jaxis.axis], axis_value(event->jaxis.value));
    } else if (event->type == SDL_JOYHATMOTION && event->jhat.hat < RAW_HATS) {
        move_hat(watch, event->jhat.hat, event->jhat.value);
    } else if (event->type == SDL_JOYBUTTONDOWN) {
        watch->buttons[event->jbutton.button] = true;
        press(watch, (RawInput){RAW_BUTTON, event->jbutton.button, 0});
    } else if (event->type == SDL_JOYBUTTONUP) {
        watch->lingering[event->jbutton.button] = false;
        watch->buttons[event->jbutton.button] = false;
    }
}

static void calibrate(GestureWatch *watch, float seconds) {
    const bool letting_go = watch->calibrating > CALIBRATION / 2;
    watch->waited += seconds;
    if (!memchr(watch->lingering, true, sizeof watch->lingering) || watch->waited > STUCK)
        watch->calibrating -= seconds;
    for (RawAxis *axis = watch->axes; axis < watch->axes + RAW_AXES; axis++) {
        if (letting_go)
            rest_here(axis);
        axis->rest = (axis->low + axis->high) / 2;
        axis->noise = (axis->high - axis->low) / 2;
        axis->wild = watch->calibrating <= 0 && axis->noise > WILD_NOISE;
    }
}

static bool is_off_rest(const RawAxis *axis) {
    return fabsf(axis->value - axis->rest) > RESTING + axis->noise;
}

// Some triggers read as centred until they are first pulled, and only then show where they rest.
static bool has_shown_its_rest(const RawAxis *axis) {
    return fabsf(axis->rest) < RESTING && axis->high > AT_END && axis->value < -AT_END &&
           axis->still >= SETTLE;
}

// Returns whether the axis is still being worked.
static bool update_axis(RawAxis *axis, float seconds, bool trigger) {
    axis->still += seconds;
    axis->away = is_off_rest(axis) ? axis->away + seconds : 0;
    if (axis->wild ? axis->still >= CALM : min_float(axis->still, axis->away) >= STUCK)
        rest_here(axis);
    if (axis->way != 0 && trigger && has_shown_its_rest(axis)) {
        axis->rest = -1;
        axis->way = 1;
    }
    return axis->way != 0 && (is_off_rest(axis) || axis->still < SETTLE);
}

// A stick that is pushed a little askew moves two axes. The one that went further is meant, or
// when they went alike, the one that went first.
static RawInput furthest_axis(const GestureWatch *watch) {
    RawInput furthest = {0};
    float best = 0;
    for (int i = 0; i < RAW_AXES; i++) {
        const RawAxis *axis = &watch->axes[i];
        const float reach = axis->way > 0 ? axis->high - axis->rest : axis->rest - axis->low;
        const float score = reach / (1 + fabsf(axis->rest)) + 0.1f / (float)max_int(axis->order, 1);
        if (axis->way != 0 && score > best) {
            furthest = (RawInput){RAW_AXIS, i, axis->way};
            best = score;
        }
    }
    return furthest;
}

static void forget_gesture(GestureWatch *watch) {
    for (RawAxis *axis = watch->axes; axis < watch->axes + RAW_AXES; axis++) {
        axis->way = axis->order = 0;
        axis->low = axis->high = axis->value;
    }
    watch->digital = (RawInput){0};
    watch->moved_axes = 0;
    watch->dropped = false;
}

bool gesture_update(GestureWatch *watch, float seconds, bool trigger, Gesture *gesture) {
    if (watch->calibrating > 0) {
        calibrate(watch, seconds);
        return false;
    }
    const RawInput digital = watch->digital;
    bool working = digital.type == RAW_HAT ? watch->hats[digital.index] != SDL_HAT_CENTERED
                                           : raw_input_value(watch, digital) > 0;
    watch->held = working ? watch->held + seconds : 0;
    for (int i = 0; i < RAW_AXES; i++)
        working |= update_axis(&watch->axes[i], seconds, trigger);
    if (working || (digital.type == RAW_NONE && watch->moved_axes == 0))
        return false;
    *gesture = (Gesture){digital, furthest_axis(watch)};
    const bool counts =
        !watch->dropped && (digital.type != RAW_NONE || gesture->axis.type != RAW_NONE);
    forget_gesture(watch);
    return counts;
}

bool gesture_is_under_way(const GestureWatch *watch) {
    return !watch->dropped && (watch->digital.type != RAW_NONE || watch->moved_axes > 0);
}

bool raw_axis_is_centred(const GestureWatch *watch, int axis) {
    return fabsf(watch->axes[axis].rest) < 0.5f;
}

float raw_input_value(const GestureWatch *watch, RawInput input) {
    switch (input.type) {
    case RAW_BUTTON:
        return watch->buttons[input.index];
    case RAW_HAT:
        return (watch->hats[input.index] & input.way) ? 1.0f : 0.0f;
    case RAW_AXIS: {
        const float along = watch->axes[input.index].value * (float)input.way;
        return raw_axis_is_centred(watch, input.index) ? max_float(along, 0) : (along + 1) / 2;
    }
    default:
        return 0;
    }
}
