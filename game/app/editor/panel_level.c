#include "app/editor/panel_level.h"

#include "app/editor/campaign/campaign_screen.h"
#include "app/editor/files.h"
#include "app/editor/labels.h"
#include "app/editor/level_upgrades.h"
#include "app/editor/map_camera.h"
#include "app/editor/rows.h"
#include "app/editor/writing/briefing_preview.h"
#include "base/os/file_name.h"

// The groups of the header's keys. A key that is not listed goes with the file's name.
typedef enum {
    SHELF_FILE,
    SHELF_STORY,
    SHELF_RULES,
    SHELF_SHIPS,
    SHELF_CHALLENGE,
    SHELF_LOOK,
    SHELF_ROOM,
    SHELF_COUNT
} Shelf;

static const char *const HEADINGS[SHELF_COUNT] = {
    [SHELF_STORY] = "writing.shelf.story", [SHELF_RULES] = "writing.shelf.rules",
    [SHELF_SHIPS] = "writing.shelf.ships", [SHELF_CHALLENGE] = "writing.shelf.challenge",
    [SHELF_LOOK] = "writing.shelf.look",   [SHELF_ROOM] = "writing.shelf.room"};

static const Shelf SHELVES[HEADER_KEY_COUNT] = {
    [HEADER_BRIEFING] = SHELF_STORY,    [HEADER_DEBRIEFING] = SHELF_STORY,
    [HEADER_GOAL] = SHELF_RULES,        [HEADER_TIME] = SHELF_RULES,
    [HEADER_PAR] = SHELF_RULES,         [HEADER_OBJECTIVE] = SHELF_RULES,
    [HEADER_WEAPONS] = SHELF_SHIPS,     [HEADER_HP] = SHELF_SHIPS,
    [HEADER_UPGRADES] = SHELF_SHIPS,    [HEADER_THEME] = SHELF_LOOK,
    [HEADER_MUSIC] = SHELF_LOOK,        [HEADER_DARK] = SHELF_LOOK,
    [HEADER_SHIP] = SHELF_SHIPS,        [HEADER_GUNS] = SHELF_CHALLENGE,
    [HEADER_PULSE] = SHELF_CHALLENGE,   [HEADER_NUDGING] = SHELF_CHALLENGE,
    [HEADER_STROKES] = SHELF_CHALLENGE, [HEADER_MEASURE] = SHELF_CHALLENGE,
    [HEADER_GOLD] = SHELF_CHALLENGE,    [HEADER_SILVER] = SHELF_CHALLENGE,
    [HEADER_BRONZE] = SHELF_CHALLENGE,  [HEADER_ROOM] = SHELF_ROOM,
    [HEADER_THEMES] = SHELF_ROOM,       [HEADER_DEPTH] = SHELF_ROOM,
    [HEADER_WEIGHT] = SHELF_ROOM};

static void set_header(EditorScreen *screen, HeaderKey key, const Setting *setting) {
    ParsedLevel *parsed = screen->editor->parsed;
    edit_header(&parsed->document, &parsed->blueprint, key, setting);
    editor_commit(screen->editor);
}

static void run_weapons(EditorScreen *screen, const Level *level) {
    const Schema *schema = screen->editor->schema;
    const int count = schema->defs->weapon_count;
    const char *names[MAX_KINDS + 1];
    for (int i = 0; i < count; i++)
        names[i] = tr_name(screen->app->language, "weapon", schema->weapon_names[i]);
    names[count] = "–";
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        int chosen[] = {level->weapons[0],
                        level->weapons[1] == NO_KIND ? count : level->weapons[1]};
        const int before = chosen[slot], choices = count + slot;
        Ui *ui = screen->app->ui;
        if (!ui_choice(ui, ui_list_row(ui, PANEL_ROW - 2),
                       editor_label(screen, "field", slot ? "spare" : "weapon"), names, choices,
                       &chosen[slot]))
            continue;
        if (slot == 1 && chosen[1] == chosen[0]) // skip the first slot's weapon
            chosen[1] = (2 * chosen[1] - before + choices) % choices;
        Text list = {0};
        text_add(&list, schema->weapon_names[chosen[0]]);
        if (chosen[1] != count && chosen[1] != chosen[0])
            text_format(&list, ", %s", schema->weapon_names[chosen[1]]);
        set_header(screen, HEADER_WEAPONS, &(Setting){.text = list.data});
        text_free(&list);
    }
}

static void run_text(EditorScreen *screen, HeaderKey key, Setting setting) {
    const LevelField *field = &screen->editor->schema->header[key];
    const char *label = editor_label(screen, "field", field->key);
    const TextPlace place = {TEXT_IN_HEADER, .key = key};
    if (key == HEADER_BRIEFING || key == HEADER_DEBRIEFING || !row_fits_field(setting.text)) {
        row_long_text(screen, label, setting.text, place);
    } else {
        const NameList names = key == HEADER_MUSIC ? row_music_names(screen) : (NameList){0};
        const RowResult result = row_field(screen, field, label, &setting, names);
        free((void *)names.items);
        if (result != ROW_SAME)
            editor_set_text(screen->editor, place, result == ROW_SET ? setting.text : "");
    }
    Ui *ui = screen->app->ui;
    if (key == HEADER_BRIEFING && ui_button(ui, ui_list_row(ui, PANEL_ROW - 2),
                                            editor_text(screen, "writing.preview_briefing")))
        briefing_preview_open(screen);
}

static void run_key(EditorScreen *screen, const ParsedLevel *parsed, HeaderKey key) {
    const Goal goal = parsed->level->goal;
    const LevelField *field = &screen->editor->schema->header[key];
    const HeaderValue *value = &parsed->blueprint.header[key];
    Setting setting = key == HEADER_GOAL ? (Setting){.number = (float)goal} : value->setting;
    if (key != HEADER_ROOM && SHELVES[key] == SHELF_ROOM && !value->given &&
        blueprint_room_role(&parsed->blueprint) == ROOM_NONE)
        return;
    if ((field->type == FIELD_SWITCH || key == HEADER_WEIGHT) && !value->given)
        setting.number = field->usual;
    if (key == HEADER_WEAPONS) {
        run_weapons(screen, parsed->level);
    } else if (key == HEADER_UPGRADES) {
        level_upgrades_run(screen, parsed->level);
    } else if (field->type == FIELD_TEXT) {
        run_text(screen, key, setting);
    } else if (key != HEADER_TIME || value->given || goal == GOAL_SURVIVE || goal == GOAL_DEFEND) {
        const RowResult result =
            row_field(screen, field,
                      key == HEADER_HP ? editor_text(screen, "writing.hull")
                                       : editor_label(screen, "field", field->key),
                      &setting, (NameList){0});
        if (result != ROW_SAME)
            set_header(screen, key, result == ROW_SET ? &setting : NULL);
    }
}

static void resize(EditorScreen *screen, Margins margins) {
    if (paint_resize_map(screen->editor, margins))
        screen->lens.scale = 0;
    else
        ui_toast(screen->app->ui, TOAST_PROBLEM, editor_text(screen, "editor.no_resize"));
    map_camera_update(screen, 0);
}

static void run_size(EditorScreen *screen, const Level *level) {
    static const LevelField SIDE = {
        .key = "the size", .type = FIELD_INTEGER, .min = 1, .max = LEVEL_MAX_SIDE, .step = 1};
    const char *const ends[] = {editor_text(screen, "editor.side.far"),
                                editor_text(screen, "editor.side.near")};
    Ui *ui = screen->app->ui;
    Setting width = {.number = (float)level->width}, height = {.number = (float)level->height};
    row_field(screen, &SIDE, editor_label(screen, "field", "w"), &width, (NameList){0});
    row_field(screen, &SIDE, editor_label(screen, "field", "h"), &height, (NameList){0});
    ui_choice(ui, ui_list_row(ui, PANEL_ROW - 2), editor_text(screen, "editor.side"), ends,
              COUNT_OF(ends), &screen->resize_near);
    const int across = round_int(width.number) - level->width,
              down = round_int(height.number) - level->height;
    if (across != 0 || down != 0)
        resize(screen, screen->resize_near ? (Margins){.left = across, .top = down}
                                           : (Margins){.right = across, .bottom = down});
}

static void run_file(EditorScreen *screen) {
    Ui *ui = screen->app->ui;
    char name[UI_TEXT_SIZE / 2];
    string_set(name, sizeof name, path_name(screen->editor->path));
    if (!ui_text_field(ui, ui_list_row(ui, PANEL_ROW - 2), editor_label(screen, "field", "file"),
                       name, sizeof name))
        return;
    if (*name != '.' && file_name_is_legal(name))
        files_rename(screen, NULL, name);
    else
        ui_toast(ui, TOAST_PROBLEM, editor_text(screen, "editor.bad_name"));
}

void panel_level(EditorScreen *screen) {
    const ParsedLevel *parsed = screen->editor->parsed;
    Ui *ui = screen->app->ui;
    if (campaign_screen_can_open(screen) &&
        ui_button(ui, ui_list_row(ui, PANEL_ROW - 2), editor_text(screen, "arrange.button")))
        campaign_screen_open(screen);
    run_file(screen);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        if (HEADINGS[shelf])
            row_heading(screen, editor_text(screen, HEADINGS[shelf]));
        for (HeaderKey key = HEADER_TITLE; key < HEADER_KEY_COUNT; key++)
            if (SHELVES[key] == shelf)
                run_key(screen, parsed, key);
    }
    row_heading(screen, editor_text(screen, "editor.shelf.map"));
    run_size(screen, parsed->level);
}
