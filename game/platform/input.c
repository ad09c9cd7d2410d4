// Follows the devices through their events. intent.c reads them as controls.
#include "platform/input.h"

#include "platform/pads/device.h"
#include "platform/window.h"

// Thresholds for an axis used as a button. The gap stops a resting finger from toggling it.
#define TILT_ON 0.55f
#define TILT_OFF 0.35f

#define AIM_CONTROLS                                                                               \
    (CONTROL_BIT(CONTROL_AIM_UP) | CONTROL_BIT(CONTROL_AIM_DOWN) | CONTROL_BIT(CONTROL_AIM_LEFT) | \
     CONTROL_BIT(CONTROL_AIM_RIGHT))

void input_configure(Input *input, const Settings *settings) {
    input->bindings = bindings_compile(settings);
    input->dead_zone = settings->dead_zone;
}

void input_close(Input *input) {
    for (int i = FIRST_PAD; i < DEVICE_COUNT; i++) {
        if (input->devices[i].pad)
            SDL_GameControllerClose(input->devices[i].pad);
        input->devices[i] = (Device){0};
    }
}

bool input_is_connected(const Input *input, int device) {
    return device == DEVICE_KEYBOARD || input->devices[device].pad != NULL;
}

void input_drop_presses(Input *input) {
    for (int i = 0; i < DEVICE_COUNT; i++)
        input->devices[i].latched = 0;
}

static void release_device(Device *device) {
    *device = (Device){
        .pad = device->pad, .id = device->id, .model = device->model, .style = device->style};
}

static void release_all(Input *input) {
    memset(input->keys, 0, sizeof input->keys);
    input->mouse_buttons = 0;
    input->unfocused = true;
    for (int i = 0; i < DEVICE_COUNT; i++)
        release_device(&input->devices[i]);
}

int input_pad_device(const Input *input, SDL_JoystickID id) {
    for (int i = FIRST_PAD; i < DEVICE_COUNT; i++)
        if (input->devices[i].pad && input->devices[i].id == id)
            return i;
    return NO_DEVICE;
}

// Picks the device number for a new pad. It prefers that of a player who lost a pad of this model,
// then that of any player whose pad is unplugged.
static int device_for_pad(const Input *input, SDL_JoystickGUID model) {
    int best = NO_DEVICE, best_score = -1;
    for (int i = FIRST_PAD; i < DEVICE_COUNT; i++) {
        const bool seated = input->seat_count > 1 && input_device_player(input, i) >= 0;
        const bool same = memcmp(input->devices[i].model.data, model.data, sizeof model.data) == 0;
        const int score = 2 * seated + same;
        if (!input->devices[i].pad && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static Device open_pad(int index) {
    SDL_GameController *pad = pad_open(index);
    return (Device){.pad = pad,
                    .id = SDL_JoystickGetDeviceInstanceID(index),
                    .model = SDL_JoystickGetDeviceGUID(index),
                    .style = pad ? pad_style(pad) : (PadStyle){0}};
}

static InputResult plug(Input *input, int index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    const SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(index);
    const int device =
        input_pad_device(input, id) == NO_DEVICE ? device_for_pad(input, model) : NO_DEVICE;
    const Device opened = device != NO_DEVICE ? open_pad(index) : (Device){0};
    if (!opened.pad)
        return (InputResult){.device = NO_DEVICE};
    input->devices[device] = opened;
    return (InputResult){.device = device, .plugged = true};
}

static InputResult unplug(Input *input, SDL_JoystickID id) {
    const int device = input_pad_device(input, id);
    if (device == NO_DEVICE)
        return (InputResult){.device = NO_DEVICE};
    SDL_GameControllerClose(input->devices[device].pad);
    input->devices[device].pad = NULL;
    release_device(&input->devices[device]);
    const bool in_use = input_device_player(input, device) >= 0;
    if (input->last_device == device)
        input->last_device = DEVICE_KEYBOARD;
    return (InputResult){.device = device, .unplugged = true, .was_in_use = in_use};
}

void input_reopen_pads(Input *input) {
    for (Device *device = &input->devices[FIRST_PAD]; device < input->devices + DEVICE_COUNT;
         device++) {
        const int index = device->pad ? pad_device_index(device->id) : -1;
        if (index >= 0) {
            SDL_GameControllerClose(device->pad);
            *device = open_pad(index);
        }
    }
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        plug(input, index);
    if (!input_is_connected(input, input->last_device))
        input->last_device = DEVICE_KEYBOARD;
}

static void aim_with_pointer(Input *input, bool pointer) {
    input->pointer_aims = pointer;
    input->keys_aim = !pointer;
}

static InputResult press(Input *input, int device, Source source) {
    const unsigned controls = bindings_controls(&input->bindings, source);
    input->devices[device].latched |= controls;
    input->last_device = device;
    input->unfocused = false;
    if (source.type == SOURCE_KEY && (controls & AIM_CONTROLS))
        aim_with_pointer(input, false);
    return (InputResult){.device = device, .pressed = source, .controls = controls};
}

static InputResult handle_key(Input *input, const SDL_KeyboardEvent *event) {
    const int key = (int)event->keysym.scancode;
    if (key <= 0 || key >= SDL_NUM_SCANCODES || event->repeat)
        return (InputResult){.device = DEVICE_KEYBOARD};
    input->keys[key] = event->type == SDL_KEYDOWN;
    if (!input->keys[key])
        return (InputResult){.device = DEVICE_KEYBOARD};
    return press(input, DEVICE_KEYBOARD, (Source){SOURCE_KEY, key, 0});
}

static InputResult handle_mouse_button(Input *input, const SDL_MouseButtonEvent *event) {
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2)
        return (InputResult){.device = DEVICE_KEYBOARD};
    input->mouse_buttons &= ~(1u << event->button);
    if (event->type == SDL_MOUSEBUTTONUP)
        return (InputResult){.device = DEVICE_KEYBOARD};
    input->mouse_buttons |= 1u << event->button;
    aim_with_pointer(input, true);
    return press(input, DEVICE_KEYBOARD, (Source){SOURCE_MOUSE, event->button, 0});
}

static InputResult handle_pad_button(Input *input, const SDL_ControllerButtonEvent *event) {
    const int device = input_pad_device(input, event->which);
    if (device == NO_DEVICE || event->button >= SDL_CONTROLLER_BUTTON_MAX)
        return (InputResult){.device = NO_DEVICE};
    const bool down = event->type == SDL_CONTROLLERBUTTONDOWN;
    input->devices[device].buttons[event->button] = down;
    return down ? press(input, device, (Source){SOURCE_PAD_BUTTON, event->button, 0})
                : (InputResult){.device = device};
}

static InputResult handle_pad_axis(Input *input, const SDL_ControllerAxisEvent *event) {
    const int device = input_pad_device(input, event->which);
    if (device == NO_DEVICE || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return (InputResult){.device = NO_DEVICE};
    const float value = max_float((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    int *tilt = &input->devices[device].tilts[event->axis];
    input->devices[device].axes[event->axis] = value;
    if (value * (float)*tilt < TILT_OFF)
        *tilt = 0;
    if (*tilt != 0 || fabsf(value) < TILT_ON)
        return (InputResult){.device = device};
    *tilt = value < 0 ? -1 : 1;
    return press(input, device, (Source){SOURCE_PAD_AXIS, event->axis, *tilt});
}

static bool is_active(const Input *input, const Device *device) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (device->buttons[button])
            return true;
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        if (fabsf(device->axes[axis]) > max_float(input->dead_zone, TILT_OFF))
            return true;
    return false;
}

// An accidental mouse movement must not take control from a pad that is in use.
static InputResult handle_mouse_motion(Input *input) {
    aim_with_pointer(input, true);
    if (!is_active(input, &input->devices[input->last_device]))
        input->last_device = DEVICE_KEYBOARD;
    return (InputResult){.device = DEVICE_KEYBOARD};
}

InputResult input_handle(Input *input, const SDL_Event *event, Vec2 density) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(input, &event->key);
    case SDL_MOUSEMOTION:
        input->pointer = window_point_to_pixel(density, event->motion.x, event->motion.y);
        return handle_mouse_motion(input);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->pointer = window_point_to_pixel(density, event->button.x, event->button.y);
        return handle_mouse_button(input, &event->button);
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0)
            return press(input, DEVICE_KEYBOARD, (Source){SOURCE_WHEEL, 0, 0});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_pad_button(input, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_pad_axis(input, &event->caxis);
    case SDL_JOYDEVICEADDED: // the user's file may have given it a mapping since
        return plug(input, event->jdevice.which);
    case SDL_CONTROLLERDEVICEADDED:
        return plug(input, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(input, event->cdevice.which);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_all(input);
        input->unfocused &= event->window.event != SDL_WINDOWEVENT_FOCUS_GAINED;
        break;
    default:
        break;
    }
    return (InputResult){.device = NO_DEVICE};
}

int input_player_count(const Input *input) {
    return max_int(input->seat_count, 1);
}

int input_player_device(const Input *input, int player) {
    return input->seat_count > 1 ? input->seats[player] : input->last_device;
}

int input_device_player(const Input *input, int device) {
    for (int player = 0; player < input_player_count(input); player++)
        if (input_player_device(input, player) == device)
            return player;
    return -1;
}

static void seat_if_free(Input *input, int device, int count) {
    for (int i = 0; i < input->seat_count; i++)
        if (input->seats[i] == device)
            return;
    if (input->seat_count < count)
        input->seats[input->seat_count++] = device;
}

void input_seat_players(Input *input, int count) {
    input->seat_count = min_int(input->seat_count, count);
    for (int device = 0; device < DEVICE_COUNT; device++)
        if (input_is_connected(input, device))
            seat_if_free(input, device, count);
    for (int device = FIRST_PAD; device < DEVICE_COUNT; device++)
        seat_if_free(input, device, count);
}

Label input_button_label(const Input *input, int device, SDL_GameControllerButton button) {
    return source_label((Source){SOURCE_PAD_BUTTON, button, 0}, input->devices[device].style);
}

void input_rumble(Input *input, int device, float strength, int milliseconds) {
    SDL_GameController *pad = input->devices[device].pad;
    const float power = clamp_float(strength, 0, 1) * UINT16_MAX;
    if (pad && power >= 1)
        SDL_GameControllerRumble(pad, (Uint16)power, (Uint16)(power * 0.6f), (Uint32)milliseconds);
}
