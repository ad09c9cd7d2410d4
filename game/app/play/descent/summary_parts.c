#include "app/play/descent/summary_parts.h"

#include "app/play/defeat_card.h"
#include "app/play/descent/shaft.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/roster.h"
#include "app/widgets/widgets.h"
#include "modes/descent/terms.h"

enum { ZONES = DESCENT_LENGTH / LEVELS_PER_ZONE };

static Vec2 leg_place(const Run *run, int stage, Aabb area) {
    const Leg *leg = &run->state.descent.path[stage];
    const int lanes = route_column(run->state.seed, stage).lanes;
    const float aside =
        leg->ticks > 0 ? (float)min_int(leg->lane, lanes - 1) - (float)(lanes - 1) / 2 : 0;
    return vec2(lerp_float(area.min.x, area.max.x, ((float)stage + 0.5f) / DESCENT_LENGTH),
                area.max.y - 42 + 13 * aside);
}

static void draw_zones(App *app, const Run *run, int depth, Aabb area) {
    const float width = (area.max.x - area.min.x) / ZONES;
    for (int zone = 0; zone < ZONES; zone++) {
        const int first = zone * LEVELS_PER_ZONE;
        const ThemeDef *theme = shaft_theme(run, first);
        const bool reached = depth > first;
        const Color color = reached ? widget_theme_color(theme) : UI_FAINT;
        const Aabb box = ui_box(area.min.x + width * (float)zone + 2, area.min.y, width - 4,
                                area.max.y - area.min.y);
        draw_rect(app->canvas, box,
                  ui_fade(app->ui, color_alpha(color_mix(UI_INK, color, 0.13f), 0.92f)));
        draw_rect(app->canvas, ui_box(box.min.x, box.min.y, width - 4, 2), ui_fade(app->ui, color));
        ui_text(app->ui, reached ? tr_name(app->language, "theme", theme->name) : "?",
                vec2(box.min.x + 10, box.min.y + 15),
                (TextStyle){.size = 15, .color = color, .bold = true, .max_width = width - 24});
    }
}

// A run keeps no path past the ending, so those depths are only counted.
static void draw_beyond(App *app, int depths, Aabb area) {
    const Vec2 center = {area.max.x + 38, area.max.y - 42};
    draw_line(app->canvas, vec2(area.max.x - 20, center.y), center, 3, ui_fade(app->ui, UI_GOLD));
    draw_disc(app->canvas, center, 25, ui_fade(app->ui, UI_INK));
    draw_arc(app->canvas, center, 25, 3, 0, 360, ui_fade(app->ui, UI_GOLD));
    ui_text(
        app->ui, TR_WITH(app->language, "results.plus", phrase_number(depths).text).text, center,
        (TextStyle){
            .size = 22, .color = UI_GOLD, .align = ALIGN_CENTER, .bold = true, .max_width = 42});
}

void summary_draw_path(App *app, const Run *run, const RunSummary *summary, float shown,
                       Aabb area) {
    const int traced = round_int((float)min_int(summary->depth, DESCENT_LENGTH) * shown);
    draw_zones(app, run, summary->depth, area);
    if (summary->depth > DESCENT_LENGTH && traced == DESCENT_LENGTH)
        draw_beyond(app, summary->depth - DESCENT_LENGTH, area);
    Vec2 places[DESCENT_LENGTH];
    for (int stage = 0; stage < DESCENT_LENGTH; stage++) {
        places[stage] = leg_place(run, stage, area);
        if (stage > 0)
            draw_line(app->canvas, places[stage - 1], places[stage], stage < traced ? 3 : 1,
                      ui_fade(app->ui, stage < traced ? UI_GOLD : UI_EDGE));
    }
    for (int stage = 0; stage < DESCENT_LENGTH; stage++) {
        const bool boss = stage % LEVELS_PER_ZONE == LEVELS_PER_ZONE - 1;
        const bool fell = !summary->won && stage == summary->depth - 1 && stage < traced;
        if (fell) {
            draw_glow(app->canvas, places[stage], 56, ui_fade(app->ui, color_alpha(UI_BAD, 0.6f)));
            draw_arc(app->canvas, places[stage], 25, 3, 0, 360, ui_fade(app->ui, UI_BAD));
        }
        if (stage < traced && run->state.descent.path[stage].ticks > 0)
            stop_draw(app, summary->stops[stage], places[stage], boss ? 46 : 38, WHITE);
        else if (boss)
            stop_draw(app, STOP_BOSS, places[stage], 34, UI_EDGE);
        else
            draw_disc(app->canvas, places[stage], 5,
                      ui_fade(app->ui, stage < traced ? UI_GOLD : UI_EDGE));
    }
}

static Phrase standing(const App *app, const Play *play) {
    const RunState *state = &play->run->state;
    const int place = play->result.records.place;
    const char *key = state->unranked       ? "results.unranked"
                      : state->changed_defs ? "results.changed_defs"
                      : place > 0           ? "results.place"
                                            : "ui.score";
    return TR_WITH(app->language, key, phrase_number(place).text);
}

void summary_draw_totals(App *app, const Play *play, const RunSummary *summary, float shown,
                         Aabb area) {
    const RunState *state = &play->run->state;
    const int64_t slam_share =
        min_int((int)(100 * (int64_t)state->slam_kills / max_int(state->kills, 1)), 100);
    const struct {
        const char *label;
        Phrase value;
    } rows[] = {{"modes.reached.descent", phrase_number(summary->depth)},
                {"ui.time", phrase_time(state->ticks)},
                {"results.chain", phrase_number(state->best_chain)},
                {"results.kills", phrase_number(state->kills)},
                {"summary.slams",
                 TR_WITH(app->language, "summary.percent", phrase_number(slam_share).text)},
                {"results.damage", phrase_number(state->damage_taken)},
                {"summary.scrap",
                 TR_WITH(app->language, "results.out_of", phrase_number(state->descent.spent).text,
                         phrase_number(state->descent.earned).text)}};
    ui_panel(app->ui, area);
    area = aabb_grown(area, -18);
    const float width = area.max.x - area.min.x;
    const int64_t score =
        shown < 1 ? (int64_t)((double)state->score * (double)shown) : state->score;
    ui_text(
        app->ui, phrase_number(score).text, vec2(ui_center(area).x, area.min.y + 22),
        (TextStyle){
            .size = 50, .color = UI_GOLD, .align = ALIGN_CENTER, .bold = true, .max_width = width});
    area.min.y += 50;
    widget_fitted_text(app, standing(app, play).text, ui_cut_top(&area, 34), 19,
                       play->result.records.place == 1 ? UI_GOLD : UI_MUTED);
    const float pitch = (area.max.y - area.min.y + UI_GAP) / (float)COUNT_OF(rows);
    for (int i = 0; i < COUNT_OF(rows); i++)
        widget_stat(app, ui_cut_top(&area, pitch - UI_GAP), app_text(app, rows[i].label),
                    rows[i].value.text);
}

static void draw_news(App *app, const char *icon, const char *title, const char *text, Aabb area) {
    const Vec2 center = {area.min.x + 52, ui_center(area).y};
    const float left = area.min.x + 102;
    ui_panel(app->ui, area);
    draw_glow(app->canvas, center, 70, ui_fade(app->ui, color_alpha(UI_GOLD, 0.3f)));
    ui_sprite(app->ui, icon, center, 68, WHITE);
    ui_text(app->ui, title, vec2(left, area.min.y + 27),
            (TextStyle){
                .size = 27, .color = UI_GOLD, .bold = true, .max_width = area.max.x - left - 16});
    fitted_paragraph_draw(app, text,
                          (Aabb){{left, area.min.y + 46}, {area.max.x - 16, area.max.y - 4}},
                          (TextStyle){.size = 18, .color = UI_TEXT});
}

void summary_draw_outcome(App *app, const Play *play, Aabb area) {
    const int step = play->run->state.descent.terms;
    if (play->result.progress.outcome == OUTCOME_LOST) {
        defeat_card_draw(app, &play->result.defeat, area);
    } else if (play->result.progress.outcome == OUTCOME_UNFINISHED) {
        draw_news(app, "ui/mode_descent", app_text(app, "summary.left"),
                  app_text(app, "summary.left.about"), area);
    } else if (play->result.records.opened_terms && step < HARDEST_TERMS) {
        const Phrase title = TR_WITH(app->language, "summary.opened", phrase_number(step + 1).text,
                                     rule_name(app, TERMS[step]).text);
        draw_news(app, "ui/terms", title.text, about_text(app, "upgrade", TERMS[step]), area);
    } else {
        draw_news(app, "ui/stop_boss", app_text(app, "summary.sunk"),
                  app_text(app, "summary.sunk.about"), area);
    }
}

void summary_draw_builds(App *app, const Run *run, Aabb area) {
    const RunState *state = &run->state;
    ui_panel(app->ui, area);
    area = aabb_grown(area, -14);
    const float height = (area.max.y - area.min.y) / (float)state->player_count;
    for (int player = 0; player < state->player_count; player++) {
        const Loadout *loadout = &state->loadouts[player];
        Aabb row = ui_box(area.min.x, area.min.y + height * (float)player, area.max.x - area.min.x,
                          height);
        widget_ship(app, &run->defs->ships[defs_ship_or_default(run->defs, loadout->ship)], player,
                    ui_center(ui_cut_left(&row, 80)), min_float(height - 8, 64), 1);
        Roster roster = {.defs = run->defs};
        roster_gather_build(&roster, loadout);
        const bool one_line =
            height < 2 * UI_ROW ||
            (float)roster.upgrades.upgrade_count * UI_ROW <= row.max.x - row.min.x;
        if (roster.upgrades.upgrade_count == 0)
            ui_text(app->ui, app_text(app, "upgrades.none"), vec2(row.min.x + 8, ui_center(row).y),
                    (TextStyle){.size = 19, .color = UI_MUTED});
        else if (state->player_count == 1)
            roster_draw(app, &roster, row);
        else
            widget_loadout(
                app, run->defs, &roster.upgrades,
                (Aabb){{row.min.x, row.min.y + (one_line ? max_float(height - UI_ROW, 0) / 2 : 0)},
                       row.max});
    }
}
