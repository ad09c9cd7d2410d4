#include "app/screens/custom_levels.h"

#include "app/editor/editor_screen.h"
#include "app/error_summary.h"
#include "app/level_file.h"
#include "app/level_pack.h"
#include "app/play/hangar.h"
#include "app/play/play_screen.h"
#include "app/screen_pack.h"
#include "app/screen_stack.h"
#include "app/share/copy_link.h"
#include "app/transfer/downloads.h"
#include "app/transfer/file_buttons.h"
#include "app/widgets/level_details.h"
#include "base/os/path_syntax.h"
#include "content/pack/level_files.h"
#include "platform/host.h"
#include "platform/transfer.h"

enum { TAB_YOURS, TAB_EXAMPLES, TAB_COUNT, NOTHING = -1 };

typedef struct {
    Screen screen;
    int tab;
    PathList paths;
    FileWatch watch;
    UiScroll scroll;
    int shown; // the level in the details panel, which is the only one loaded
    LevelFile file;
    GameData own_data; // of the pack that this level needs, or zero
    Text problem;
    const char *accept; // the text key of what the focused button does
} CustomLevels;

static void add_levels(PathList *paths, const char *folder) {
    PathList found = folder_list(folder, "");
    for (int i = 0; i < found.count; i++)
        if (file_is_level(found.items[i]))
            LIST_PUSH(paths, string_copy(found.items[i]));
    path_list_free(&found);
}

static void list_levels(App *app, CustomLevels *custom) {
    path_list_free(&custom->paths);
    custom->paths = (PathList){0};
    custom->shown = NOTHING;
    if (custom->tab == TAB_EXAMPLES) {
        char *examples = path_join(app->data.levels, "examples");
        add_levels(&custom->paths, examples);
        add_levels(&custom->paths, app->data.levels);
        free(examples);
    } else if (app->user_levels) {
        add_levels(&custom->paths, app->user_levels);
    }
}

static const GameData *shown_data(const App *app, const CustomLevels *custom) {
    return custom->own_data.pack ? &custom->own_data : &app->data;
}

static void show_level(App *app, CustomLevels *custom, int index) {
    if (custom->shown == index)
        return;
    custom->shown = index;
    Diagnostics diagnostics = {0};
    level_file_free(&custom->file);
    data_free(&custom->own_data);
    text_clear(&custom->problem);
    const char *path = custom->paths.items[index];
    char *pack = NULL;
    if (level_pack_find(path, &pack, &diagnostics) &&
        (!pack || data_with_pack(&custom->own_data, &app->data, pack, &diagnostics)) &&
        !level_file_open(&custom->file, path, shown_data(app, custom)->defs, &diagnostics))
        level_pack_suggest(path, shown_data(app, custom), &diagnostics);
    free(pack);
    errors_summarise(&diagnostics, &custom->problem);
    diagnostics_free(&diagnostics);
}

static void draw_details(App *app, const CustomLevels *custom, Aabb area) {
    const Level *level = custom->shown != NOTHING ? custom->file.level : NULL;
    char key[LEVEL_KEY_SIZE] = "";
    if (level)
        stage_key(custom->paths.items[custom->shown], level, key, sizeof key);
    const Save *save = profile_save(app->profile, shown_data(app, custom)->pack->id);
    level_details_draw(app, level, save, key, area);
    if (level)
        return;
    const Aabb inside = aabb_grown(area, -24);
    const bool broken = custom->shown != NOTHING;
    char *folder = path_as_shown(app->user_levels ? app->user_levels : "–");
    const Phrase help =
        TR_WITH(app->language, host_is_browser() ? "browser.levels" : "custom.help", folder);
    free(folder);
    canvas_clip(app->canvas, &inside);
    ui_paragraph(app->ui, broken ? text_string(&custom->problem) : help.text, inside.min,
                 (TextStyle){.size = 19,
                             .color = broken ? UI_BAD : UI_MUTED,
                             .max_width = inside.max.x - inside.min.x});
    canvas_clip(app->canvas, NULL);
}

// A level whose pack is missing can still be opened, to mend its header.
static void edit_level(App *app, const char *path) {
    app_use_level_pack(app, path);
    if (!editor_open(app, path))
        app_undo_pack(app);
}

// Takes their room from the right of the row.
static Aabb cut_file_buttons(const CustomLevels *custom, Aabb *row) {
    const int count = !host_is_browser() ? 0 : custom->tab == TAB_YOURS ? 3 : 2;
    const float right = row->max.x;
    row->max.x -= (float)count * (UI_ROW + UI_GAP);
    return (Aabb){{row->max.x + UI_GAP, row->min.y}, {right, row->max.y}};
}

static void run_link_button(App *app, CustomLevels *custom, int index, Aabb area) {
    const UiItem item = file_button(app, area, "link");
    if (item.focused || item.activated) {
        show_level(app, custom, index);
        custom->accept = "share.copy";
    }
    if (item.activated && custom->file.level)
        copy_link(app, custom->paths.items[index], &custom->file.source, shown_data(app, custom));
    else if (item.activated) // the details say what is wrong with it
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
}

static void run_file_buttons(App *app, CustomLevels *custom, int index, Aabb area) {
    const char *path = custom->paths.items[index];
    run_link_button(app, custom, index, ui_cut_left(&area, UI_ROW));
    const UiItem download = file_button(app, ui_cut_left(&area, UI_ROW), "download");
    const UiItem remove = custom->tab == TAB_YOURS ? file_button(app, area, "remove") : (UiItem){0};
    if (download.focused || remove.focused) {
        show_level(app, custom, index);
        custom->accept = download.focused ? "files.download" : "files.remove";
    }
    if (download.activated)
        download_file(app, path);
    if (remove.activated)
        removal_ask(app, path, path_name(path));
}

static void run_level_row(App *app, CustomLevels *custom, int index) {
    const char *path = custom->paths.items[index];
    Aabb row = ui_list_row(app->ui, UI_ROW);
    const Aabb file_buttons = cut_file_buttons(custom, &row);
    const UiItem name = ui_button_with(app->ui, ui_cut_left(&row, row.max.x - row.min.x - 116),
                                       (UiButton){.label = path_name(path)});
    const UiItem edit = ui_button_with(app->ui, row,
                                       (UiButton){.label = app_text(app, "custom.edit"),
                                                  .centered = true,
                                                  .disabled = !path_has_suffix(path, ".lvl")});
    if (name.focused || edit.focused)
        show_level(app, custom, index);
    if (name.activated)
        play_open_level(app, path);
    if (edit.activated)
        edit_level(app, path);
    if (host_is_browser())
        run_file_buttons(app, custom, index, file_buttons);
}

static bool run_last_row(App *app, CustomLevels *custom, const char *key) {
    const UiItem item = ui_button_with(app->ui, ui_list_row(app->ui, UI_ROW),
                                       (UiButton){.label = app_text(app, key), .centered = true});
    if (item.focused)
        custom->shown = NOTHING;
    return item.activated;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    CustomLevels *custom = (CustomLevels *)screen;
    Ui *ui = app->ui;
    const char *const tabs[TAB_COUNT] = {app_text(app, "custom.yours"),
                                         app_text(app, "custom.examples")};
    ui_heading(ui, app_text(app, "title.custom"),
               app_text(app, host_is_browser() ? "browser.drop_level" : "custom.drop"));
    if (ui_tabs(ui, ui_box(UI_MARGIN, 150, 700, 38), tabs, TAB_COUNT, &custom->tab)) {
        screen->page.focus = 0;
        custom->scroll = (UiScroll){0};
        list_levels(app, custom);
    }
    if (watch_changed(&custom->watch, seconds))
        list_levels(app, custom);
    custom->accept = "ui.select";
    ui_list_begin(ui, &custom->scroll, ui_box(UI_MARGIN, 206, 700, 426));
    for (int i = 0; i < custom->paths.count; i++)
        run_level_row(app, custom, i);
    if (custom->tab == TAB_YOURS && run_last_row(app, custom, "custom.new"))
        editor_open(app, NULL);
    if (custom->tab == TAB_YOURS && host_is_browser() && run_last_row(app, custom, "files.open"))
        transfer_choose_files();
    ui_list_end(ui);
    draw_details(app, custom, ui_box(808, 150, 392, 482));
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, custom->accept), NULL},
                                {UI_BACK, app_text(app, "ui.back"), NULL}};
    hangar_prompts(app, prompts, COUNT_OF(prompts), UI_ERASE, (HangarRequest){0});
    if (ui_back(ui))
        app_pop(app);
}

static void resume(App *app, Screen *screen) {
    list_levels(app, (CustomLevels *)screen);
}

static void close_custom(App *app, Screen *screen) {
    (void)app;
    CustomLevels *custom = (CustomLevels *)screen;
    path_list_free(&custom->paths);
    watch_free(&custom->watch);
    level_file_free(&custom->file);
    data_free(&custom->own_data);
    text_free(&custom->problem);
}

static const ScreenType CUSTOM = {
    .name = "custom", .frame = run_frame, .resume = resume, .close = close_custom};

void custom_levels_open(App *app) {
    Diagnostics ignored = {0}; // if the folder cannot be made, the list is just empty
    if (app->user_levels)
        folder_make(app->user_levels, &ignored);
    diagnostics_free(&ignored);
    CustomLevels *custom = NEW(CustomLevels);
    custom->watch = watch_start(app->user_levels);
    list_levels(app, custom);
    app_push(app, &custom->screen, &CUSTOM);
}
