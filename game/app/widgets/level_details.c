#include "app/widgets/level_details.h"

#include "app/chosen_ships.h"
#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"
#include "content/pack/campaign/ships.h"

#define STAT_ROW 30.0f
#define HEAD_HEIGHT 76.0f
#define SHIPS_HEIGHT 36.0f

enum { MOST_SHIPS = 4 }; // that fit in their row

static void draw_head(App *app, const Level *level, LevelBests bests, Aabb head) {
    const bool ranked = bests.current || bests.earlier;
    const float width = head.max.x - head.min.x - (ranked ? 76.0f : 0);
    ui_text(app->ui, label_level_title(app, level, app_text(app, "level.untitled")),
            vec2(head.min.x, head.min.y + 26),
            (TextStyle){.size = 28, .color = UI_TEXT, .bold = true, .max_width = width});
    ui_text(app->ui, label_goal(app, level), vec2(head.min.x, head.min.y + 57),
            (TextStyle){
                .size = 18, .color = widget_theme_color(level_theme(level)), .max_width = width});
    if (ranked)
        widget_rank(app, level_bests_rank(bests), vec2(head.max.x - 34, head.min.y + 40), 68, 1);
}

static void draw_bests(App *app, const Level *level, LevelBests bests, Aabb *area) {
    const LevelRecord *record = bests.current, *earlier = bests.earlier;
    widget_stat(app, ui_cut_top(area, STAT_ROW),
                app_text(app, record && record->assisted ? "level.best_assisted" : "level.best"),
                record ? phrase_number(record->score).text : "–");
    const Phrase time =
        TR_WITH(app->language, level->par > 0 ? "level.time_and_par" : "{1}",
                record ? phrase_time(record->ticks).text : "–", phrase_time(level->par).text);
    widget_stat(app, ui_cut_top(area, STAT_ROW),
                app_text(app, level->par > 0 ? "level.best_time_par" : "level.best_time"),
                time.text);
    widget_stat(app, ui_cut_top(area, STAT_ROW), app_text(app, "results.chain"),
                record && record->chain > 0 ? phrase_number(record->chain).text : "–");
    if (earlier)
        widget_stat(app, ui_cut_top(area, STAT_ROW),
                    app_text(app, earlier->assisted ? "level.earlier_assisted" : "level.earlier"),
                    TR_WITH(app->language, "level.score_and_time",
                            phrase_number(earlier->score).text, phrase_time(earlier->ticks).text)
                        .text);
}

// Each ship, with the rank that it has earned here.
static void draw_ships(App *app, const ShipChoice *choice, const Save *save, const char *key,
                       Aabb row) {
    const Defs *defs = app->data.defs;
    const float pitch = (row.max.x - row.min.x + UI_GAP) / (float)choice->count;
    for (int i = 0; i < choice->count; i++) {
        const ShipDef *ship = &defs->ships[choice->kinds[i]];
        Fleet fleet = fleet_of_kind(defs, choice->kinds[i]);
        fleet.coop = input_player_count(&app->input) > 1;
        const LevelBests bests =
            save_level_bests(save, key, app->profile->settings.difficulty, &fleet);
        const bool won = bests.current || bests.earlier, chosen = ship == chosen_ship(app, 0);
        const Aabb cell =
            ui_box(row.min.x + pitch * (float)i, row.min.y + 4, pitch - UI_GAP, SHIPS_HEIGHT);
        const Vec2 middle = ui_center(cell);
        draw_panel(app->canvas, cell, 4, ui_fade(app->ui, UI_RAISED),
                   ui_fade(app->ui, chosen ? UI_ACCENT : UI_RAISED));
        widget_ship(app, ship, 0, vec2(middle.x - (won ? 17.0f : 0), middle.y), 28,
                    won || chosen ? 1 : 0.35f);
        if (won)
            widget_rank(app, level_bests_rank(bests), vec2(middle.x + 19, middle.y), 30, 1);
    }
}

void level_details_draw(App *app, const Level *level, const Save *save, const char *key,
                        Aabb area) {
    ui_panel(app->ui, area);
    if (!level)
        return;
    const Fleet fleet = chosen_fleet(app);
    const LevelBests bests = save_level_bests(save, key, app->profile->settings.difficulty, &fleet);
    const ShipChoice choice = campaign_ships(&app->data.pack->campaign, app->data.defs);
    const bool lists_ships = choice.count > 1 && choice.count <= MOST_SHIPS;
    const float below = HEAD_HEIGHT + UI_GAP + (STAT_ROW + UI_GAP) * (bests.earlier ? 4.0f : 3.0f) +
                        (lists_ships ? SHIPS_HEIGHT + UI_GAP : 0);
    Aabb inside = aabb_grown(area, -22);
    map_preview_draw(app, level, NULL, ui_cut_top(&inside, inside.max.y - inside.min.y - below));
    draw_head(app, level, bests, ui_cut_top(&inside, HEAD_HEIGHT));
    draw_bests(app, level, bests, &inside);
    if (lists_ships)
        draw_ships(app, &choice, save, key, inside);
}
