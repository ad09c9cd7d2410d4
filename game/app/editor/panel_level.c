// The tab for the level as a whole: its header, its file and the size of its map.
#include "app/editor/bench.h"

static void set_header(Bench *bench, HeaderKey key, const Setting *setting) {
    Reading *now = bench->editor->now;
    edit_header(&now->document, &now->blueprint, key, setting);
    editor_commit(bench->editor);
}

static void run_weapons(Bench *bench, const Level *level) {
    const Schema *schema = bench->editor->schema;
    const int count = schema->defs->weapon_count;
    const char *names[MAX_KINDS + 1];
    for (int i = 0; i < count; i++)
        names[i] = tr_name(bench->app->language, "weapon", schema->weapon_names[i]);
    names[count] = "–";
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        int chosen[] = {level->weapons[0],
                        level->weapons[1] == NO_KIND ? count : level->weapons[1]};
        const int before = chosen[slot], choices = count + slot;
        Ui *ui = bench->app->ui;
        if (!ui_choice(ui, ui_list_row(ui, BENCH_ROW - 2),
                       bench_name(bench, "field", slot ? "spare" : "weapon"), names, choices,
                       &chosen[slot]))
            continue;
        if (slot == 1 && chosen[1] == chosen[0]) // step over the one in hand
            chosen[1] = (2 * chosen[1] - before + choices) % choices;
        Text list = {0};
        text_add(&list, schema->weapon_names[chosen[0]]);
        if (chosen[1] != count && chosen[1] != chosen[0])
            text_format(&list, ", %s", schema->weapon_names[chosen[1]]);
        set_header(bench, HEADER_WEAPONS, &(Setting){.text = list.data});
        text_free(&list);
    }
}

static void run_header(Bench *bench, const Reading *now) {
    const Goal goal = now->level->goal;
    for (HeaderKey key = HEADER_TITLE; key < HEADER_KEY_COUNT; key++) {
        const LevelField *field = &bench->editor->schema->header[key];
        const HeaderValue *value = &now->blueprint.header[key];
        Setting setting = key == HEADER_GOAL ? (Setting){.number = (float)goal} : value->setting;
        if (key == HEADER_WEAPONS)
            run_weapons(bench, now->level);
        if (key == HEADER_WEAPONS ||
            (key == HEADER_TIME && !value->given && goal != GOAL_SURVIVE && goal != GOAL_DEFEND))
            continue;
        const RowResult result = row_field(bench, field, bench_name(bench, "field", field->key),
                                           &setting, (NameList){0});
        if (result != ROW_SAME)
            set_header(bench, key, result == ROW_SET ? &setting : NULL);
    }
}

static void resize(Bench *bench, Margins margins) {
    if (paint_resize_map(bench->editor, margins))
        bench->lens.scale = 0;
    else
        ui_toast(bench->app->ui, TOAST_PROBLEM, bench_text(bench, "editor.no_resize"));
    lens_update(bench, 0);
}

static void run_size(Bench *bench, const Level *level) {
    static const LevelField SIDE = {
        .key = "the size", .type = FIELD_INTEGER, .min = 1, .max = LEVEL_MAX_SIDE, .step = 1};
    const char *const ends[] = {bench_text(bench, "editor.side.far"),
                                bench_text(bench, "editor.side.near")};
    Ui *ui = bench->app->ui;
    Setting width = {.number = (float)level->width}, height = {.number = (float)level->height};
    row_field(bench, &SIDE, bench_name(bench, "field", "w"), &width, (NameList){0});
    row_field(bench, &SIDE, bench_name(bench, "field", "h"), &height, (NameList){0});
    ui_choice(ui, ui_list_row(ui, BENCH_ROW - 2), bench_text(bench, "editor.side"), ends,
              COUNT_OF(ends), &bench->resize_near);
    const int across = round_int(width.number) - level->width,
              down = round_int(height.number) - level->height;
    if (across != 0 || down != 0)
        resize(bench, bench->resize_near ? (Margins){.left = across, .top = down}
                                         : (Margins){.right = across, .bottom = down});
}

static void run_file(Bench *bench) {
    Ui *ui = bench->app->ui;
    char name[UI_TEXT_SIZE / 2];
    string_set(name, sizeof name, path_name(bench->editor->path));
    if (!ui_text_field(ui, ui_list_row(ui, BENCH_ROW - 2), bench_name(bench, "field", "file"), name,
                       sizeof name))
        return;
    if (*name && *name != '.' && !strchr(name, '/'))
        files_rename(bench, NULL, name);
    else
        ui_toast(ui, TOAST_PROBLEM, bench_text(bench, "editor.bad_name"));
}

void panel_level(Bench *bench) {
    const Reading *now = bench->editor->now;
    run_file(bench);
    run_header(bench, now);
    row_heading(bench, bench_text(bench, "editor.shelf.map"));
    run_size(bench, now->level);
}
