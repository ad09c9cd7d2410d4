// The keys of the text box, which are those of any text editor.
#include "platform/clipboard.h"
#include "view/ui/text_box/parts.h"

#define TAB_TEXT "    "

enum { LARGE_NUDGE = 10 };

static void move_by_rows(TextBox *box, int rows, bool select) {
    const TextLayout *layout = text_box_layout(box);
    const size_t caret = box->buffer.cursor.caret;
    const int row = layout_row_of(layout, caret);
    const float x = box->wanted_x >= 0 ? box->wanted_x : layout_x_of(layout, row, caret);
    buffer_move(&box->buffer, layout_offset_at(layout, row + rows, x), select);
    text_box_touch(box);
    box->wanted_x = x;
}

static size_t step_from_caret(const TextBuffer *buffer, bool forward, bool by_word) {
    if (forward)
        return (by_word ? step_next_word : step_next_character)(buffer->text.data,
                                                                buffer->cursor.caret);
    return (by_word ? step_previous_word : step_previous_character)(buffer->text.data,
                                                                    buffer->cursor.caret);
}

static void move_sideways(TextBuffer *buffer, bool forward, bool by_word, bool select) {
    const TextSpan selection = buffer_selection(buffer);
    if (selection.start < selection.end && !select && !by_word)
        buffer_move(buffer, forward ? selection.end : selection.start, false);
    else
        buffer_move(buffer, step_from_caret(buffer, forward, by_word), select);
}

static void move_to_edge(TextBuffer *buffer, bool end, bool of_all, bool select) {
    const TextSpan span = of_all ? (TextSpan){0, buffer->text.length}
                                 : span_of_line(buffer->text.data, buffer->cursor.caret);
    buffer_move(buffer, end ? span.end : span.start, select);
}

// With nothing selected it takes the caret's line.
static void copy(TextBuffer *buffer, bool cut) {
    const char *text = buffer->text.data;
    TextSpan span = buffer_selection(buffer);
    if (span.start == span.end) {
        span = span_of_line(text, span.start);
        span.end = step_next_character(text, span.end);
    }
    Text copied = {0};
    text_add_bytes(&copied, text + span.start, span.end - span.start);
    if (copied.length > 0 && clipboard_copy(copied.data) && cut) {
        buffer_select(buffer, span);
        buffer_erase(buffer, span.end);
    }
    text_free(&copied);
}

static void paste(TextBox *box) {
    Text text = {0};
    clipboard_paste(&text);
    box->refused = !buffer_insert(&box->buffer, text_string(&text), TEXT_CHANGE_SINGLE) &&
                   text.length + box->buffer.text.length > box->buffer.max_bytes;
    text_free(&text);
}

static bool press_with_ctrl(TextBox *box, SDL_Keycode key, bool shift) {
    TextBuffer *buffer = &box->buffer;
    if (key == SDLK_a)
        buffer_select(buffer, (TextSpan){0, buffer->text.length});
    else if (key == SDLK_c || key == SDLK_x || key == SDLK_INSERT)
        copy(buffer, key == SDLK_x);
    else if (key == SDLK_v)
        paste(box);
    else if (key == SDLK_z || key == SDLK_y)
        (key == SDLK_y || shift ? buffer_redo : buffer_undo)(buffer);
    else if (key == SDLK_UP || key == SDLK_DOWN)
        buffer_nudge_number(buffer, (key == SDLK_UP ? 1 : -1) * (shift ? LARGE_NUDGE : 1));
    else
        return false;
    return true;
}

static bool press_editing_key(TextBox *box, SDL_Keycode key, bool ctrl, bool shift) {
    TextBuffer *buffer = &box->buffer;
    if (key == SDLK_LEFT || key == SDLK_RIGHT)
        move_sideways(buffer, key == SDLK_RIGHT, ctrl, shift);
    else if (key == SDLK_HOME || key == SDLK_END)
        move_to_edge(buffer, key == SDLK_END, ctrl, shift);
    else if (key == SDLK_BACKSPACE || key == SDLK_DELETE)
        buffer_erase(buffer, step_from_caret(buffer, key == SDLK_DELETE, ctrl));
    else if (ctrl)
        return press_with_ctrl(box, key, shift);
    else if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        buffer_insert(buffer, "\n", TEXT_CHANGE_SINGLE);
    else if (key == SDLK_TAB && box->style.code && !shift)
        buffer_insert(buffer, TAB_TEXT, TEXT_CHANGE_TYPING);
    else if (key == SDLK_INSERT && shift)
        paste(box);
    else
        return false;
    return true;
}

bool text_box_press(TextBox *box, SDL_Keycode key, unsigned modifiers) {
    const bool ctrl = modifiers & (KMOD_CTRL | KMOD_GUI), shift = modifiers & KMOD_SHIFT;
    const int rows = (key == SDLK_DOWN) - (key == SDLK_UP) +
                     ((key == SDLK_PAGEDOWN) - (key == SDLK_PAGEUP)) * box->page_rows;
    if (rows != 0 && !ctrl)
        move_by_rows(box, rows, shift);
    else if (press_editing_key(box, key, ctrl, shift))
        text_box_touch(box);
    else
        return false;
    return true;
}

static bool handle_key(TextBox *box, SDL_Keysym key) {
    if (composition_is_open(&box->composing)) // the input method has the keys
        return true;
    // AltGr, which types [ and ] on many keyboards, may be reported as Ctrl with Alt.
    if (!(key.mod & KMOD_ALT) && text_box_press(box, key_for_shortcut(key), key.mod))
        return true;
    return !ui_is_function_key(key) && key.scancode != SDL_SCANCODE_ESCAPE &&
           (!(key.mod & KMOD_CTRL) || (key.mod & KMOD_ALT));
}

bool text_box_event(TextBox *box, const SDL_Event *event) {
    if (!box->focused)
        return false;
    if (event->type == SDL_KEYDOWN)
        return handle_key(box, event->key.keysym);
    if (event->type == SDL_TEXTINPUT) {
        box->composing = (Composition){0};
        box->refused = !buffer_insert(&box->buffer, event->text.text, TEXT_CHANGE_TYPING) &&
                       strlen(event->text.text) + box->buffer.text.length > box->buffer.max_bytes;
    } else if (!composition_read(&box->composing, event)) {
        return false;
    }
    text_box_touch(box);
    return true;
}
