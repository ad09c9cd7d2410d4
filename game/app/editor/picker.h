// A button that unfolds a grid of all its choices, for lists that are too long to step through.
// One picker is open at a time.
#pragma once

#include "app/editor/state.h"

typedef enum { PICKER_EVENT = 1, PICKER_ACTION, PICKER_UPGRADE } PickerSort;

typedef struct {
    PickerSort sort;
    int index; // tells those of one sort apart
} PickerId;

enum { NOTHING_PICKED = -1 };

typedef struct {
    const char *label, *tip; // `tip` may be NULL
    bool disabled;
} PickerChoice;

bool picker_is_open(const EditorScreen *screen, PickerId id);
void picker_close(EditorScreen *screen);

// Opens or closes the picker.
void picker_button(EditorScreen *screen, Aabb area, PickerId id, const char *label);

// Call it inside a list, while the picker is open. A choice closes it. `current` is highlighted.
int picker_grid(EditorScreen *screen, const PickerChoice *choices, int count, int columns,
                int current);
