// Shows a text while it is written, with the code that shows it in play, and in the same place.
#pragma once

#include "app/editor/state.h"
#include "editor/text/buffer.h"
#include "editor/text_edit.h"

typedef struct {
    TextPlace place;
    UiScroll scroll;
    size_t caret; // that it last scrolled to
    Frame frame;  // of the ground
} TextPreview;

// Draws the level. Returns the part of the page that the text will leave free.
Aabb text_preview_draw_ground(TextPreview *preview, EditorScreen *editor);

// Draws the part of the text that the caret is in.
void text_preview_draw(TextPreview *preview, EditorScreen *editor, const TextBuffer *buffer);

// The language key of a tip on this sort of text.
const char *text_preview_advice(const TextPreview *preview, const EditorScreen *editor);
