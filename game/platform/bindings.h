// Translates the bindings in the settings to SDL's codes. A key is bound by its position (scancode)
// and labelled by the keyboard layout.
#pragma once

#include <SDL.h>

#include "platform/pads/style.h"
#include "profile/settings.h"

typedef enum {
    SOURCE_NONE,
    SOURCE_KEY,   // code: a scancode
    SOURCE_MOUSE, // code: a button
    SOURCE_WHEEL,
    SOURCE_PAD_BUTTON,
    SOURCE_PAD_AXIS, // in the direction of `sign`
} SourceType;

// A key, a mouse or pad button, the wheel, or one direction of a pad axis.
typedef struct {
    SourceType type;
    int code, sign;
} Source;

static inline Source source_key(SDL_Scancode key) {
    return (Source){SOURCE_KEY, (int)key, 0};
}

static inline bool source_equal(Source a, Source b) {
    return a.type == b.type && a.code == b.code && a.sign == b.sign;
}

typedef struct {
    char text[64];
} Label;

typedef struct {
    Source sources[BINDING_TYPE_COUNT][CONTROL_COUNT][BINDINGS_PER_CONTROL];
} Bindings;

#define CONTROL_BIT(control) (1u << (control))

Bindings bindings_compile(const Settings *settings);

// The CONTROL_BIT of each control that `source` is bound to.
unsigned bindings_controls(const Bindings *bindings, Source source);

// These convert between a source and its name in the settings. An unknown name gives SOURCE_NONE.
Source source_parse(BindingType type, const char *name);
Label source_name(Source source);
BindingType source_binding_type(Source source);

// The text printed on the key or button, in the current keyboard layout or on this kind of pad.
Label source_label(Source source, PadStyle pad);
