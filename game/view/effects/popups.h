// Popups are the words and scores that float up from where an event happened.
#pragma once

#include "view/frame.h"

typedef enum { POPUP_SCORE, POPUP_NOTE, POPUP_CALLOUT, POPUP_CHAIN, POPUP_HEADLINE } PopupKind;

typedef struct {
    PopupKind kind;
    Vec2 position;
    Color color;
    const char *key; // the language key of its text; a string literal
    int value;       // the points, or a chain's length
    int age;
} Popup;

enum { MAX_POPUPS = 24 };

// A zeroed Popups is empty.
typedef struct {
    Popup items[MAX_POPUPS];
    int count;
} Popups;

// A popup is merged into a recent one of the same kind nearby. When there is no room, the first one
// goes.
void popups_add(Popups *popups, Popup popup);
void popups_tick(Popups *popups);
void popups_draw(const Popups *popups, const Frame *frame);
