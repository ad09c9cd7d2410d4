// A box for many lines of text, with a selection, the clipboard, undo and wrapping. A screen passes
// its events to text_box_event, calls ui_text_box in each frame, and reads and sets the text
// through `buffer`. editor/text/ does the editing, and text_box/ has the keys and the drawing.
#pragma once

#include "editor/text/buffer.h"
#include "editor/text/highlight.h"
#include "editor/text/layout.h"
#include "view/ui/ui.h"

typedef enum { TEXT_MARK_NOTE, TEXT_MARK_ACTIVE, TEXT_MARK_WARNING, TEXT_MARK_ERROR } TextMarkType;

// A warning or an error underlines the word at its place. A note is a label at the line's right,
// and an active line is lit.
typedef struct {
    TextMarkType type;
    int line, column; // from 1
    const char *label;
} TextMark;

typedef struct {
    float text_size;
    Highlighter highlighter; // may be NULL
    bool code; // it has line numbers, indents the rows that continue a line, and takes Tab
} TextBoxStyle;

enum { TEXT_BOX_ASCII = 128 };

typedef struct {
    TextBuffer buffer;
    TextBoxStyle style;
    bool focused; // it takes the keys; may be set

    // The rest is private to text_box/.
    Canvas *canvas;
    float scale, width;             // of the page's lens and of a row, in the last frame
    int page_rows;                  // that fit in the box
    float advances[TEXT_BOX_ASCII]; // at `scale`; zero until measured
    TextLayout layout;
    uint8_t *highlights;
    int laid_out; // the buffer's revision that `layout` and `highlights` are of, or -1

    UiScroll scroll;
    bool reveal;    // the next frame scrolls to the caret
    float wanted_x; // that moves up and down aim for, or below zero
    float blink;    // seconds since the caret moved
    Composition composing;
    bool refused; // text did not fit, and the next frame says so

    bool dragging;
    int clicks; // in a row: 1 selects by characters, 2 by words and 3 by lines
    float since_click;
    TextSpan clicked;
} TextBox;

TextBox *text_box_create(Canvas *canvas, const char *text, size_t max_bytes, TextBoxStyle style);
void text_box_free(TextBox *box);

// Returns true for a key or text that the box used, which is only while it has the focus. It leaves
// Escape, the function keys and unknown Ctrl shortcuts to the screen.
bool text_box_event(TextBox *box, const SDL_Event *event);

// Scrolls to the caret. Call it after moving that or editing through `buffer`.
void text_box_touch(TextBox *box);

// Puts the caret there, scrolls to it and takes the focus.
void text_box_go_to(TextBox *box, int line, int column);

// Scrolls that line to the top, and leaves the caret and the focus alone.
void text_box_scroll_to(TextBox *box, int line);

// A click or accept gives it the focus, and back or a click elsewhere takes that away. With a pad,
// the directions move the caret and the shoulder buttons change the number under it.
void ui_text_box(Ui *ui, Aabb area, TextBox *box, const TextMark *marks, int mark_count);
