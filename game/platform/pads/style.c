#include "platform/pads/style.h"

#include <string.h>

#include "platform/pads/device.h"

enum {
    NINTENDO = 0x057e, // USB ids
    GAMECUBE_ADAPTER = 0x0337,
    JOY_CON_LEFT = 0x2006, // the NES pads report the Joy-Cons' ids
    JOY_CON_RIGHT = 0x2007,
    SNES_PAD = 0x2017,
    N64_PAD = 0x2019,
    GUID_DRIVER_BYTE = 14,
};

typedef struct {
    const char *faces[4]; // bottom, right, left and top
    const char *shoulders[2], *triggers[2];
    const char *back, *start, *guide, *misc;
    const char *paddles[4]; // where they are not P1 to P4
} Markings;

// clang-format off
static const Markings MARKINGS[PAD_FAMILY_COUNT] = {
    [PAD_XBOX_360] = {{"A", "B", "X", "Y"}, {"LB", "RB"}, {"LT", "RT"}, "Back", "Start", "Guide", "Share", {0}},
    [PAD_XBOX_ONE] = {{"A", "B", "X", "Y"}, {"LB", "RB"}, {"LT", "RT"}, "View", "Menu", "Guide", "Share", {0}},
    [PAD_PS3] = {{"×", "○", "□", "△"}, {"L1", "R1"}, {"L2", "R2"}, "Select", "Start", "PS", "Mute", {0}},
    [PAD_PS4] = {{"×", "○", "□", "△"}, {"L1", "R1"}, {"L2", "R2"}, "Share", "Options", "PS", "Mute", {0}},
    [PAD_PS5] = {{"×", "○", "□", "△"}, {"L1", "R1"}, {"L2", "R2"}, "Create", "Options", "PS", "Mute", {0}},
    [PAD_LUNA] = {{"A", "B", "X", "Y"}, {"LB", "RB"}, {"LT", "RT"}, "Action", "Menu", "Home", "Mic", {0}},
    [PAD_STADIA] = {{"A", "B", "X", "Y"}, {"L1", "R1"}, {"L2", "R2"}, "Options", "Menu", "Stadia", "Capture", {0}},
    [PAD_SWITCH] = {{"B", "A", "Y", "X"}, {"L", "R"}, {"ZL", "ZR"}, "-", "+", "Home", "Capture",
                    {"SR (R)", "SL (L)", "SL (R)", "SR (L)"}},
    [PAD_JOY_CON_LEFT] = {{"↓", "→", "←", "↑"}, {"SL", "SR"}, {"ZL", "ZR"}, "Back", "-", "Capture", "Capture",
                          {"R", "L", "ZR", "ZL"}},
    [PAD_JOY_CON_RIGHT] = {{"A", "X", "B", "Y"}, {"SL", "SR"}, {"ZL", "ZR"}, "Back", "+", "Home", "Capture",
                           {"R", "L", "ZR", "ZL"}},
    [PAD_SNES] = {{"B", "A", "Y", "X"}, {"L", "R"}, {"ZL", "ZR"}, "Select", "Start", "Home", "Capture", {0}},
    [PAD_NES] = {{"A", "B", "X", "Y"}, {"L", "R"}, {"ZL", "ZR"}, "Select", "Start", "Home", "Capture", {0}},
    [PAD_N64] = {{"A", "B", "C", "C"}, {"L", "R"}, {"Z", "ZR"}, "Back", "Start", "Home", "Capture", {0}},
    [PAD_GAMECUBE] = {{"A", "B", "X", "Y"}, {"ZL", "Z"}, {"L", "R"}, "Back", "Start", "Home", "Capture", {0}},
};
// clang-format on

// SDL has no type for these.
static PadFamily older_nintendo_family(Uint16 product) {
    switch (product) {
    case GAMECUBE_ADAPTER:
        return PAD_GAMECUBE;
    case JOY_CON_LEFT:
    case JOY_CON_RIGHT:
        return PAD_NES;
    case SNES_PAD:
        return PAD_SNES;
    case N64_PAD:
        return PAD_N64;
    default:
        return PAD_SWITCH; // the Wii U's pad has the same markings
    }
}

static PadFamily family_of(SDL_Joystick *joystick) {
    const int index = pad_device_index(SDL_JoystickInstanceID(joystick));
    const char *name = SDL_JoystickName(joystick);
    switch (index < 0 ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerTypeForIndex(index)) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PAD_XBOX_ONE;
    case SDL_CONTROLLER_TYPE_PS3:
        return PAD_PS3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PAD_PS4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PS5;
    case SDL_CONTROLLER_TYPE_AMAZON_LUNA:
        return PAD_LUNA;
    case SDL_CONTROLLER_TYPE_GOOGLE_STADIA:
        return PAD_STADIA;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_SWITCH;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
        return name && strstr(name, "NES Controller") ? PAD_NES : PAD_JOY_CON_LEFT;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
        return PAD_JOY_CON_RIGHT;
    default:
        return SDL_JoystickGetVendor(joystick) == NINTENDO
                   ? older_nintendo_family(SDL_JoystickGetProduct(joystick))
                   : PAD_XBOX_360;
    }
}

PadStyle pad_style_to_map(SDL_Joystick *joystick) {
    const PadFamily family = family_of(joystick);
    const bool diamond = family >= PAD_SWITCH && family <= PAD_SNES;
    return (PadStyle){
        family, diamond && SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE)};
}

// SDL's own HID driver swaps the buttons before any mapping sees them. With other drivers only
// the mappings that say so do, and those of the community's file do not.
static bool maps_in_nintendo_order(SDL_GameController *pad) {
    if (SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad)).data[GUID_DRIVER_BYTE] == 'h')
        return SDL_GameControllerGetBindForButton(pad, SDL_CONTROLLER_BUTTON_A).value.button !=
               SDL_CONTROLLER_BUTTON_B;
    char *mapping = SDL_GameControllerMapping(pad);
    const bool says_so = mapping && strstr(mapping, NINTENDO_ORDER_FIELD);
    SDL_free(mapping);
    return says_so;
}

PadStyle pad_style(SDL_GameController *pad) {
    PadStyle style = pad_style_to_map(SDL_GameControllerGetJoystick(pad));
    style.nintendo_order = style.nintendo_order && maps_in_nintendo_order(pad);
    // A pair can report the id of one half, and a half can be held upright.
    if ((style.family == PAD_JOY_CON_LEFT || style.family == PAD_JOY_CON_RIGHT) &&
        (SDL_GameControllerHasAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX) ||
         SDL_GameControllerHasButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP)))
        style.family = PAD_SWITCH;
    return style;
}

SDL_GameControllerButton pad_button_place(PadStyle style, SDL_GameControllerButton button) {
    const bool swapped = style.nintendo_order && button <= SDL_CONTROLLER_BUTTON_Y;
    return swapped ? (SDL_GameControllerButton)(button ^ 1) : button;
}

const char *pad_button_label(PadStyle style, SDL_GameControllerButton button) {
    static const char *const ARROWS[] = {"↑", "↓", "←", "→"};
    static const char *const PADDLES[] = {"P1", "P2", "P3", "P4"};
    const Markings *markings = &MARKINGS[style.family];
    if (button <= SDL_CONTROLLER_BUTTON_Y)
        return markings->faces[pad_button_place(style, button)];
    if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return ARROWS[button - SDL_CONTROLLER_BUTTON_DPAD_UP];
    if (button >= SDL_CONTROLLER_BUTTON_PADDLE1 && button <= SDL_CONTROLLER_BUTTON_PADDLE4)
        return (markings->paddles[0] ? markings->paddles
                                     : PADDLES)[button - SDL_CONTROLLER_BUTTON_PADDLE1];
    switch (button) {
    case SDL_CONTROLLER_BUTTON_BACK:
        return markings->back;
    case SDL_CONTROLLER_BUTTON_GUIDE:
        return markings->guide;
    case SDL_CONTROLLER_BUTTON_START:
        return markings->start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK:
        return "L3";
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK:
        return "R3";
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return markings->shoulders[button - SDL_CONTROLLER_BUTTON_LEFTSHOULDER];
    case SDL_CONTROLLER_BUTTON_MISC1:
        return markings->misc;
    default:
        return "Touchpad";
    }
}

const char *pad_trigger_label(PadStyle style, SDL_GameControllerAxis trigger) {
    return MARKINGS[style.family].triggers[trigger - SDL_CONTROLLER_AXIS_TRIGGERLEFT];
}
