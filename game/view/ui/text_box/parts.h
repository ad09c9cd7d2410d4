// What the files of the text box share.
#pragma once

#include "view/ui/state.h"
#include "view/ui/text_box.h"

static inline float text_box_row_height(const TextBox *box) {
    return box->style.text_size * 1.4f;
}

// The layout of the text as it is now.
const TextLayout *text_box_layout(TextBox *box);

// Does what the key does. `modifiers` are KMOD_ flags. False when the key is not the box's.
bool text_box_press(TextBox *box, SDL_Keycode key, unsigned modifiers);

// Draws inside a list. `origin` is the top left of the first row's text.
void text_box_draw(Ui *ui, TextBox *box, Vec2 origin, const TextMark *marks, int mark_count);
