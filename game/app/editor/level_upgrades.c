#include "app/editor/level_upgrades.h"

#include "app/editor/labels.h"
#include "app/editor/picker.h"
#include "app/widgets/widgets.h"
#include "profile/ship_text.h"

enum { NO_UPGRADE = -1 };

static int stacks_of(const Level *level, int kind) {
    int stacks = 0;
    for (int i = 0; i < level->upgrade_count; i++)
        stacks += level->upgrades[i] == kind;
    return stacks;
}

// Either may be NO_UPGRADE. `removed` is an index into the level's list, and `added` a kind.
static void change(EditorScreen *screen, const Level *level, int removed, int added) {
    ParsedLevel *parsed = screen->editor->parsed;
    Text list = {0};
    for (int i = 0; i <= level->upgrade_count; i++) {
        const int kind = i < level->upgrade_count ? level->upgrades[i] : added;
        if (i != removed && kind != NO_UPGRADE)
            text_format(&list, "%s%s", list.length > 0 ? ", " : "",
                        level->defs->upgrades[kind].name);
    }
    edit_header(&parsed->document, &parsed->blueprint, HEADER_UPGRADES,
                list.length > 0 ? &(Setting){.text = list.data} : NULL);
    editor_commit(screen->editor);
    text_free(&list);
}

static Phrase name_of(const EditorScreen *screen, const UpgradeDef *upgrade) {
    return ship_text_name(screen->app->language, "upgrade", upgrade->name);
}

static void run_lent(EditorScreen *screen, const Level *level, int index) {
    Ui *ui = screen->app->ui;
    const UpgradeDef *upgrade = &level->defs->upgrades[level->upgrades[index]];
    const Aabb row = ui_list_row(ui, PANEL_ROW - 2);
    const float y = ui_center(row).y;
    widget_upgrade(screen->app, upgrade, vec2(row.min.x + 22, y), 26);
    ui_text(ui, name_of(screen, upgrade).text, vec2(row.min.x + 44, y),
            (TextStyle){.size = 15, .color = UI_TEXT, .max_width = row.max.x - row.min.x - 76});
    if (ui_button(ui, (Aabb){{row.max.x - 24, row.min.y}, row.max}, "×"))
        change(screen, level, index, NO_UPGRADE);
}

static void run_picker(EditorScreen *screen, const Level *level) {
    const Defs *defs = level->defs;
    Phrase *names = NEW_ARRAY(Phrase, defs->upgrade_count);
    PickerChoice *choices = NEW_ARRAY(PickerChoice, defs->upgrade_count);
    for (int i = 0; i < defs->upgrade_count; i++) {
        names[i] = name_of(screen, &defs->upgrades[i]);
        choices[i] =
            (PickerChoice){names[i].text, NULL, stacks_of(level, i) >= defs->upgrades[i].stacks};
    }
    const int picked = picker_grid(screen, choices, defs->upgrade_count, 2, NOTHING_PICKED);
    if (picked != NOTHING_PICKED)
        change(screen, level, NO_UPGRADE, picked);
    free(names);
    free(choices);
}

// A list with a mistake was not read, and writing another would lose it. The Check tab mends it.
void level_upgrades_run(EditorScreen *screen, const Level *level) {
    const HeaderValue *value = &screen->editor->parsed->blueprint.header[HEADER_UPGRADES];
    const bool unread = value->line > 0 && !value->given;
    const PickerId id = {PICKER_UPGRADE, 0};
    for (int i = 0; i < level->upgrade_count; i++)
        run_lent(screen, level, i);
    if (unread || level->upgrade_count == LEVEL_MAX_UPGRADES)
        return;
    picker_button(screen, ui_list_row(screen->app->ui, PANEL_ROW - 2), id,
                  editor_text(screen, "writing.lend_upgrade"));
    if (picker_is_open(screen, id))
        run_picker(screen, level);
}
