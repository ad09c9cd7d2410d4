#include "platform/pads/device.h"

int pad_device_index(SDL_JoystickID id) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == id)
            return index;
    return -1;
}

SDL_GameController *pad_open(int index) {
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    if (!pad)
        return NULL;
    for (SDL_GameControllerButton button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (SDL_GameControllerHasButton(pad, button))
            return pad;
    for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        if (SDL_GameControllerHasAxis(pad, axis))
            return pad;
    SDL_GameControllerClose(pad);
    return NULL;
}
