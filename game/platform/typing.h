// Takes text from the system's input method, such as the one for Japanese.
#pragma once

#include "collision/shape.h"
#include "platform/window.h"

enum { COMPOSITION_SIZE = 512 };

// What an input method has not committed yet. Of a longer text it holds the part around the
// cursor, which is more than a screen can show. The commit itself is never cut.
typedef struct {
    char text[COMPOSITION_SIZE];
    size_t start, end; // in bytes: the clause that is being converted, or else both are the cursor
} Composition;

// Takes the composition from an event that holds one, and returns whether it did.
bool composition_read(Composition *composition, const SDL_Event *event);

static inline bool composition_is_open(const Composition *composition) {
    return composition->text[0] != '\0';
}

// Call it with each event that is taken from SDL's queue. On X11, Ctrl with a key of a layout such
// as Russian also types the key's letter, and this takes that text off the queue.
void typing_drop_shortcut_text(const SDL_Event *event);

// The smallest rectangle of window points that holds these pixels.
SDL_Rect typing_rect(Aabb pixels, Vec2 density);

// Call one of these after each frame. The input method shows its candidates beside `caret`, which
// is in pixels. While it is off, it cannot swallow the keys that fly the ship.
void typing_go_on(const Window *window, Aabb caret);
void typing_stop(void);
