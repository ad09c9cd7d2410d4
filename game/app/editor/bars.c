#include "app/editor/bars.h"

#include "app/editor/actions.h"
#include "app/editor/labels.h"
#include "app/editor/pointer.h"
#include "app/editor/rows.h"
#include "app/share/unpack.h"
#include "platform/host.h"

static const char *const TOOL_NAMES[TOOL_COUNT] = {"select", "paint", "rect", "fill", "place",
                                                   "erase",  "link",  "path", "stamp"};

Label bar_key_at(SDL_Scancode key) {
    return source_label((Source){SOURCE_KEY, (int)key, 0}, (PadStyle){0});
}

static Label key_for(const EditorScreen *screen, Control control) {
    return input_label(&screen->app->input, DEVICE_KEYBOARD, control);
}

UiItem bar_button(Ui *ui, Aabb area, const char *label, const char *key, UiButton button) {
    const UiItem item = ui_button_with(ui, area, button);
    const Vec2 middle = ui_center(area);
    TextStyle style = {.size = 15,
                       .color = button.disabled   ? UI_FAINT
                                : button.selected ? UI_GOLD
                                                  : UI_TEXT,
                       .align = ALIGN_CENTER,
                       .bold = true,
                       .max_width = area.max.x - area.min.x - 6};
    ui_text(ui, label, vec2(middle.x, middle.y - 7), style);
    style.size = 11;
    style.color = button.disabled ? UI_FAINT : UI_MUTED;
    ui_text(ui, key, vec2(middle.x, middle.y + 10), style);
    return item;
}

void bar_title(Ui *ui, Aabb area, const char *title, const char *state, bool unsaved) {
    const float left = area.min.x + 18, middle = ui_center(area).y;
    ui_slant(ui, ui_box(area.min.x + 3, middle - 13, 6, 26), unsaved ? UI_GOLD : UI_ACCENT);
    ui_text(
        ui, title, vec2(left, middle - 7),
        (TextStyle){.size = 18, .color = UI_TEXT, .bold = true, .max_width = area.max.x - left});
    ui_text(ui, state, vec2(left, middle + 11),
            (TextStyle){
                .size = 12, .color = unsaved ? UI_GOLD : UI_MUTED, .max_width = area.max.x - left});
}

static void draw_file_name(EditorScreen *screen, Aabb area) {
    const Editor *editor = screen->editor;
    const Pack *pack = screen->app->data.pack;
    const bool dirty = editor_is_dirty(editor);
    const bool linked = unpacked_from_link(screen->app, editor->path);
    char name[NAME_SIZE];
    unpacked_name(editor->path, name);
    Text state = {0};
    text_add(&state, editor_text(screen, dirty             ? "editor.state.unsaved"
                                         : linked          ? "share.from_link"
                                         : editor->on_disk ? "editor.state.saved"
                                                           : "editor.state.new"));
    if (!pack->shipped)
        text_format(&state, " · %s", pack->title);
    bar_title(screen->app->ui, area, linked ? name : path_name(editor->path), state.data, dirty);
    text_free(&state);
}

// On a desktop the game does not know a page for the link to open, so there it has only its key.
static void run_file(EditorScreen *screen, Aabb area) {
    App *app = screen->app;
    if (!host_is_browser()) {
        draw_file_name(screen, area);
        return;
    }
    draw_file_name(screen, ui_cut_left(&area, 124));
    area.max.x -= UI_GAP;
    const UiItem item =
        bar_button(app->ui, area, app_text(app, "share.copy.button"), "Ctrl+K", (UiButton){0});
    if (item.focused)
        screen->tip = app_text(app, "share.copy.about");
    if (item.activated)
        editor_perform(screen, EDITOR_COPY_LINK);
}

void bar_top(EditorScreen *screen, Aabb area) {
    const History *history = &screen->editor->history;
    const struct {
        EditorAction action;
        const char *label, *key;
        bool disabled;
    } buttons[] = {
        {EDITOR_UNDO, "editor.undo", "Ctrl+Z", history->done == 0},
        {EDITOR_REDO, "editor.redo", "Ctrl+Y", history->done == history->changes.count},
        {EDITOR_SAVE, "editor.save", "Ctrl+S", false},
        {EDITOR_PLAY, "editor.play", "F5", false},
        {EDITOR_WATCH_BOT, "editor.bot", "F3", false},
        {EDITOR_LEAVE, "editor.leave", "Esc", false},
    };
    const float width = 68, tool_width = 61;
    draw_panel_background(screen, area);
    area = aabb_grown(area, -5);
    run_file(screen, ui_cut_left(&area, 211));
    for (EditorTool tool = 0; tool < TOOL_COUNT; tool++) {
        const char key[] = {(char)('1' + tool), '\0'};
        const UiItem item = bar_button(screen->app->ui, ui_cut_left(&area, tool_width),
                                       editor_label(screen, "tool", TOOL_NAMES[tool]), key,
                                       (UiButton){.selected = screen->tool == tool});
        if (item.focused)
            screen->tip = editor_description(screen, "tool", TOOL_NAMES[tool]);
        if (item.activated)
            editor_set_tool(screen, tool);
    }
    area.min.x = area.max.x - COUNT_OF(buttons) * (width + UI_GAP) + UI_GAP;
    for (int i = 0; i < COUNT_OF(buttons); i++)
        if (bar_button(screen->app->ui, ui_cut_left(&area, width),
                       editor_text(screen, buttons[i].label), buttons[i].key,
                       (UiButton){.disabled = buttons[i].disabled})
                .activated)
            editor_perform(screen, buttons[i].action);
}

// Takes its space from the right of `area`. Returns whether it was clicked.
static bool status_key(EditorScreen *screen, Aabb *area, const char *key, const char *text) {
    Ui *ui = screen->app->ui;
    TextStyle style = {.size = 15, .bold = true};
    const float cap = max_float(measure_text(screen->app->canvas, key, style) + 16, 26);
    style.bold = false;
    const float right = area->max.x, y = ui_center(*area).y;
    area->max.x -= cap + measure_text(screen->app->canvas, text, style) + 20;
    const UiItem item = ui_item(ui, (Aabb){{area->max.x, area->min.y}, {right, area->max.y}}, true);
    style.color = color_mix(UI_MUTED, UI_TEXT, item.glow);
    ui_text(ui, text, vec2(area->max.x + 14 + ui_keycap(ui, key, vec2(area->max.x + 8, y)), y),
            style);
    return item.activated;
}

void bar_status(EditorScreen *screen, Aabb area) {
    static const char *const SNAPS[] = {"1", "1/2", "1/4", "1/8"};
    Ui *ui = screen->app->ui;
    draw_panel_background(screen, area);
    area.max.x -= PANEL_PAD / 2;
    if (!screen->tip) {
        if (status_key(screen, &area, bar_key_at(SDL_SCANCODE_H).text,
                       editor_text(screen, "editor.keys")))
            editor_perform(screen, EDITOR_HELP);
        if (status_key(screen, &area, bar_key_at(SDL_SCANCODE_G).text,
                       TR_WITH(screen->app->language, "editor.snap", SNAPS[screen->snap]).text))
            editor_perform(screen, EDITOR_SNAP);
        if (status_key(screen, &area, key_for(screen, CONTROL_EDITOR).text,
                       editor_text(screen, "editor.key.play_here")))
            editor_perform(screen, EDITOR_PLAY_HERE);
        if (host_is_browser() &&
            status_key(screen, &area, "Ctrl+E", editor_text(screen, "files.download")))
            editor_perform(screen, EDITOR_DOWNLOAD);
    }
    const float y = ui_center(area).y, left = area.min.x + 84;
    const MapCell cell = pointer_cell(screen);
    char place[32];
    snprintf(place, sizeof place, "%d, %d", cell.x, cell.y);
    if (pointer_is_on_map(screen))
        ui_text(ui, place, vec2(area.min.x + PANEL_PAD, y),
                (TextStyle){.size = 15, .color = UI_ACCENT, .bold = true, .max_width = 70});
    const char *line =
        screen->tip ? screen->tip : editor_description(screen, "tool", TOOL_NAMES[screen->tool]);
    ui_text(ui, line ? line : "", vec2(left, y),
            (TextStyle){.size = 15,
                        .color = screen->tip ? UI_TEXT : UI_MUTED,
                        .max_width = area.max.x - left - PANEL_PAD});
}

void bar_help(EditorScreen *screen, Aabb area) {
    Ui *ui = screen->app->ui;
    char pan[4 * sizeof(Label)];
    snprintf(pan, sizeof pan, "%s%s%s%s", bar_key_at(SDL_SCANCODE_W).text,
             bar_key_at(SDL_SCANCODE_A).text, bar_key_at(SDL_SCANCODE_S).text,
             bar_key_at(SDL_SCANCODE_D).text);
    const Label here = key_for(screen, CONTROL_EDITOR),
                hitboxes = key_for(screen, CONTROL_HITBOXES);
    const Label pick = bar_key_at(SDL_SCANCODE_Q), snap = bar_key_at(SDL_SCANCODE_G),
                keep = bar_key_at(SDL_SCANCODE_K), symmetry = bar_key_at(SDL_SCANCODE_M),
                watch = bar_key_at(SDL_SCANCODE_P), labels = bar_key_at(SDL_SCANCODE_L),
                route = bar_key_at(SDL_SCANCODE_B);
    char turn[2 * sizeof(Label)], mirror[2 * sizeof(Label)];
    snprintf(turn, sizeof turn, "%s %s", bar_key_at(SDL_SCANCODE_E).text,
             bar_key_at(SDL_SCANCODE_R).text);
    snprintf(mirror, sizeof mirror, "%s %s", bar_key_at(SDL_SCANCODE_F).text,
             bar_key_at(SDL_SCANCODE_V).text);
    const char *const keys[][2] = {{"1 - 9", "tools"},
                                   {editor_text(screen, "editor.mouse.right"), "erase"},
                                   {pick.text, "pick"},
                                   {turn, "turn"},
                                   {mirror, "mirror"},
                                   {keep.text, "keep"},
                                   {symmetry.text, "symmetry"},
                                   {"Enter", "finish"},
                                   {snap.text, "snap"},
                                   {editor_text(screen, "editor.arrows"), "nudge"},
                                   {"Del", "delete"},
                                   {"Ctrl+C X V", "clipboard"},
                                   {"Ctrl+D", "duplicate"},
                                   {"Ctrl+A", "all"},
                                   {"Ctrl+Z Y", "undo"},
                                   {pan, "pan"},
                                   {editor_text(screen, "editor.mouse.middle"), "drag"},
                                   {editor_text(screen, "editor.mouse.wheel"), "zoom"},
                                   {"Home", "fit"},
                                   {"Tab", "panels"},
                                   {labels.text, "labels"},
                                   {watch.text, "watch"},
                                   {hitboxes.text, "hitboxes"},
                                   {here.text, "play_here"},
                                   {"F5", "play"},
                                   {"F3", "bot"},
                                   {route.text, "route"},
                                   {"F4", "range"},
                                   {"Ctrl+S", "save"},
                                   {"Ctrl+K", "copy_link"},
                                   {"Esc", "leave"}};
    const int rows = (COUNT_OF(keys) + 1) / 2;
    const Vec2 size = {720, 80 + 31 * (float)rows},
               corner = vec2_add_scaled(ui_center(area), size, -0.5f);
    draw_panel(screen->app->canvas, ui_box(corner.x, corner.y, size.x, size.y), 8, UI_PANEL,
               UI_EDGE);
    ui_slant(ui, ui_box(corner.x + 24, corner.y - 3, 120, 6), UI_ACCENT);
    ui_text(ui, editor_text(screen, "editor.keys"), vec2(corner.x + 24, corner.y + 36),
            (TextStyle){.size = 24, .color = UI_TEXT, .bold = true});
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const int column = i / rows;
        const Vec2 at = {corner.x + 24 + (float)column * (size.x / 2 - 8),
                         corner.y + 78 + 31 * (float)(i % rows)};
        const float cap = max_float(ui_keycap(ui, keys[i][0], at), 102) + 10;
        ui_text(ui, editor_label(screen, "key", keys[i][1]), vec2(at.x + cap, at.y),
                (TextStyle){.size = 16, .color = UI_MUTED, .max_width = size.x / 2 - 24 - cap});
    }
}
