#include "app/play/descent/route_map.h"

#include "app/play/descent/ship_status.h"
#include "app/widgets/descent_marks.h"
#include "base/math/angle.h"
#include "modes/descent/descent.h"
#include "profile/ship_text.h"
#include "view/draw_math.h"
#include "view/panels.h"

#define MIDDLE ((ROUTE_LEFT + ROUTE_RIGHT) / 2 + 8)
#define LANE_PITCH 128.0f
#define ENTRANCE_Y 34.0f
#define FIRST_ROW_Y 118.0f
#define ROW_PITCH 110.0f
#define BOSS_Y 576.0f
#define BOSS_SIZE 150.0f
#define STOP_SIZE 54.0f
enum { BOSS_ROW = LEVELS_PER_ZONE - 1, CURVE_STEPS = 18 };

RouteMap route_map_of(const Run *run) {
    const RunState *state = &run->state;
    RouteMap map = {.run = run,
                    .zone = route_zone(state->seed, state->stage),
                    .row = state->stage % LEVELS_PER_ZONE,
                    .open = descent_ways(state),
                    .boss = NO_KIND};
    for (int row = 0; row < map.row; row++) {
        const int stage = map.zone.first_stage + row;
        const Leg *leg = stage < DESCENT_LENGTH ? &state->descent.path[stage] : NULL;
        const int lane = row == map.row - 1      ? state->descent.lane
                         : leg && leg->ticks > 0 ? leg->lane
                                                 : NO_LANE;
        map.flown[row] = min_int(lane, map.zone.columns[row].lanes - 1);
    }
    while (map.aimed < ROUTE_LANES - 1 && !(map.open & (1u << map.aimed)))
        map.aimed++;
    return map;
}

// Row -1 is the zone's entrance.
static Vec2 place_of(const RouteMap *map, int row, int lane) {
    if (row < 0)
        return vec2(MIDDLE, ENTRANCE_Y);
    const float aside = (float)lane - (float)(map->zone.columns[row].lanes - 1) / 2;
    return vec2(MIDDLE + LANE_PITCH * aside,
                row == BOSS_ROW ? BOSS_Y : FIRST_ROW_Y + ROW_PITCH * (float)row);
}

Aabb route_map_way(const RouteMap *map, int lane) {
    return aabb_grown(aabb_of_point(place_of(map, map->row, lane)), ROW_PITCH / 2);
}

static int flown_lane(const RouteMap *map, int row) {
    return row < 0 ? 0 : (row < map->row ? map->flown[row] : NO_LANE);
}

static unsigned ways_from(const RouteMap *map, int row, int lane) {
    return row < 0 ? (1u << map->zone.columns[0].lanes) - 1 : map->zone.columns[row].ways[lane];
}

// Whether a way leads to that stop from any of these lanes of the open row.
static bool is_ahead(const RouteMap *map, unsigned lanes, int row, int lane) {
    for (int at = map->row; at < row; at++) {
        unsigned next = 0;
        for (int from = 0; from < ROUTE_LANES; from++)
            next |= lanes & (1u << from) ? ways_from(map, at, from) : 0;
        lanes = next;
    }
    return row >= map->row && (lanes & (1u << lane));
}

static Vec2 curve_point(Vec2 from, Vec2 to, float t) {
    return vec2(lerp_float(from.x, to.x, lerp_float(t, t * t * (3 - 2 * t), 0.7f)),
                lerp_float(from.y, to.y, t));
}

static void draw_curve(App *app, Vec2 from, Vec2 to, float width, Color color) {
    for (int i = 0; i < CURVE_STEPS; i++)
        draw_line(app->canvas, curve_point(from, to, (float)i / CURVE_STEPS),
                  curve_point(from, to, (float)(i + 1) / CURVE_STEPS), width,
                  ui_fade(app->ui, color));
}

static void draw_dots(App *app, Vec2 from, Vec2 to, float phase, float radius, Color color) {
    const int count = round_int(vec2_distance(from, to) / 12);
    for (int i = 0; i < count; i++)
        draw_disc(app->canvas, curve_point(from, to, ((float)i + phase) / (float)count), radius,
                  ui_fade(app->ui, color));
}

static void draw_way(App *app, const RouteMap *map, int row, int lane, int next) {
    const Vec2 from = place_of(map, row, lane), to = place_of(map, row + 1, next);
    const bool was_here = flown_lane(map, row) == lane;
    const Color color = stop_color(map->zone.columns[row + 1].stops[next]);
    const float march = fmodf(map->seconds * 2.5f, 1);
    if (was_here && flown_lane(map, row + 1) == next) {
        draw_curve(app, from, to, 9, UI_INK);
        draw_curve(app, from, to, 4, UI_GOLD);
    } else if (was_here && row + 1 == map->row && next == map->aimed) {
        draw_curve(app, from, to, 9, color_mix(UI_INK, color, 0.35f));
        draw_dots(app, from, to, march, 3, color_mix(color, WHITE, 0.5f));
    } else if (was_here && row + 1 == map->row) {
        draw_dots(app, from, to, march, 2.4f, color_alpha(color, 0.8f * (1 - map->flight)));
    } else if (is_ahead(map, 1u << map->aimed, row, lane)) {
        draw_dots(app, from, to, 0.5f, 2.2f, UI_TEXT);
    } else {
        draw_dots(app, from, to, 0.5f, 1.7f,
                  color_alpha(UI_MUTED, is_ahead(map, map->open, row, lane) ? 0.55f : 0.18f));
    }
}

static void draw_label(App *app, const char *text, Vec2 at, Color color) {
    const TextStyle style = {
        .size = 15, .color = color, .align = ALIGN_CENTER, .bold = true, .max_width = 150};
    const float half = min_float(measure_text(app->canvas, text, style), style.max_width) / 2 + 9;
    draw_cut_panel(app->canvas, ui_box(at.x - half, at.y - 10, 2 * half, 20), 5,
                   ui_fade(app->ui, color_alpha(UI_INK, 0.92f)),
                   ui_fade(app->ui, color_alpha(color, 0.35f)));
    ui_text(app->ui, text, at, style);
}

static void draw_focus(App *app, const RouteMap *map, Vec2 at, float radius, Color color) {
    draw_glow(app->canvas, at, 2.3f * radius, ui_fade(app->ui, color_alpha(color, 0.4f)));
    for (int i = 0; i < 4; i++)
        draw_arc(app->canvas, at, radius, 3, 90 * (float)i + fmodf(map->seconds * 50, 90), 56,
                 ui_fade(app->ui, color));
}

static void draw_boss(App *app, const RouteMap *map) {
    const Vec2 at = place_of(map, BOSS_ROW, 0);
    const Color color = stop_color(STOP_BOSS);
    draw_glow(app->canvas, at, 150,
              ui_fade(app->ui, color_alpha(color, 0.3f + 0.07f * oscillate(map->seconds, 0.4f))));
    if (map->row == BOSS_ROW)
        draw_focus(app, map, at, 0.46f * BOSS_SIZE, color);
    if (map->boss == NO_KIND) {
        stop_draw(app, STOP_BOSS, at, BOSS_SIZE, WHITE);
        return;
    }
    if (ui_fade(app->ui, WHITE).a > 128) // an actor cannot fade with the page
        actors_draw_icon(scene_actors(app->scene), app->canvas, map->boss_defs,
                         &(LevelObject){.class = OBJECT_ENEMY, .kind = map->boss},
                         aabb_grown(aabb_of_point(at), BOSS_SIZE / 2));
    draw_label(app,
               ship_text_name(app->language, "enemy", map->boss_defs->enemies[map->boss].name).text,
               vec2(at.x, at.y + 0.42f * BOSS_SIZE), color);
}

static void draw_stop(App *app, const RouteMap *map, int row, int lane) {
    const Stop stop = map->zone.columns[row].stops[lane];
    const Vec2 at = place_of(map, row, lane);
    const bool aimed = row == map->row && lane == map->aimed;
    const bool is_open = row == map->row && (map->open & (1u << lane));
    const bool flown = flown_lane(map, row) == lane, possible = is_ahead(map, map->open, row, lane);
    const float light = is_ahead(map, 1u << map->aimed, row, lane) ? 1
                        : is_open                                  ? 0.85f
                        : possible || flown                        ? 0.55f
                                                                   : 0.3f;
    const float size = aimed ? 68 : (is_open ? 60 : (possible || flown ? STOP_SIZE : 42));
    if (aimed)
        draw_focus(app, map, at, 44, stop_color(stop));
    if (flown) {
        draw_disc(app->canvas, at, 34, ui_fade(app->ui, UI_INK));
        draw_arc(app->canvas, at, 34, 3, 0, 360, ui_fade(app->ui, UI_GOLD));
    }
    stop_draw(app, stop, at, size, color_mix(UI_PANEL, WHITE, light));
    if (possible)
        draw_label(app, stop_name(app, stop), vec2(at.x, at.y + size / 2 + 8),
                   color_mix(UI_PANEL, stop_color(stop), max_float(light, 0.7f)));
}

// A flag beside the stop that the rival took, with its name in the row that is being chosen.
static void draw_rival(App *app, const RouteMap *map, int row) {
    const int lane = map->rival_lanes[row];
    if (lane < 0 || lane >= map->zone.columns[row].lanes)
        return;
    const Vec2 at = vec2_add(place_of(map, row, lane), vec2(31, -27));
    draw_disc(app->canvas, at, 13, ui_fade(app->ui, UI_INK));
    draw_arc(app->canvas, at, 13, 1.5f, 0, 360, ui_fade(app->ui, UI_TEXT));
    ui_sprite(app->ui, "ui/flag", at, 17, UI_TEXT);
    if (row == map->row)
        draw_label(app, map->rival, vec2(at.x, at.y - 25), UI_TEXT);
}

static void draw_deck(App *app, const RouteMap *map, int row) {
    const float y = place_of(map, row, 0).y;
    const bool is_next = row == map->row;
    const Aabb band = ui_box(ROUTE_LEFT, y - 15, ROUTE_RIGHT - ROUTE_LEFT, 30);
    draw_gradient(
        app->canvas, band,
        ui_fade(app->ui, is_next ? color_alpha(UI_ACCENT, 0.22f) : color_alpha(UI_INK, 0.6f)),
        color_alpha(is_next ? UI_ACCENT : UI_INK, 0), false);
    ui_text(app->ui, phrase_number(map->zone.first_stage + row + 1).text, vec2(ROUTE_LEFT + 10, y),
            (TextStyle){
                .size = 20, .color = is_next ? UI_TEXT : UI_FAINT, .bold = true, .max_width = 44});
}

static void draw_ships(App *app, const RouteMap *map) {
    const Vec2 from = place_of(map, map->row - 1, max_int(flown_lane(map, map->row - 1), 0));
    const Vec2 to = place_of(map, map->row, map->aimed);
    const int count = map->run->state.player_count;
    const float t = map->flight * map->flight * (3 - 2 * map->flight);
    const float degrees =
        angle_of(vec2_sub(curve_point(from, to, t + 0.05f), curve_point(from, to, t)));
    const float scale = count == 1 ? 1.5f : 1;
    for (int player = 0; player < count; player++) {
        const Vec2 aside = {0, 27 * ((float)player - (float)(count - 1) / 2)};
        Vec2 at = vec2_add(curve_point(from, to, t), vec2_turn(aside, angle_vector(degrees)));
        at.y += 2 * oscillate(map->seconds + 0.3f * (float)player, 0.6f);
        ship_draw_flying(app, map->run, player,
                         (Pose){.center = at, .degrees = degrees, .scale = {scale, scale}},
                         4 * map->flight * (1 - map->flight));
    }
}

void route_map_draw(App *app, const RouteMap *map) {
    for (int row = 0; row < LEVELS_PER_ZONE; row++)
        draw_deck(app, map, row);
    for (int row = -1; row < BOSS_ROW; row++)
        for (int lane = 0; lane < (row < 0 ? 1 : map->zone.columns[row].lanes); lane++)
            for (int next = 0; next < map->zone.columns[row + 1].lanes; next++)
                if (ways_from(map, row, lane) & (1u << next))
                    draw_way(app, map, row, lane, next);
    draw_boss(app, map);
    for (int row = 0; row < BOSS_ROW; row++)
        for (int lane = 0; lane < map->zone.columns[row].lanes; lane++)
            draw_stop(app, map, row, lane);
    for (int row = 0; map->rival && row < BOSS_ROW; row++)
        draw_rival(app, map, row);
    draw_ships(app, map);
}
