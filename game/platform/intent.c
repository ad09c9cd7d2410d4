// Reads the devices as controls, through the bindings.
#include "platform/input.h"

#define FULL_TILT 0.95f // many sticks never quite reach 1
#define TRIGGER_PRESSED 0.25f
#define MIN_AIM_TILT 0.15f // past the dead zone; less is a stick springing back

// Up, down, left and right follow each other among the controls.
enum { UP, DOWN, LEFT, RIGHT, DIRECTION_COUNT };

Vec2 stick_shape(Vec2 raw, float dead_zone) {
    const float length = vec2_length(raw);
    if (length <= dead_zone)
        return vec2(0, 0);
    const float reach = min_float((length - dead_zone) / (FULL_TILT - dead_zone), 1);
    return vec2_scale(raw, reach / length);
}

static float source_value(const Input *input, int device, Source source) {
    const bool is_pad = device != DEVICE_KEYBOARD;
    if (source.type == SOURCE_NONE || is_pad != (source_binding_type(source) == BINDING_PAD))
        return 0;
    switch (source.type) {
    case SOURCE_KEY:
        return input->keys[source.code];
    case SOURCE_MOUSE:
        return (float)((input->mouse_buttons >> source.code) & 1u);
    case SOURCE_PAD_BUTTON:
        return input->devices[device].buttons[source.code];
    case SOURCE_PAD_AXIS:
        return max_float(input->devices[device].axes[source.code] * (float)source.sign, 0);
    default:
        return 0;
    }
}

static float control_value(const Input *input, int device, int control) {
    float value = 0;
    for (int type = 0; type < BINDING_TYPE_COUNT; type++)
        for (int slot = 0; slot < BINDINGS_PER_CONTROL; slot++)
            value = max_float(
                value, source_value(input, device, input->bindings.sources[type][control][slot]));
    return value;
}

bool input_is_held(const Input *input, int device, Control control) {
    return control_value(input, device, (int)control) > TRIGGER_PRESSED;
}

static Vec2 read_directions(const Input *input, int device, int first) {
    float values[DIRECTION_COUNT];
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const bool tapped =
            device == DEVICE_KEYBOARD && (input->devices[device].latched & CONTROL_BIT(first + i));
        values[i] = tapped ? 1 : control_value(input, device, first + i);
    }
    const Vec2 raw = vec2(values[RIGHT] - values[LEFT], values[DOWN] - values[UP]);
    return stick_shape(raw, input->dead_zone);
}

// The simulation acts when a button goes down, so two presses need a tick between them.
static unsigned take_press(Device *device, Control control, Button button, unsigned *waiting) {
    if (!(device->latched & CONTROL_BIT(control)))
        return 0;
    if (!(device->last_buttons & button))
        return button;
    *waiting |= CONTROL_BIT(control);
    return 0;
}

Intent input_take_intent(Input *input, int device) {
    Device *state = &input->devices[device];
    Intent intent = {.move = read_directions(input, device, CONTROL_MOVE_UP),
                     .aim = read_directions(input, device, CONTROL_AIM_UP)};
    if (vec2_length(intent.aim) < MIN_AIM_TILT)
        intent.aim = vec2(0, 0);
    const bool keys_aim = device == DEVICE_KEYBOARD && !vec2_is_zero(intent.aim);
    intent.pointer_aims = device == DEVICE_KEYBOARD && input->pointer_aims && !keys_aim;
    if (keys_aim || input_is_held(input, device, CONTROL_FIRE) ||
        (state->latched & CONTROL_BIT(CONTROL_FIRE)))
        intent.buttons |= BUTTON_FIRE;
    unsigned waiting = 0;
    intent.buttons |= take_press(state, CONTROL_DASH, BUTTON_DASH, &waiting);
    // A hook swings for as long as its press lasts. A button that was held in a menu does nothing.
    if (state->last_buttons & BUTTON_DASH && !waiting && input_is_held(input, device, CONTROL_DASH))
        intent.buttons |= BUTTON_DASH;
    intent.buttons |= take_press(state, CONTROL_PULSE, BUTTON_PULSE, &waiting);
    intent.buttons |= take_press(state, CONTROL_SWAP, BUTTON_SWAP, &waiting);
    state->latched = waiting;
    state->last_buttons = intent.buttons;
    return intent;
}

bool device_has(const Device *device, Source source) {
    if (device->pad && source.type == SOURCE_PAD_BUTTON)
        return SDL_GameControllerHasButton(device->pad, (SDL_GameControllerButton)source.code);
    if (device->pad && source.type == SOURCE_PAD_AXIS)
        return SDL_GameControllerHasAxis(device->pad, (SDL_GameControllerAxis)source.code);
    return source.type != SOURCE_NONE;
}

static Source first_source(const Input *input, int device, int control) {
    const bool mouse_first = control == CONTROL_FIRE;
    const BindingType types[] = {mouse_first ? BINDING_MOUSE : BINDING_KEY,
                                 mouse_first ? BINDING_KEY : BINDING_MOUSE};
    for (int i = 0; i < COUNT_OF(types); i++)
        for (int slot = 0; slot < BINDINGS_PER_CONTROL; slot++) {
            const BindingType type = device == DEVICE_KEYBOARD ? types[i] : BINDING_PAD;
            if (device_has(&input->devices[device], input->bindings.sources[type][control][slot]))
                return input->bindings.sources[type][control][slot];
        }
    return (Source){0};
}

static Label directions_label(const Input *input, int device, int first) {
    static const int READING_ORDER[] = {UP, LEFT, DOWN, RIGHT}; // as in WASD
    const Source up = first_source(input, device, first + UP);
    if (up.type == SOURCE_PAD_AXIS && up.code < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return up.code < SDL_CONTROLLER_AXIS_RIGHTX ? (Label){"LS"} : (Label){"RS"};
    Text text = {0};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const Label part = source_label(first_source(input, device, first + READING_ORDER[i]),
                                        input->devices[device].style);
        text_format(&text, "%s%s", i > 0 && SDL_utf8strlen(part.text) > 1 ? " " : "", part.text);
    }
    Label label;
    string_set(label.text, sizeof label.text, text_string(&text));
    text_free(&text);
    return label;
}

Label input_label(const Input *input, int device, Control control) {
    if (control <= CONTROL_MOVE_RIGHT)
        return directions_label(input, device, CONTROL_MOVE_UP);
    if (control <= CONTROL_AIM_RIGHT)
        return directions_label(input, device, CONTROL_AIM_UP);
    return source_label(first_source(input, device, (int)control), input->devices[device].style);
}
