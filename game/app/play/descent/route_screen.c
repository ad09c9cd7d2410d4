#include "app/play/descent/route_screen.h"

#include "app/play/build_sheet.h"
#include "app/play/descent/route_map.h"
#include "app/play/descent/shaft.h"
#include "app/play/descent/ship_status.h"
#include "app/play/race.h"
#include "app/play/story.h"
#include "app/screen_stack.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/roster.h"
#include "app/widgets/widgets.h"
#include "modes/descent/descent.h"

#define FLIGHT_SECONDS 0.6f
#define GUARD_SECONDS 0.25f   // a press this early was meant for the page before
#define ANIMATE_SECONDS 20.0f // without input, after which the page may rest
#define RULES_HEIGHT 92.0f

typedef struct {
    PlayMenu menu;
    RouteMap map;
    RunStage ways[ROUTE_LANES], boss; // a level is NULL where it could not be read
    int hit_cost;                     // the most hull that a plain hit takes from any of the ships
    bool chosen;
} RouteMenu;

// A level that cannot be read is reported when it is flown to.
static RunStage look_ahead(const Run *run, int stage, int lane) {
    Run ahead = *run;
    ahead.state.stage = stage;
    ahead.state.descent.lane = lane;
    ahead.state.descent.way_due = false;
    Diagnostics diagnostics = {0};
    RunStage found = {0};
    run_load_stage(&ahead, &found, &diagnostics);
    diagnostics_free(&diagnostics);
    return found;
}

static int boss_of(const Level *level) {
    for (int i = 0; level && i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_ENEMY && level->defs->enemies[object->kind].boss)
            return object->kind;
    }
    return NO_KIND;
}

static void draw_heading(App *app, const RouteMenu *route, Aabb area) {
    const Run *run = route->menu.play->run;
    const ThemeDef *theme = shaft_theme(run, run->state.stage);
    const int zone = run->state.stage / LEVELS_PER_ZONE + 1;
    const Phrase caption =
        TR_WITH(app->language, run->state.stage < DESCENT_LENGTH ? "route.zone" : "route.beyond",
                phrase_number(zone).text, phrase_number(DESCENT_LENGTH / LEVELS_PER_ZONE).text);
    TextStyle style = {.size = 20,
                       .color = widget_theme_color(theme),
                       .bold = true,
                       .shadow = true,
                       .max_width = area.max.x - area.min.x};
    ui_text(app->ui, caption.text, vec2(area.min.x, area.min.y + 12), style);
    style.size = 40;
    style.color = UI_TEXT;
    ui_text(app->ui, tr_name(app->language, "theme", theme->name),
            vec2(area.min.x, area.min.y + 50), style);
}

static void draw_crew(App *app, const Run *run, Aabb area) {
    const RunState *state = &run->state;
    ui_panel(app->ui, area);
    area = aabb_grown(area, -16);
    const Aabb head = ui_cut_top(&area, 36);
    const float taken =
        scrap_draw(app, phrase_number(state->descent.scrap).text, vec2(head.min.x, head.min.y + 16),
                   (TextStyle){.size = 28, .color = SCRAP_COLOR, .bold = true});
    ui_text(app->ui, TR_WITH(app->language, "route.points", phrase_number(state->score).text).text,
            vec2(head.max.x, head.min.y + 18),
            (TextStyle){.size = 17,
                        .color = UI_MUTED,
                        .align = ALIGN_RIGHT,
                        .max_width = head.max.x - head.min.x - taken - 12});
    if (run_rules_draw(app, &state->descent,
                       (Aabb){{area.min.x, area.max.y - RULES_HEIGHT}, area.max}))
        area.max.y -= RULES_HEIGHT + UI_GAP;
    const float height = (area.max.y - area.min.y) / (float)state->player_count;
    for (int player = 0; player < state->player_count; player++) {
        Aabb part = ui_cut_top(&area, height - UI_GAP);
        draw_rect(app->canvas, ui_box(part.min.x, part.min.y, part.max.x - part.min.x, 1),
                  ui_fade(app->ui, UI_EDGE));
        part.min.y += 10;
        ship_status_draw(app, run, player, part);
    }
}

static void draw_reward(App *app, const RunState *state, Stop stop, Aabb area) {
    const Color color = stop_color(stop);
    const Vec2 icon = {area.min.x + 32, area.min.y + 32};
    draw_glow(app->canvas, icon, 70, ui_fade(app->ui, color_alpha(color, 0.25f)));
    stop_draw(app, stop, icon, 64, WHITE);
    const int bounty = descent_bounty(stop, state->stage) * state->player_count;
    if (bounty > 0)
        area.max.x -= scrap_draw(
            app, TR_WITH(app->language, "results.plus", phrase_number(bounty).text).text,
            vec2(area.max.x, icon.y + 2),
            (TextStyle){.size = 20, .color = SCRAP_COLOR, .align = ALIGN_RIGHT, .bold = true});
    ui_text(
        app->ui, stop_name(app, stop), vec2(area.min.x + 78, icon.y),
        (TextStyle){
            .size = 32, .color = color, .bold = true, .max_width = area.max.x - area.min.x - 84});
}

static void draw_briefing(App *app, const Run *run, const RunStage *stage, Aabb area) {
    const Level *level = stage->level;
    const float width = area.max.x - area.min.x;
    draw_rect(app->canvas, ui_box(area.min.x, area.min.y, width, 1), ui_fade(app->ui, UI_EDGE));
    ui_text(app->ui, label_level_title(app, level, stage->path), vec2(area.min.x, area.min.y + 26),
            (TextStyle){.size = 25, .color = UI_TEXT, .bold = true, .max_width = width});
    ui_sprite(app->ui, "ui/goal", vec2(area.min.x + 9, area.min.y + 56), 18, UI_GOLD);
    ui_text(app->ui, label_goal(app, level), vec2(area.min.x + 26, area.min.y + 56),
            (TextStyle){.size = 17, .color = UI_GOLD, .bold = true, .max_width = width - 26});
    area.min.y += 74;
    Roster roster;
    roster_gather_enemies(&roster, app, level, run->state.difficulty);
    const float listed = roster_height(&roster, (Aabb){{area.min.x, area.max.y - 190}, area.max});
    fitted_paragraph_draw(app, story_level_briefing(app, NULL, level),
                          (Aabb){area.min, {area.max.x, area.max.y - listed - UI_GAP}},
                          (TextStyle){.size = 18, .color = color_mix(UI_MUTED, UI_TEXT, 0.5f)});
    roster_draw(app, &roster, (Aabb){{area.min.x, area.max.y - listed - 1}, area.max});
}

static void draw_hit_warning(App *app, int hit_cost, Aabb area) {
    ui_slant(app->ui, area, color_mix(UI_INK, UI_BAD, 0.35f));
    ui_sprite(app->ui, "ui/warning", vec2(area.min.x + 26, ui_center(area).y), 22, UI_GOLD);
    ui_text(
        app->ui, TR_WITH(app->language, "route.hits", phrase_number(hit_cost).text).text,
        vec2(area.min.x + 46, ui_center(area).y),
        (TextStyle){
            .size = 18, .color = UI_TEXT, .bold = true, .max_width = area.max.x - area.min.x - 58});
}

static void draw_way(App *app, const RouteMenu *route, Aabb area) {
    const RouteMap *map = &route->map;
    const Stop stop = map->zone.columns[map->row].stops[map->aimed];
    ui_panel(app->ui, area);
    area = aabb_grown(area, -20);
    draw_reward(app, &map->run->state, stop, ui_cut_top(&area, 68));
    const bool is_last = map->run->state.stage == DESCENT_LENGTH - 1;
    fitted_paragraph_draw(
        app, is_last ? app_text(app, "route.last") : about_text(app, "stop", STOP_NAMES[stop]),
        ui_cut_top(&area, 58), (TextStyle){.size = 19, .color = UI_TEXT});
    if (route->hit_cost > 1)
        draw_hit_warning(app, route->hit_cost, ui_cut_top(&area, 30));
    area.max.y += 10;
    if (route->ways[map->aimed].level)
        draw_briefing(app, map->run, &route->ways[map->aimed], area);
}

static void run_ways(App *app, RouteMenu *route) {
    RouteMap *map = &route->map;
    for (int lane = 0; lane < ROUTE_LANES; lane++) {
        if (!(map->open & (1u << lane)))
            continue;
        const UiItem item = ui_item(app->ui, route_map_way(map, lane), true);
        if (item.focused || item.activated)
            map->aimed = lane;
        if (!item.activated || map->seconds < GUARD_SECONDS)
            continue;
        route->chosen = play_choose(app, route->menu.play, (Choice){CHOOSE_WAY, 0, lane});
        sounds_play_ui(app->audio, UI_SOUND_FLY);
        return;
    }
}

static void run_prompts(App *app, Play *play) {
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "route.fly"), NULL},
                                {UI_NEXT_TAB, app_text(app, "cards.build"), NULL},
                                {UI_BACK, app_text(app, "results.suspend"), NULL}};
    ui_prompts(app->ui, prompts, COUNT_OF(prompts));
    if (ui_take(app->ui, UI_NEXT_TAB))
        build_sheet_open(
            app, play, max_int(input_device_player(&app->input, app->input.last_device), 0), false);
    else if (ui_back(app->ui))
        play_request(app, play, PLAY_LEAVE);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    RouteMenu *route = (RouteMenu *)screen;
    Play *play = route->menu.play;
    RouteMap *map = &route->map;
    map->seconds += seconds;
    if (route->chosen)
        map->flight = min_float(map->flight + seconds / FLIGHT_SECONDS, 1);
    else
        run_ways(app, route);
    route_map_draw(app, map);
    draw_heading(app, route, ui_box(48, 40, 310, 80));
    draw_crew(app, play->run, ui_box(40, 130, 318, 520));
    draw_way(app, route, ui_box(870, 40, 370, 610));
    if (!route->chosen)
        run_prompts(app, play);
    if (map->flight == 1 && !stack_is_changing(&app->screens)) {
        play->skip_briefing = true;
        play_request(app, play, PLAY_NEXT);
    }
}

static bool draw_backdrop(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const RouteMap *map = &((RouteMenu *)screen)->map;
    shaft_draw(app, &(Shaft){.theme = shaft_theme(map->run, map->zone.first_stage),
                             .left = ROUTE_LEFT,
                             .right = ROUTE_RIGHT,
                             .light = stop_color(STOP_BOSS)});
    return app_top(app) == screen && app->idle < ANIMATE_SECONDS;
}

static void close_route(App *app, Screen *screen) {
    (void)app;
    RouteMenu *route = (RouteMenu *)screen;
    for (int lane = 0; lane < ROUTE_LANES; lane++)
        stage_free(&route->ways[lane]);
    stage_free(&route->boss);
}

static const ScreenType ROUTE = {.name = "route",
                                 .undimmed = true,
                                 .frame = run_frame,
                                 .backdrop = draw_backdrop,
                                 .close = close_route};

void route_open(App *app, Play *play) {
    const Run *run = play->run;
    RouteMenu *route = NEW(RouteMenu);
    route->menu.play = play;
    route->map = route_map_of(run);
    for (int player = 0; player < run->state.player_count; player++)
        route->hit_cost = max_int(route->hit_cost, (int)run_stat(run, player, STAT_HIT_DAMAGE));
    route->map.rival = play->rival ? play->rival->name : NULL;
    for (int row = 0; row < LEVELS_PER_ZONE; row++)
        route->map.rival_lanes[row] = race_lane(play, route->map.zone.first_stage + row);
    for (int lane = 0; lane < ROUTE_LANES; lane++)
        if (route->map.open & (1u << lane))
            route->ways[lane] = look_ahead(run, run->state.stage, lane);
    route->boss = look_ahead(run, route->map.zone.first_stage + LEVELS_PER_ZONE - 1, 0);
    route->map.boss = boss_of(route->boss.level);
    route->map.boss_defs = route->boss.level ? route->boss.level->defs : NULL;
    app_push(app, &route->menu.screen, &ROUTE);
}
