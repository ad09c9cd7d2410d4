#include "app/play/hangar_cards.h"

#include "app/chosen_ships.h"
#include "app/widgets/feat_badge.h"
#include "app/widgets/widgets.h"
#include "content/ship/build.h"
#include "profile/career/locks.h"
#include "profile/ship_text.h"
#include "view/panels.h"

#define TOP 146.0f
#define BOTTOM 640.0f
#define PAGE_WIDTH (UI_WIDTH - 2 * UI_MARGIN)
#define CARD_GAP 16.0f
#define WIDEST_CARD 400.0f
#define TAB_HEIGHT 76.0f

enum { SHOWROOM_SHIPS = 6, MOST_BESTS = 4 + MODE_COUNT };

char *hangar_lesson_path(const App *app, const char *ship) {
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "lessons/%s.lvl", ship);
    return path_join(app->data.levels, name);
}

static void rate_ship(const Defs *defs, int kind, Difficulty difficulty, float bars[BAR_COUNT]) {
    Loadout loadout = {0};
    string_set(loadout.ship, sizeof loadout.ship, defs->ships[kind].name);
    ShipBuild *build = build_create(defs, &loadout, (int)difficulty);
    const float *stats = build->stats;
    bars[BAR_HULL] = stats[STAT_HULL];
    bars[BAR_SPEED] = stats[STAT_SPEED];
    bars[BAR_DASH] = stats[STAT_DASH_DISTANCE] * stats[STAT_DASHES];
    bars[BAR_SHOVE] = stats[STAT_SHOVE] * stats[STAT_SLAM_DAMAGE];
    bars[BAR_GUNS] = stats[STAT_FIRE_RATE] * stats[STAT_SHOT_DAMAGE] * (1 + stats[STAT_PELLETS]);
    build_free(build);
}

static const Save *save_in_force(const App *app) {
    return profile_save(app->profile, app->data.pack->id);
}

void hangar_view_survey(const App *app, HangarView *view) {
    const Defs *defs = view->defs;
    PathList campaign = campaign_paths(&app->data.pack->campaign);
    float best[BAR_COUNT] = {0};
    for (int kind = 0; kind < defs->ship_count; kind++) {
        HangarShip *ship = &view->ships[kind];
        const char *name = defs->ships[kind].name;
        string_set(ship->name, sizeof ship->name, ship_text_name(app->language, "ship", name).text);
        const Fleet fleet = fleet_of_kind(defs, kind);
        ship->totals = save_fleet_totals(save_in_force(app), &campaign, view->difficulty, &fleet);
        char *lesson = hangar_lesson_path(app, name);
        ship->has_lesson = file_exists(lesson);
        free(lesson);
        ship->is_open = ship_is_open(app, defs, kind);
        rate_ship(defs, kind, view->difficulty, ship->bars);
        for (ShipBar bar = 0; bar < BAR_COUNT; bar++)
            best[bar] = max_float(best[bar], ship->bars[bar]);
    }
    for (int i = 0; i < defs->ship_count * BAR_COUNT; i++)
        view->ships[i / BAR_COUNT].bars[i % BAR_COUNT] /= best[i % BAR_COUNT];
    for (int player = 0; player < view->player_count; player++)
        view->ships[view->kinds[player]].is_open = true;
    path_list_free(&campaign);
}

bool hangar_view_is_showroom(const HangarView *view) {
    return view->player_count == 1 && view->choice.count <= SHOWROOM_SHIPS;
}

static void draw_bars(App *app, const HangarShip *ship, Aabb area, Color color) {
    static const char *const LABELS[BAR_COUNT] = {"hangar.hull", "hangar.speed", "hangar.dash",
                                                  "hangar.shove", "hangar.guns"};
    const float left = area.min.x + 76, width = area.max.x - left;
    const float pitch = (area.max.y - area.min.y) / BAR_COUNT;
    for (ShipBar bar = 0; bar < BAR_COUNT; bar++) {
        const float y = area.min.y + pitch * ((float)bar + 0.5f);
        ui_text(
            app->ui, app_text(app, LABELS[bar]), vec2(area.min.x, y),
            (TextStyle){.size = min_float(0.75f * pitch, 17), .color = UI_MUTED, .max_width = 68});
        ui_slant(app->ui, ui_box(left, y - 4, width, 9), UI_EDGE);
        ui_slant(app->ui, ui_box(left, y - 4, max_float(width * ship->bars[bar], 8), 9), color);
    }
}

typedef struct {
    struct {
        const char *label;
        Phrase value;
    } rows[MOST_BESTS];
    int count;
} Bests;

// 0 is shown as a dash.
static void add_best(Bests *bests, const char *label, int64_t value) {
    bests->rows[bests->count].label = label;
    bests->rows[bests->count++].value = value > 0 ? phrase_number(value) : (Phrase){"–"};
}

static void add_mode_bests(const App *app, const HangarView *view, const Fleet *fleet,
                           Bests *bests) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const ModeDef *def = mode_def(mode);
        if (!def->card_color || def->daily || !app->data.pack->shipped)
            continue;
        const ModeScore *best = save_fleet_score(save_in_force(app), mode, view->difficulty, fleet);
        add_best(bests, tr_name(app->language, "mode", MODE_NAMES[mode]), best ? best->score : 0);
        if (best && def->ranking == RANKING_TIME)
            bests->rows[bests->count - 1].value =
                TR_WITH(app->language, "hangar.bosses", phrase_number(best->reached).text,
                        phrase_time(best->ticks).text);
    }
}

// Draws as many as fit.
static void draw_bests(App *app, const HangarView *view, int kind, Aabb area, float height) {
    Fleet fleet = fleet_of_kind(view->defs, kind);
    fleet.coop = view->player_count > 1;
    const FleetTotals *totals = &view->ships[kind].totals;
    Bests bests = {0};
    if (view->level[0]) {
        const LevelRecord *record =
            save_level_bests(save_in_force(app), view->level, view->difficulty, &fleet).current;
        add_best(&bests, app_text(app, "hangar.this_level"), record ? record->score : 0);
    }
    add_best(&bests, app_text(app, "campaign.cleared"), totals->won);
    add_best(&bests, app_text(app, "results.chain"), totals->chain);
    add_best(&bests, app_text(app, "hangar.top_ranks"), totals->top_ranks);
    add_mode_bests(app, view, &fleet, &bests);
    for (int i = 0; i < bests.count && area.min.y + height <= area.max.y; i++)
        widget_stat(app, ui_cut_top(&area, height), bests.rows[i].label, bests.rows[i].value.text);
}

static void draw_about(App *app, const HangarView *view, int kind, Aabb area, float size) {
    Text about = {0};
    ship_text_ship(app->language, view->defs, &view->defs->ships[kind], &about);
    widget_fitted_text(app, text_string(&about), area, size, UI_TEXT);
    text_free(&about);
}

static void draw_ways_to_open(App *app, const char *ship, Aabb area) {
    const FeatList ways = lock_ways(app->profile, LOCK_SHIP, ship);
    const float left = area.min.x + 54, width = area.max.x - left;
    for (int i = 0; i < ways.count; i++) {
        const Aabb row = ui_cut_top(&area, 70);
        const Feat *feat = ways.items[i];
        feat_badge_draw(app, feat, vec2(row.min.x + 22, row.min.y + 28), 23, 1);
        const float height =
            ui_paragraph(app->ui, feat_task(app->language, feat).text, vec2(left, row.min.y + 4),
                         (TextStyle){.size = 16, .color = UI_TEXT, .max_width = width});
        feat_progress_draw(app, feat, ui_box(left, row.min.y + height + 9, width, 16));
    }
}

// The ship hovers over a turning pad.
static void draw_stand(App *app, const HangarView *view, int player, Vec2 center, float radius) {
    enum { DASHES = 12 };
    const int kind = view->kinds[player];
    const Livery livery = {
        player, view->paint != NO_PAINT ? view->paint : app->profile->settings.look.paints[player],
        view->player_count > 1};
    const Color color = ui_fade(app->ui, palette_for(&app->profile->settings.look).players[player]);
    const float age = ui_age(app->ui);
    draw_disc(app->canvas, center, radius, ui_fade(app->ui, UI_INK));
    draw_glow(app->canvas, center, radius, color_alpha(color, 0.4f));
    draw_arc(app->canvas, center, radius, 2, 0, 360, color_alpha(color, 0.7f));
    for (int i = 0; i < DASHES; i++)
        draw_arc(app->canvas, center, 0.93f * radius, radius / 30, 8 * age + 30 * (float)i, 18,
                 color_alpha(color, 0.3f));
    widget_painted_ship(app, &view->defs->ships[kind], livery,
                        vec2(center.x, center.y + radius / 40 * sinf(2 * age)), 1.36f * radius,
                        view->ships[kind].is_open ? 1 : 0.35f);
    if (!view->ships[kind].is_open)
        ui_sprite(app->ui, "ui/lock", center, 0.6f * radius, WHITE);
    app->idle = app->input.unfocused ? app->idle : 0;
}

static bool run_tabs(App *app, HangarView *view, Color color) {
    const float pitch = (PAGE_WIDTH + CARD_GAP) / (float)view->choice.count;
    bool clicked = false;
    for (int i = 0; i < view->choice.count; i++) {
        const int kind = view->choice.kinds[i];
        const Aabb area = ui_box(UI_MARGIN + pitch * (float)i, TOP, pitch - CARD_GAP, TAB_HEIGHT);
        const UiItem item = ui_card(app->ui, area, color, true);
        const float y = ui_center(area).y, glow = kind == view->kinds[0] ? 1 : item.glow;
        widget_ship(app, &view->defs->ships[kind], 0, vec2(area.min.x + 46, y), 52,
                    view->ships[kind].is_open ? 0.6f + 0.4f * glow : 0.3f);
        if (!view->ships[kind].is_open)
            ui_sprite(app->ui, "ui/lock", vec2(area.min.x + 62, y + 14), 26, WHITE);
        ui_text(app->ui, view->ships[kind].name, vec2(area.min.x + 88, y),
                (TextStyle){.size = 26,
                            .color = color_mix(UI_MUTED, UI_TEXT, glow),
                            .bold = true,
                            .max_width = pitch - CARD_GAP - 96});
        if (item.focused || item.activated)
            view->kinds[0] = kind;
        clicked |= item.activated;
    }
    return clicked;
}

static bool run_showroom(App *app, HangarView *view) {
    const Color color = palette_for(&app->profile->settings.look).players[0];
    const bool clicked = run_tabs(app, view, color);
    const int kind = view->kinds[0];
    const Aabb panel = {{UI_MARGIN, TOP + TAB_HEIGHT + CARD_GAP}, {UI_MARGIN + PAGE_WIDTH, BOTTOM}};
    const float top = panel.min.y;
    ui_panel(app->ui, panel);
    view->paint =
        hangar_paints_run(app, &view->defs->ships[kind], ui_box(104, top + 304, 1072, 82));
    draw_stand(app, view, 0, vec2(270, top + 156), 136);
    ui_text(app->ui, view->ships[kind].name, vec2(650, top + 44),
            (TextStyle){
                .size = 50, .color = color, .align = ALIGN_CENTER, .bold = true, .max_width = 360});
    draw_about(app, view, kind, ui_box(460, top + 80, 380, 86), 20);
    draw_bars(app, &view->ships[kind], ui_box(480, top + 168, 340, 125), color);
    const bool open = view->ships[kind].is_open;
    const Phrase heading =
        TR_WITH(app->language, open ? "hangar.bests" : "hangar.ways",
                tr_name(app->language, "difficulty", DIFFICULTY_NAMES[view->difficulty]));
    ui_text(app->ui, heading.text, vec2(880, top + 36),
            (TextStyle){.size = 20, .color = UI_GOLD, .bold = true, .max_width = 296});
    const Aabb column = {{880, top + 58}, {1176, top + 300}};
    if (open)
        draw_bests(app, view, kind, column, 28);
    else
        draw_ways_to_open(app, view->defs->ships[kind].name, column);
    return clicked;
}

static void run_card(App *app, HangarView *view, int player, Aabb area) {
    Ui *ui = app->ui;
    const Color color = palette_for(&app->profile->settings.look).players[player];
    const int kind = view->kinds[player];
    const Aabb inside = aabb_grown(area, -18);
    const float top = area.min.y, width = inside.max.x - inside.min.x;
    draw_cut_panel(app->canvas, area, 18, ui_fade(ui, color_mix(UI_PANEL, color, 0.08f)),
                   ui_fade(ui, color));
    draw_stand(app, view, player, vec2(ui_center(area).x, top + 108), 76);
    if (view->player_count > 1)
        ui_text(ui, TR_WITH(app->language, "crew.player", phrase_number(player + 1).text).text,
                vec2(inside.min.x, top + 22),
                (TextStyle){.size = 18, .color = color, .bold = true});
    draw_about(app, view, kind, ui_box(inside.min.x, top + 244, width, 70), 17);
    ui_text(
        ui, hangar_paint_name(app, app->profile->settings.look.paints[player]),
        vec2(inside.max.x, top + 22),
        (TextStyle){.size = 15, .color = UI_MUTED, .align = ALIGN_RIGHT, .max_width = width / 2});
    if (view->ships[kind].is_open) {
        draw_bars(app, &view->ships[kind], ui_box(inside.min.x, top + 318, width, 95), color);
        draw_bests(app, view, kind, (Aabb){{inside.min.x, top + 420}, {inside.max.x, area.max.y}},
                   27);
    } else {
        const char *name = view->defs->ships[kind].name;
        widget_fitted_text(app, lock_hint(app->profile, app->language, LOCK_SHIP, name).text,
                           (Aabb){{inside.min.x, top + 330}, inside.max}, 18, UI_GOLD);
    }

    const char *names[MAX_KINDS];
    for (int i = 0; i < view->choice.count; i++)
        names[i] = view->ships[view->choice.kinds[i]].name;
    int chosen = max_int(ship_choice_find(&view->choice, kind), 0);
    ui_choice(ui, ui_box(inside.min.x, top + 192, width, 44), NULL, names, view->choice.count,
              &chosen);
    view->kinds[player] = view->choice.kinds[chosen];
}

bool hangar_view_run(App *app, HangarView *view) {
    if (hangar_view_is_showroom(view))
        return run_showroom(app, view);
    view->paint = NO_PAINT;
    const float count = (float)view->player_count;
    const float pitch = min_float((PAGE_WIDTH + CARD_GAP) / count, WIDEST_CARD);
    const float left = (UI_WIDTH - pitch * count + CARD_GAP) / 2;
    for (int player = 0; player < view->player_count; player++)
        run_card(app, view, player,
                 ui_box(left + pitch * (float)player, TOP, pitch - CARD_GAP, BOTTOM - TOP));
    return false;
}
