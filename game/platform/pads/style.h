// What is printed on a pad's buttons, by its make.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// A mapping with this field puts A, B, X and Y where Nintendo does. SDL reads no control after it.
#define NINTENDO_ORDER_FIELD "hint:" SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS ":=1,"

typedef enum {
    PAD_XBOX_360, // and any pad of unknown make
    PAD_XBOX_ONE,
    PAD_PS3,
    PAD_PS4,
    PAD_PS5,
    PAD_LUNA,
    PAD_STADIA,
    PAD_SWITCH,       // the Pro Controller and a pair of Joy-Cons
    PAD_JOY_CON_LEFT, // alone, and held sideways
    PAD_JOY_CON_RIGHT,
    PAD_SNES,
    PAD_NES,
    PAD_N64,
    PAD_GAMECUBE,
    PAD_FAMILY_COUNT
} PadFamily;

typedef struct {
    PadFamily family;
    bool nintendo_order; // SDL's A is the right one of the four face buttons, and its X the top one
} PadStyle;

// The style that goes with the pad's mapping.
PadStyle pad_style(SDL_GameController *pad);

// The style that a new mapping of the joystick should follow.
PadStyle pad_style_to_map(SDL_Joystick *joystick);

// Where a face button lies, given as the button that lies there on an Xbox pad. Any other button
// is returned as it is.
SDL_GameControllerButton pad_button_place(PadStyle style, SDL_GameControllerButton button);

const char *pad_button_label(PadStyle style, SDL_GameControllerButton button);
const char *pad_trigger_label(PadStyle style, SDL_GameControllerAxis trigger);
