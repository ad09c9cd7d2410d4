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
    Toast toasts[MAX_TOASTS];
    int toast_count;
    float toast_floor; // a share of the screen's height
};

// Whether the pointer is in `area`, and nothing covers or clips it there.
bool ui_points_at(Ui *ui, Aabb area);

// Moves the page's focus by this frame's action, unless a widget has taken that.
void ui_navigate(Ui *ui);

// Tells the input method where the text is, so that its candidates appear beside it.
void ui_place_input_method(const Ui *ui, Aabb area);

// Draws the background and the label of a row widget.
void ui_draw_row(Ui *ui, Aabb area, UiItem item, const char *label, float label_width);
float ui_text_size(Aabb area); // that suits a row of this height

float ui_corner_cut(Aabb area); // that suits a plate of this size
