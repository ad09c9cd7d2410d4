// Words and scores that float up from where they were earned.
#pragma once

#include "view/frame.h"

typedef enum { POPUP_SCORE, POPUP_NOTE, POPUP_CALLOUT } PopupKind;

typedef struct {
    PopupKind kind;
    Vec2 position;
    Color color;
    const char *key; // of the words; a literal
    int value;       // the points, or a callout's multiplier
    int age;
} Popup;

enum { MAX_POPUPS = 24 };

// Zero is empty.
typedef struct {
    Popup items[MAX_POPUPS];
    int count;
} Popups;

// One that comes right after another of its kind, and close by, joins it.
void popups_add(Popups *popups, Popup popup);
void popups_tick(Popups *popups);
void popups_draw(const Popups *popups, const Frame *frame);
