#include "app/screens/codex/past_run_list.h"

#include "app/screens/codex/past_run_facts.h"
#include "app/screens/codex/past_run_screen.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"

#define ROW_HEIGHT 60.0f
#define ICON 28.0f

enum { SHOWN_UPGRADES = 8 };

typedef struct {
    float x, width; // from the left of the row
    Align align;
} Column;

static void draw_cell(App *app, Aabb row, Column column, const char *upper, const char *lower,
                      Color color) {
    const Vec2 at = {row.min.x + column.x, ui_center(row).y};
    ui_text(app->ui, upper, vec2(at.x, at.y - 10),
            (TextStyle){20, color, column.align, .bold = true, .max_width = column.width});
    ui_text(app->ui, lower, vec2(at.x, at.y + 14),
            (TextStyle){15, UI_MUTED, column.align, .max_width = column.width});
}

static void draw_ships(App *app, const PastRun *past, Vec2 middle) {
    const Defs *defs = app->data.defs;
    const bool crew = past->player_count > 1;
    for (int i = 0; i < past->player_count; i++) {
        const Vec2 aside = {i % 2 ? 13.0f : -13.0f,
                            past->player_count <= 2 ? 0 : (i < 2 ? -13.0f : 13.0f)};
        widget_ship(app, &defs->ships[defs_ship_or_default(defs, past->loadouts[i].ship)], i,
                    crew ? vec2_add(middle, aside) : middle, crew ? 24 : 42, 1);
    }
}

static void draw_build(App *app, const Loadout *loadout, Vec2 at) {
    const Defs *defs = app->data.defs;
    int count = 0;
    for (int i = 0; i < loadout->upgrade_count; i++) {
        const int kind = defs_find_upgrade(defs, loadout->upgrades[i].name);
        if (kind == NO_KIND || defs->upgrades[kind].rule || count++ >= SHOWN_UPGRADES)
            continue;
        widget_upgrade(app, &defs->upgrades[kind], vec2(at.x + ICON / 2, at.y), ICON);
        at.x += ICON + 2;
    }
    if (count > SHOWN_UPGRADES)
        ui_text(
            app->ui,
            TR_WITH(app->language, "results.plus", phrase_number(count - SHOWN_UPGRADES).text).text,
            vec2(at.x + 2, at.y), (TextStyle){.size = 16, .color = UI_MUTED});
}

static void draw_row(App *app, const PastRun *past, Aabb row) {
    const Language *language = app->language;
    const float y = ui_center(row).y;
    draw_ships(app, past, vec2(row.min.x + 44, y));
    draw_cell(app, row, (Column){88, 200, ALIGN_LEFT}, tr_name(language, "mode", past->mode),
              past_run_setting(language, past).text, UI_TEXT);
    draw_cell(app, row, (Column){300, 290, ALIGN_LEFT}, past_run_result(language, past).text,
              past_run_end(language, past).text, past->won ? UI_GOLD : UI_TEXT);
    draw_build(app, &past->loadouts[0], vec2(row.min.x + 604, y));
    const Phrase when =
        TR_WITH(language, "{1} · {2}", phrase_time(past->ticks).text, label_date(past->date).text);
    draw_cell(app, row, (Column){row.max.x - row.min.x - 20, 190, ALIGN_RIGHT},
              phrase_number(past->score).text, when.text, UI_GOLD);
}

void past_run_list_run(App *app, UiScroll *scroll, Aabb area) {
    const Career *career = &app->profile->save.career;
    if (career->runs.count == 0) {
        const Vec2 middle = ui_center(area);
        ui_panel(app->ui, area);
        ui_sprite(app->ui, "ui/flag", vec2(middle.x, middle.y - 60), 72, UI_FAINT);
        widget_fitted_text(app, app_text(app, "codex.no_runs"),
                           ui_box(middle.x - 320, middle.y, 640, 120), 21, UI_MUTED);
        return;
    }
    ui_list_begin(app->ui, scroll, area);
    for (int i = career->runs.count - 1; i >= 0; i--) {
        const PastRun *past = &career->runs.items[i];
        const Aabb row = ui_list_row(app->ui, ROW_HEIGHT);
        const UiItem item = ui_card(app->ui, row, past->won ? UI_GOLD : UI_ACCENT, true);
        if (item.visible)
            draw_row(app, past, row);
        if (item.activated)
            past_run_open(app, past);
    }
    ui_list_end(app->ui);
}
