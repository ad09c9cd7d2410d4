// The browser's pads, which the page feeds to SDL as virtual joysticks. SDL's own driver takes
// every pad for a standard one, and knows no makes, analogue triggers or rumble.
#include "base/text/text.h"
#include "platform/pads/device.h"
#include "platform/pads/mapping.h"
#include "platform/pads/style.h"
#include "platform/web/page.h"

EM_JS(void, page_rumble_pad, (int slot, double strong, double weak),
      { Module.page.rumblePad(slot, strong, weak); })

static int SDLCALL rumble(void *slot, Uint16 strong, Uint16 weak) {
    page_rumble_pad((int)(intptr_t)slot, (double)strong / UINT16_MAX, (double)weak / UINT16_MAX);
    return 0;
}

// The layout that the Gamepad API calls standard. The page adds the triggers as axes 4 and 5.
static void add_standard_mapping(SDL_Joystick *joystick) {
    const PadStyle style = pad_style_to_map(joystick);
    PadMapping mapping = mapping_for_joystick(
        joystick, style.nintendo_order ? "a:b1,b:b0,x:b3,y:b2," : "a:b0,b:b1,x:b2,y:b3,");
    text_add(&mapping.fields, "leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,leftstick:b10,"
                              "guide:b16,leftx:a0,lefty:a1,lefttrigger:a4,righttrigger:a5,");
    if (style.family != PAD_JOY_CON_LEFT && style.family != PAD_JOY_CON_RIGHT)
        text_add(&mapping.fields, "rightstick:b11,dpup:b12,dpdown:b13,dpleft:b14,dpright:b15,"
                                  "rightx:a2,righty:a3,");
    if (style.nintendo_order)
        text_add(&mapping.fields, NINTENDO_ORDER_FIELD);
    Text line = {0};
    mapping_format(&mapping, &line);
    SDL_GameControllerAddMapping(line.data);
    text_free(&line);
    mapping_free(&mapping);
}

// NULL when it fails. `usb_id` has the vendor in its high half, and neither half is zero.
PAGE_EXPORT(SDL_Joystick *, pad_attach,
            (int slot, const char *name, uint32_t usb_id, bool standard, int axes, int buttons)) {
    if (!SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        return NULL;
    SDL_Joystick *joystick =
        SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = standard ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN,
            .naxes = (Uint16)axes,
            .nbuttons = (Uint16)buttons,
            .nhats = !standard,
            .vendor_id = (Uint16)(usb_id >> 16),
            .product_id = (Uint16)usb_id,
            .name = name,
            .userdata = (void *)(intptr_t)slot, // NOLINT(performance-no-int-to-ptr)
            .Rumble = rumble}));
    if (joystick && standard)
        add_standard_mapping(joystick);
    return joystick;
}

PAGE_EXPORT(void, pad_detach, (SDL_Joystick * joystick)) {
    SDL_JoystickDetachVirtual(pad_device_index(SDL_JoystickInstanceID(joystick)));
    SDL_JoystickClose(joystick);
}

// `value` is from -1 to 1.
PAGE_EXPORT(void, pad_set_axis, (SDL_Joystick * joystick, int axis, double value)) {
    SDL_JoystickSetVirtualAxis(
        joystick, axis,
        (Sint16)(value * (value < 0 ? -SDL_JOYSTICK_AXIS_MIN : SDL_JOYSTICK_AXIS_MAX)));
}

PAGE_EXPORT(void, pad_set_button, (SDL_Joystick * joystick, int button, bool down)) {
    SDL_JoystickSetVirtualButton(joystick, button, down);
}

// `eighth` counts clockwise from 0 for up. Any other number is the middle.
PAGE_EXPORT(void, pad_set_hat, (SDL_Joystick * joystick, int eighth)) {
    static const Uint8 WAYS[] = {SDL_HAT_UP,   SDL_HAT_RIGHTUP,  SDL_HAT_RIGHT, SDL_HAT_RIGHTDOWN,
                                 SDL_HAT_DOWN, SDL_HAT_LEFTDOWN, SDL_HAT_LEFT,  SDL_HAT_LEFTUP};
    const bool tilted = eighth >= 0 && eighth < (int)SDL_arraysize(WAYS);
    SDL_JoystickSetVirtualHat(joystick, 0, tilted ? WAYS[eighth] : SDL_HAT_CENTERED);
}

// Turns what was set into events. A resting game looks at its pads only when it has an event.
PAGE_EXPORT(void, pad_send_changes, (void)) {
    SDL_JoystickUpdate();
}
