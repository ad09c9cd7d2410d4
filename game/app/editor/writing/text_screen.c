#include "app/editor/writing/text_screen.h"

#include "app/editor/files.h"
#include "app/editor/writing/briefing_preview.h"
#include "app/editor/writing/text_preview.h"
#include "app/screen_stack.h"
#include "view/check/script_check.h"
#include "view/ui/text_box.h"

#define PAUSE_SECONDS 1.5f // in the typing, after which the level and its draft get the text
#define PADDING 20.0f

// A text may be pasted and then cut down, so the box takes far more than a level does.
enum { BOX_BYTES = 64 << 10 };

typedef struct {
    Screen base;
    EditorScreen *editor;
    TextPlace place;
    bool in_hand;
    Phrase title;
    char *original;
    TextBox *box;
    TextPreview preview;
    int stored_revision; // of the buffer, when the level last got its text
    bool has_step;       // the editor's latest undo step is this screen's
    int seen_revision;
    float since_typed; // seconds
} TextScreen;

static const char *typed(const TextScreen *screen) {
    return screen->box->buffer.text.data;
}

static int excess(const TextScreen *screen) {
    return utf8_count(typed(screen)) - FIELD_MAX_TEXT;
}

// Each store takes back the one before it, so that all of the writing is one step to undo.
static void store(TextScreen *screen, const char *text) {
    EditorScreen *editor = screen->editor;
    const bool differs = strcmp(text, screen->original) != 0;
    if (screen->in_hand) {
        if (differs || thing_has(&editor->brush, screen->place.property))
            thing_set_text(&editor->brush, screen->place.property,
                           pool_add(&editor->editor->strings, text));
        return;
    }
    if (screen->has_step)
        editor_discard_step(editor->editor);
    screen->has_step = differs && editor_set_text(editor->editor, screen->place, text);
    files_keep_draft(editor);
}

// False when the text is too long for a level, which it then says.
static bool store_typed(TextScreen *screen) {
    App *app = screen->editor->app;
    if (excess(screen) > 0) {
        ui_toast(
            app->ui, TOAST_PROBLEM,
            TR_WITH(app->language, "writing.too_long", phrase_number(excess(screen)).text).text);
        return false;
    }
    if (screen->stored_revision != screen->box->buffer.revision)
        store(screen, typed(screen));
    screen->stored_revision = screen->box->buffer.revision;
    return true;
}

static bool finish(TextScreen *screen) {
    const bool stored = store_typed(screen);
    if (stored)
        app_pop(screen->editor->app);
    return stored;
}

static bool is_briefing(const TextScreen *screen) {
    return screen->place.owner == TEXT_IN_HEADER && screen->place.key == HEADER_BRIEFING;
}

static void open_preview(TextScreen *screen) {
    if (is_briefing(screen) && store_typed(screen))
        briefing_preview_open(screen->editor);
}

// The line under the box: a fault of the text, or else advice.
static void draw_note(App *app, const TextScreen *screen, Aabb area) {
    static const char *const FAULTS[SCRIPT_FAULT_COUNT] = {[SCRIPT_RIGHT_TO_LEFT] =
                                                               "writing.right_to_left",
                                                           [SCRIPT_SHAPED] = "writing.shaped",
                                                           [SCRIPT_NO_FONT] = "writing.no_font"};
    const char *warning =
        is_briefing(screen) && briefing_is_replaced(screen->editor) ? "writing.replaced" : NULL;
    for (ScriptFault fault = 0; fault < SCRIPT_FAULT_COUNT; fault++)
        if (script_find_fault(typed(screen), fault))
            warning = FAULTS[fault];
    ui_paragraph(
        app->ui,
        app_text(app, warning ? warning : text_preview_advice(&screen->preview, screen->editor)),
        area.min,
        (TextStyle){.size = 15,
                    .color = warning ? UI_GOLD : UI_MUTED,
                    .max_width = area.max.x - area.min.x});
}

static void draw_title(App *app, const TextScreen *screen, Aabb row) {
    const int over = excess(screen);
    const Phrase count =
        TR_WITH(app->language, "writing.count", phrase_number(FIELD_MAX_TEXT + over).text,
                phrase_number(FIELD_MAX_TEXT).text);
    const float y = ui_center(row).y;
    ui_text(app->ui, screen->title.text, vec2(row.min.x, y),
            (TextStyle){.size = 24, .color = UI_TEXT, .bold = true, .max_width = 240});
    ui_text(app->ui, count.text, vec2(row.max.x, y + 2),
            (TextStyle){.size = 16,
                        .color = over > 0 ? UI_BAD : UI_MUTED,
                        .align = ALIGN_RIGHT,
                        .bold = over > 0});
}

static bool key_button(App *app, Aabb area, const char *label, const char *key) {
    return ui_button_with(app->ui, area, (UiButton){.label = app_text(app, label), .detail = key})
        .activated;
}

static void run_buttons(App *app, TextScreen *screen, Aabb row) {
    const float width = (row.max.x - row.min.x - 2 * UI_GAP) / 3;
    if (key_button(app, ui_cut_left(&row, width), "writing.done", "Esc"))
        finish(screen);
    if (key_button(app, ui_cut_left(&row, width), "writing.discard", NULL)) {
        store(screen, screen->original);
        screen->stored_revision = screen->box->buffer.revision;
        app_pop(app);
    }
    if (is_briefing(screen) && key_button(app, row, "writing.preview", "F5"))
        open_preview(screen);
}

static void run_panel(App *app, TextScreen *screen, Aabb area) {
    ui_panel(app->ui, area);
    Aabb inside = aabb_grown(area, -PADDING);
    draw_title(app, screen, ui_cut_top(&inside, 30));
    const Aabb box = ui_cut_top(&inside, inside.max.y - inside.min.y - 94);
    ui_text_box(app->ui, box, screen->box, NULL, 0);
    screen->box->focused = true; // nothing else here takes keys
    draw_note(app, screen, ui_cut_top(&inside, 44));
    run_buttons(app, screen, inside);
}

static void run_frame(App *app, Screen *base, float seconds) {
    TextScreen *screen = (TextScreen *)base;
    const TextBuffer *buffer = &screen->box->buffer;
    const bool edited = screen->seen_revision != buffer->revision;
    screen->seen_revision = buffer->revision;
    screen->since_typed = edited ? 0 : screen->since_typed + seconds;
    if (screen->since_typed > PAUSE_SECONDS && excess(screen) <= 0)
        store_typed(screen);
    app->pace = PACE_MENU;
    editor_sync(screen->editor);
    if (ui_back(app->ui)) // from a pad
        finish(screen);
    const Aabb free_area = text_preview_draw_ground(&screen->preview, screen->editor);
    run_panel(app, screen, free_area);
    text_preview_draw(&screen->preview, screen->editor, buffer);
}

static bool handle_event(App *app, Screen *base, const SDL_Event *event, InputResult news) {
    (void)app;
    (void)news;
    TextScreen *screen = (TextScreen *)base;
    if (event->type != SDL_KEYDOWN || composition_is_open(&screen->box->composing))
        return text_box_event(screen->box, event);
    const SDL_Keycode key = key_for_shortcut(event->key.keysym);
    const bool ctrl = (event->key.keysym.mod & KMOD_CTRL) && !(event->key.keysym.mod & KMOD_ALT);
    if (key == SDLK_ESCAPE || (ctrl && (key == SDLK_RETURN || key == SDLK_KP_ENTER))) {
        if (!event->key.repeat)
            finish(screen);
    } else if (ctrl && key == SDLK_s) {
        screen->editor->save_typed = finish(screen);
    } else if (key == SDLK_F5) {
        open_preview(screen);
    } else {
        return text_box_event(screen->box, event);
    }
    return true;
}

static bool may_leave(App *app, Screen *base) {
    (void)app;
    return store_typed((TextScreen *)base);
}

static void close_screen(App *app, Screen *base) {
    (void)app;
    TextScreen *screen = (TextScreen *)base;
    text_box_free(screen->box);
    free(screen->original);
}

static const ScreenType TEXT_SCREEN = {.name = "writing",
                                       .full_view = true,
                                       .event = handle_event,
                                       .frame = run_frame,
                                       .may_leave = may_leave,
                                       .keep = may_leave,
                                       .close = close_screen};

void text_screen_open(EditorScreen *editor, TextPlace place, const char *title) {
    const bool in_hand = place.owner == TEXT_IN_SELECTION && selection_count(editor->editor) == 0;
    const char *text = in_hand ? editor->brush.settings[place.property].text
                               : editor_text_at(editor->editor, place);
    TextScreen *screen = NEW(TextScreen);
    *screen = (TextScreen){.editor = editor,
                           .place = place,
                           .in_hand = in_hand,
                           .original = string_copy(text ? text : ""),
                           .preview = {.place = place}};
    string_set(screen->title.text, sizeof screen->title.text, title);
    screen->box = text_box_create(editor->app->canvas, screen->original, BOX_BYTES,
                                  (TextBoxStyle){.text_size = 18});
    screen->box->focused = true;
    buffer_move(&screen->box->buffer, screen->box->buffer.text.length, false);
    text_box_touch(screen->box);
    screen->base.page.pointer_only = true;
    app_push(editor->app, &screen->base, &TEXT_SCREEN);
}
