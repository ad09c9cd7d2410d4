#include "support/virtual_pad.h"

#include "support/test.h"

SDL_Joystick *virtual_pad_plug(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = 6,
                                   .nbuttons = 15,
                                   .vendor_id = 0x1234, // without these SDL cannot remap it
                                   .product_id = 0x4321});
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    ck_assert_msg(pad != NULL, "%s", SDL_GetError());
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    return pad;
}

void virtual_pad_unplug(SDL_Joystick *pad) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == id)
            ck_assert_int_eq(SDL_JoystickDetachVirtual(index), 0);
}

void virtual_pad_tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float value) {
    const float raw = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * value - 1 : value;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)round_int(raw * SDL_JOYSTICK_AXIS_MAX));
}

SDL_Joystick *virtual_joystick_plug(const char *name) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .naxes = 8,
                                   .nbuttons = 16,
                                   .nhats = 1,
                                   .vendor_id = 0x1234,
                                   .product_id = 0x5678,
                                   .name = name}));
    ck_assert_msg(joystick != NULL, "%s", SDL_GetError());
    return joystick;
}
