#include "platform/bindings.h"

#include "base/math/scalar.h"
#include "platform/key_names.h"
#include "platform/keyboard.h"

static const char *const MOUSE_NAMES[] = {"wheel", "left", "middle", "right", "x1", "x2"};
static const char *const MOUSE_LABELS[] = {"Wheel", "LMB", "MMB", "RMB", "Mouse 4", "Mouse 5"};

static const char *const STICK_LABELS[][2] = {
    {"LS ←", "LS →"}, {"LS ↑", "LS ↓"}, {"RS ←", "RS →"}, {"RS ↑", "RS ↓"}};

static Label label_of(const char *text) {
    Label label;
    string_set(label.text, sizeof label.text, text ? text : "?");
    return label;
}

static Source parse_pad(const char *name) {
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID)
        return (Source){SOURCE_PAD_BUTTON, button, 0};
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
    if (axis != SDL_CONTROLLER_AXIS_INVALID)
        return (Source){SOURCE_PAD_AXIS, axis, name[0] == '-' ? -1 : 1};
    return (Source){0};
}

Source source_parse(BindingType type, const char *name) {
    if (name[0] == '\0')
        return (Source){0};
    if (type == BINDING_PAD)
        return parse_pad(name);
    if (type == BINDING_KEY) {
        const SDL_Scancode key = key_from_name(name);
        return (Source){key == SDL_SCANCODE_UNKNOWN ? SOURCE_NONE : SOURCE_KEY, (int)key, 0};
    }
    const int button = string_find(name, MOUSE_NAMES, COUNT_OF(MOUSE_NAMES));
    if (button < 0)
        return (Source){0};
    return (Source){button == 0 ? SOURCE_WHEEL : SOURCE_MOUSE, button, 0};
}

static bool is_trigger(Source source) {
    return source.code >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
}

Label source_name(Source source) {
    Label label = {""};
    switch (source.type) {
    case SOURCE_KEY:
        return key_name((SDL_Scancode)source.code);
    case SOURCE_MOUSE:
    case SOURCE_WHEEL:
        return source.code < COUNT_OF(MOUSE_NAMES) ? label_of(MOUSE_NAMES[source.code]) : label;
    case SOURCE_PAD_BUTTON:
        return label_of(
            SDL_GameControllerGetStringForButton((SDL_GameControllerButton)source.code));
    case SOURCE_PAD_AXIS:
        snprintf(label.text, sizeof label.text, "%s%s",
                 is_trigger(source) ? "" : (source.sign < 0 ? "-" : "+"),
                 SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)source.code));
        return label;
    default:
        return label;
    }
}

BindingType source_binding_type(Source source) {
    if (source.type == SOURCE_PAD_BUTTON || source.type == SOURCE_PAD_AXIS)
        return BINDING_PAD;
    return source.type == SOURCE_KEY ? BINDING_KEY : BINDING_MOUSE;
}

Label source_label(Source source, PadStyle pad) {
    if (source.type == SOURCE_KEY)
        return key_cap((SDL_Scancode)source.code, keyboard_layout_key((SDL_Scancode)source.code));
    if ((source.type == SOURCE_MOUSE || source.type == SOURCE_WHEEL) &&
        source.code < COUNT_OF(MOUSE_LABELS))
        return label_of(MOUSE_LABELS[source.code]);
    if (source.type == SOURCE_PAD_BUTTON)
        return label_of(pad_button_label(pad, (SDL_GameControllerButton)source.code));
    if (source.type == SOURCE_PAD_AXIS && is_trigger(source))
        return label_of(pad_trigger_label(pad, (SDL_GameControllerAxis)source.code));
    if (source.type == SOURCE_PAD_AXIS)
        return label_of(STICK_LABELS[source.code][source.sign > 0]);
    return source_name(source);
}

Bindings bindings_compile(const Settings *settings) {
    Bindings bindings;
    for (int type = 0; type < BINDING_TYPE_COUNT; type++)
        for (int control = 0; control < CONTROL_COUNT; control++)
            for (int slot = 0; slot < BINDINGS_PER_CONTROL; slot++)
                bindings.sources[type][control][slot] =
                    source_parse((BindingType)type, settings->bindings[type][control][slot]);
    return bindings;
}

unsigned bindings_controls(const Bindings *bindings, Source source) {
    unsigned controls = 0;
    if (source.type == SOURCE_NONE)
        return controls;
    for (int control = 0; control < CONTROL_COUNT; control++)
        for (int slot = 0; slot < BINDINGS_PER_CONTROL; slot++) {
            if (source_equal(bindings->sources[source_binding_type(source)][control][slot], source))
                controls |= CONTROL_BIT(control);
        }
    return controls;
}
