// The text of a text box while it is edited: its caret, its selection and its undo. The text is
// always valid UTF-8 with \n for line ends. It knows nothing of keys, fonts or drawing.
#pragma once

#include "editor/history.h"
#include "editor/text/steps.h"

typedef struct {
    size_t caret, anchor; // the selection lies between them
} TextCursor;

// Changes of one sort that follow each other at the caret are undone as one.
typedef enum { TEXT_CHANGE_SINGLE, TEXT_CHANGE_TYPING, TEXT_CHANGE_ERASING } TextChange;

typedef struct {
    TextCursor before, after;
} CursorChange;

typedef struct {
    Text text;
    TextCursor cursor;
    size_t max_bytes;
    int revision; // changes whenever the text does
    History history;
    LIST(CursorChange) cursors; // one for each change of the history
    TextChange last_change;
} TextBuffer;

TextBuffer buffer_create(const char *text, size_t max_bytes);
void buffer_free(TextBuffer *buffer);

// With `select` the anchor stays, so the selection grows or shrinks.
void buffer_move(TextBuffer *buffer, size_t to, bool select);
void buffer_select(TextBuffer *buffer, TextSpan span);
TextSpan buffer_selection(const TextBuffer *buffer);

// The functions that edit return false when they changed nothing, as for text that does not fit.

// Replaces the selection. Line ends become \n, and other control characters but tabs are dropped.
bool buffer_insert(TextBuffer *buffer, const char *text, TextChange change);

// Erases the selection, or when there is none, what lies between the caret and `to`.
bool buffer_erase(TextBuffer *buffer, size_t to);

// Replaces all of the text as one undo step. The cursor stays with the text that did not change.
bool buffer_set(TextBuffer *buffer, const char *text);

// Raises or lowers the number at the caret by `steps` of its last digit.
bool buffer_nudge_number(TextBuffer *buffer, int steps);

bool buffer_undo(TextBuffer *buffer);
bool buffer_redo(TextBuffer *buffer);
