// This header is private to ui/. It defines the Ui struct and the helpers that the widgets share.
#pragma once

#include "view/ui/ui.h"

enum { NO_ITEM = -1, MAX_TOASTS = 4 };

typedef struct {
    const UiPage *page; // NULL while no field is edited
    int item;
    char text[UI_TEXT_SIZE];
    size_t cursor;
    bool all_selected;
    bool called; // its widget was called in this frame
} FieldEdit;

typedef struct {
    ToastKind kind;
    char text[UI_TEXT_SIZE];
    float age, life; // seconds
} Toast;

typedef struct {
    UiScroll *scroll; // NULL outside a list
    Aabb area;
    float next_y, indent;
    int first_item;
} OpenList;

struct Ui {
    Canvas *canvas;
    Audio *audio;
    const Language *language;

    UiPage *page;
    UiInput input;
    Lens lens;
    Aabb screen;
    Vec2 pointer;
    float seconds, opacity;
    bool inert; // a dialog covers the widgets that are being called
    bool had_dialog;
    UiAction clicked;    // the action of a clicked prompt, for the next frame
    bool over, was_over; // the pointer is on the interface
    int dragged;         // the slider that the pointer holds
    const UiScroll *dragged_bar;
    OpenList list;
    int list_count;

    UiPage dialog_page;
    FieldEdit field;
    bool box_typing; // a text box has the focus, since this frame began
    Aabb caret;
    Toast toasts[MAX_TOASTS];
    int toast_count;
    float toast_floor; // a share of the screen's height
};

// Whether the pointer is in `area`, and nothing covers or clips it there.
bool ui_points_at(Ui *ui, Aabb area);

// Moves the page's focus by this frame's action, unless a widget has taken that.
void ui_navigate(Ui *ui);

typedef struct {
    Aabb whole, clause; // the clause has no width when it is only a cursor
} CompositionPlace;

// A composition starts at `x`, or further left if that keeps more of it in `room`. Its cursor
// always stays in view. An empty one is just the caret.
CompositionPlace ui_place_composition(const Ui *ui, const Composition *composition, float x,
                                      Aabb room, TextStyle style);

// It also sets ui_caret, so call it even when the composition is empty.
void ui_draw_composition(Ui *ui, const Composition *composition, CompositionPlace place,
                         TextStyle style);

// Draws the background and the label of a row widget.
void ui_draw_row(Ui *ui, Aabb area, UiItem item, const char *label, float label_width);
float ui_text_size(Aabb area); // that suits a row of this height

float ui_corner_cut(Aabb area); // that suits a plate of this size
