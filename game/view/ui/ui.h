// These widgets work with mouse, keyboard and pad alike. They are immediate-mode: a screen calls
// its widgets every frame, and each call draws the widget and returns its result. A widget is
// identified by the order of the calls, and the arrows move the focus to the nearest widget in that
// direction.
//
// Coordinates are those of a 1280 x 720 page in the middle of the window. Widgets play their own
// sounds.
#pragma once

#include "platform/key_names.h"
#include "platform/typing.h"
#include "profile/language.h"
#include "view/canvas.h"
#include "view/sounds.h"

#define UI_WIDTH 1280.0f
#define UI_HEIGHT 720.0f
#define UI_MARGIN 80.0f
#define UI_ROW 44.0f
#define UI_GAP 6.0f

#define UI_INK RGB(0x070b14u)
#define UI_PANEL RGB(0x101829u)
#define UI_RAISED RGB(0x1b2740u)
#define UI_EDGE RGB(0x33456bu)
#define UI_TEXT RGB(0xeaf2ffu)
#define UI_MUTED RGB(0x93a5c6u)
#define UI_FAINT RGB(0x566685u)
#define UI_ACCENT RGB(0x58e1ffu)
#define UI_GOLD RGB(0xffc24du)
#define UI_BAD RGB(0xff7a5cu)

typedef enum {
    UI_NONE,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_ACCEPT,
    UI_BACK,
    UI_PREVIOUS_TAB,
    UI_NEXT_TAB,
    UI_ERASE, // Backspace, or a pad's X
    UI_DELETE,
    UI_HOME,
    UI_END,
    UI_SELECT_ALL, // these three come only during typing
    UI_COPY,
    UI_CUT,
    UI_ACTION_COUNT
} UiAction;

enum { UI_TEXT_SIZE = 512, UI_MAX_ITEMS = 2048 };

// What happened since the last frame.
typedef struct {
    UiAction action;
    Vec2 pointer; // in pixels
    bool pointer_moved, pointer_down, pointer_pressed, pointer_released;
    float wheel;              // notches, upward
    char typed[UI_TEXT_SIZE]; // typed or pasted
    Composition composing;
    const char *const *labels; // for each UiAction, its key or button on the device in use
} UiInput;

typedef struct {
    Aabb area;
    float glow;
    int list; // which of the page's lists holds it, from 1; or 0
    bool enabled;
} UiSlot;

// The state of a screen's widgets between frames. A zeroed page has just opened.
typedef struct {
    int focus;         // a widget, by the order of the calls; may be set
    float age;         // seconds since it came into view
    bool pointer_only; // set it to leave the keys to the screen, as an editor does
    bool still;        // it neither slides nor fades in
    bool modal;        // a dialog was up in the last frame
    int shown_focus;   // the focus that lists last scrolled to, plus 1
    int count;
    UiSlot slots[UI_MAX_ITEMS];
} UiPage;

typedef struct Ui Ui;

Ui *ui_create(Canvas *canvas, Audio *audio, const Language *language);
void ui_free(Ui *ui);

// Call these before and after a page's widgets. `presence` falls from 1 to 0 as the page closes.
void ui_begin(Ui *ui, UiPage *page, const UiInput *input, float seconds, float presence);
void ui_end(Ui *ui);

void ui_use_lens(Ui *ui);          // restores the page's lens after drawing a world
Aabb ui_screen(const Ui *ui);      // the whole window, which holds the page
Vec2 ui_pointer(const Ui *ui);     // on the page
float ui_age(const Ui *ui);        // of the page
bool ui_has_pointer(const Ui *ui); // it was over a widget, panel or dialog in the last frame
bool ui_is_typing(const Ui *ui);   // a text field or box has keyboard focus
Aabb ui_caret(const Ui *ui);       // of that field or box, in pixels

bool ui_is_function_key(SDL_Keysym key); // these type nothing, so they work during typing too

// True once when this frame's action is `action` and no widget has used it.
bool ui_take(Ui *ui, UiAction action);
bool ui_back(Ui *ui); // the same for UI_BACK, with its sound; call it after the widgets

static inline Aabb ui_box(float x, float y, float width, float height) {
    return (Aabb){{x, y}, {x + width, y + height}};
}

static inline Vec2 ui_center(Aabb area) {
    return vec2_lerp(area.min, area.max, 0.5f);
}

// Cut a strip and UI_GAP off `area`, and return the strip.
Aabb ui_cut_top(Aabb *area, float height);
Aabb ui_cut_left(Aabb *area, float width);

float ui_ease(float t); // 0 to 1, fast and then slow

// Eases from 0 to 1 as the page opens. A higher `order` starts later, which staggers animations.
float ui_arrival(const Ui *ui, int order);

// These only draw. They fade with the page; use ui_fade on the colours of anything else.

Color ui_fade(const Ui *ui, Color color);
float ui_text(Ui *ui, const char *text, Vec2 at, TextStyle style);
float ui_paragraph(Ui *ui, const char *text, Vec2 at, TextStyle style);
void ui_sprite(Ui *ui, const char *name, Vec2 center, float size, Color tint); // fitted to `size`
void ui_sprite_by_id(Ui *ui, SpriteId sprite, Vec2 center, float size, Color tint);
void ui_panel(Ui *ui, Aabb area);
void ui_slant(Ui *ui, Aabb area, Color color); // a slanted bar
void ui_heading(Ui *ui, const char *title,
                const char *caption); // at the top; `caption` may be NULL
// Both return its width. The second shortens a label that would pass `right`.
float ui_keycap(Ui *ui, const char *label, Vec2 left_middle);
float ui_keycap_within(Ui *ui, const char *label, Vec2 left_middle, float right);

typedef struct {
    UiAction action;
    const char *text;
    const char *key; // shown in place of the action's own, when not NULL
} UiPrompt;

// The line of prompts at the foot of a page. A click on one gives its action to ui_take.
void ui_prompts(Ui *ui, const UiPrompt *prompts, int count);
void ui_default_prompts(Ui *ui); // select and back

// Widgets. Those that edit a value return true when they changed it.

typedef struct {
    bool focused, activated;
    bool visible; // false when a list has scrolled it away
    float glow;   // eases to 1 with the focus
} UiItem;

// Adds an item to the focus order without drawing it, for a custom widget.
UiItem ui_item(Ui *ui, Aabb area, bool enabled);

// A framed item, for the caller to fill.
UiItem ui_card(Ui *ui, Aabb area, Color color, bool enabled);

typedef struct {
    const char *label;
    const char *detail; // on the right; may be NULL
    const char *icon;   // a sprite's name; may be NULL
    bool disabled;
    bool selected; // highlighted, like the editor's current tool
    bool centered;
    bool bare; // large and without a plate, as on the title
} UiButton;

UiItem ui_button_with(Ui *ui, Aabb area, UiButton button);
bool ui_button(Ui *ui, Aabb area, const char *label);

bool ui_choice(Ui *ui, Aabb area, const char *label, const char *const *names, int count,
               int *value);
bool ui_toggle(Ui *ui, Aabb area, const char *label, bool *value);

typedef struct {
    float min, max, step;
} UiRange;

// Shows the value as a percentage.
bool ui_slider(Ui *ui, Aabb area, const char *label, UiRange range, float *value);

// Tabs are outside the focus order. The pointer and the tab actions change them.
bool ui_tabs(Ui *ui, Aabb area, const char *const *names, int count, int *value);

bool ui_last_is_focused(const Ui *ui); // of the widget just called

// Accept or a click starts the editing; accept or a click elsewhere commits it, and back drops it.
// `text` changes only on a commit. `label` may be NULL.
bool ui_text_field(Ui *ui, Aabb area, const char *label, char *text, size_t size);

// A list that scrolls by wheel, by its bar and with the focus. Zero is at the top.
typedef struct {
    float offset, target, height;
} UiScroll;

void ui_list_begin(Ui *ui, UiScroll *scroll, Aabb area);
Aabb ui_list_row(Ui *ui, float height);    // the place for the next row's widgets
void ui_list_indent(Ui *ui, float indent); // of the rows that follow, until it is set to 0
void ui_list_reveal(Ui *ui, Aabb area);    // scrolls to it, or to its top when it does not fit
void ui_list_end(Ui *ui);

enum { UI_UNANSWERED = -1, UI_MAX_ANSWERS = 4 };

typedef struct {
    const char *title, *text;
    const char *answers[UI_MAX_ANSWERS]; // up to a NULL; back picks the last
    int safe_answer;                     // has the focus at first
} UiDialog;

// Call it last, each frame until it returns an answer's index. Until then the page ignores input.
int ui_dialog(Ui *ui, UiDialog dialog);

// Toasts are short messages that appear over every screen and expire.
typedef enum { TOAST_NOTE, TOAST_PROBLEM } ToastKind;

void ui_toast(Ui *ui, ToastKind kind, const char *text);
void ui_drop_toast(Ui *ui, const char *text); // if one with this text is up
bool ui_draw_toasts(Ui *ui, float seconds);   // true while any is up

// Toasts then leave this share of the screen's height uncovered, at its bottom.
void ui_keep_toasts_above(Ui *ui, float share);
