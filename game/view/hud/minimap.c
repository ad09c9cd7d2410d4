#include "view/hud/minimap.h"

#include "sim/fixtures/checkpoint.h"
#include "view/actors/art.h"
#include "view/draw_math.h"
#include "view/environment/outline.h"
#include "view/fixture_style.h"
#include "view/places/pads.h"
#include "view/places/places.h"

#define MAP_WIDTH 184.0f
#define MAP_HEIGHT 112.0f
#define OVER_THREAT_OPACITY 0.35f
#define MAP_PADDING 8.0f
#define LARGE_LEVEL 1.45f // times the usual view's width or height
#define USUAL_VIEW ((Vec2){32 * TILE, 18 * TILE})
#define SMALLEST_TILE 1.9f // on the map
#define EXPLORED_TILE 2.8f
#define FLOOR_COLOR RGB(0x35486cu)
#define WALL_COLOR RGB(0x0b101eu)

typedef struct {
    const HudContext *context;
    Aabb area;  // on screen
    Aabb shown; // of the world
    float scale;
} Minimap;

static Vec2 map_point(const Minimap *map, Vec2 point) {
    return vec2_add_scaled(map->area.min, vec2_sub(point, map->shown.min), map->scale);
}

// False when none of the box is on the map.
static bool map_box(const Minimap *map, Aabb box, Aabb *area) {
    box = aabb_intersection(box, map->shown);
    *area = (Aabb){map_point(map, box.min), map_point(map, box.max)};
    return box.min.x < box.max.x && box.min.y < box.max.y;
}

static void map_fill(const Minimap *map, Aabb box, Color color) {
    Aabb area;
    if (map_box(map, box, &area))
        draw_rect(map->context->canvas, area, color_alpha(color, map->context->opacity));
}

static bool is_on_map(const Minimap *map, Vec2 point) {
    return aabb_overlap(map->shown, aabb_of_point(point)) &&
           !places_hide(map->context->frame->places, point) &&
           explored_has(map->context->info->explored, point);
}

static void map_dot(const Minimap *map, Vec2 point, float radius, Color color) {
    if (is_on_map(map, point))
        map_fill(map, aabb_grown(aabb_of_point(point), radius / map->scale), color);
}

static void map_icon(const Minimap *map, SpriteId sprite, Vec2 point, float scale, Color color) {
    if (is_on_map(map, point))
        hud_icon(map->context, sprite, map_point(map, point), scale, color);
}

static void draw_teleporter(const Minimap *map, const Obstacle *teleporter) {
    const int channel = places_channel(map->context->frame->places, teleporter->object);
    map_icon(map, channel_symbol(map->context->canvas, channel), teleporter->body.shape.center,
             0.6f, color_alpha(channel_color(channel), teleporter->stopped ? 0.45f : 1));
}

static void draw_obstacles(const Minimap *map) {
    const World *world = map->context->world;
    const Palette *palette = &map->context->frame->palette;
    const Secrecy *secrecy = places_secrecy(map->context->frame->places);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive || secrecy_hides_shape(secrecy, &obstacle->body.shape) ||
            !explored_has_shape(map->context->info->explored, &obstacle->body.shape))
            continue;
        const FixtureTraits *traits = obstacle_traits(world, obstacle);
        const FixtureStyle *style = fixture_style(obstacle_def(world, obstacle));
        const Shape seen = explored_part(map->context->info->explored, &obstacle->body.shape);
        const Aabb box = shape_bounds(&seen);
        if (traits->takes_key && !obstacle->active)
            map_fill(map, box, palette->keys[world_object(world, obstacle->object)->color]);
        else if (style->form == FORM_HOLE || (traits->falls && !obstacle->active))
            map_fill(map, box, color_alpha(WALL_COLOR, 0.65f));
        else if (traits->opens && !obstacle->active)
            map_fill(map, box, HUD_DIM);
        else if (style->map_color)
            map_fill(map, box, color_alpha(RGB(style->map_color), obstacle->stopped ? 0.5f : 1));
        else if (traits->teleports)
            draw_teleporter(map, obstacle);
        else if (traits->revives && checkpoint_lives_left(world, obstacle) != 0)
            map_icon(map, canvas_sprite(map->context->canvas, "ui/flag"),
                     obstacle->body.shape.center, 0.5f, obstacle->active ? palette->good : HUD_DIM);
        else if (style->glassy)
            map_fill(map, box, color_alpha(HUD_DIM, 0.45f));
        else if (traits->objective != OBJECTIVE_NONE)
            map_icon(map, canvas_sprite(map->context->canvas, "ui/goal"),
                     obstacle->body.shape.center, 0.45f, palette->accent);
    }
}

static void draw_contents(const Minimap *map) {
    const World *world = map->context->world;
    const Palette *palette = &map->context->frame->palette;
    const Canvas *canvas = map->context->canvas;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy))
            map_dot(map, enemy->body.shape.center, enemy_def(world, enemy)->boss ? 3.5f : 1.3f,
                    color_alpha(RGB(0xff8a4au), enemy->asleep ? 0.55f : 1));
    }
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = &world->level->objects.items[i];
        if (object->class == OBJECT_EXIT)
            map_icon(map, canvas_sprite(canvas, "ui/exit"), object->shape.center, 0.5f,
                     world->progress.exit_open ? palette->good : HUD_DIM);
    }
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (pickup->alive && (pickup->kind == PICKUP_KEY || pickup->kind == PICKUP_HEALTH))
            map_icon(map, art_pickup(canvas, pickup->kind, pickup->detail),
                     pickup->body.shape.center, pickup->kind == PICKUP_KEY ? 0.5f : 0.3f, WHITE);
    }
    for (int i = 0; i < world->setup.player_count; i++)
        map_icon(map, art_for_player(canvas, "ui/mark_", i), world->players[i].body.shape.center,
                 0.66f, palette->players[i]);
}

static void draw_whole_floor(const Minimap *map, const Level *shown) {
    map_fill(map, map->shown, FLOOR_COLOR);
    for (int i = 0; i < shown->walls.count; i++)
        map_fill(map, shape_bounds(&shown->walls.items[i]), WALL_COLOR);
}

// Where the floor goes on unseen, its edge is lit.
static void draw_explored_floor(const Minimap *map, const Level *shown) {
    const Explored *explored = map->context->info->explored;
    const Color lit = color_alpha(map->context->frame->palette.accent,
                                  0.75f + 0.25f * hud_blink(map->context, 1));
    const CellRect tiles = cell_rect_of(map->shown, TILE);
    map_fill(map, map->shown, WALL_COLOR);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        Aabb run, openings[4];
        for (int x = 0; explored_next_run(explored, y, &x, &run);)
            map_fill(map, run, FLOOR_COLOR);
        for (int x = tiles.left; x <= tiles.right; x++)
            for (int i = explored_openings(explored, shown, x, y, openings) - 1; i >= 0; i--)
                map_fill(map, openings[i], lit);
    }
}

// The part of the world to show, or false when the level needs no map.
static bool frame_whole(const Level *level, Aabb view, Minimap *map) {
    const Vec2 whole = level_size(level);
    const bool small = whole.x < USUAL_VIEW.x * LARGE_LEVEL && whole.y < USUAL_VIEW.y * LARGE_LEVEL;
    const bool all_in_view =
        view.min.x <= 0 && view.min.y <= 0 && view.max.x >= whole.x && view.max.y >= whole.y;
    map->scale =
        max_float(min_float(MAP_WIDTH / whole.x, MAP_HEIGHT / whole.y), SMALLEST_TILE / TILE);
    const Vec2 span = {min_float(MAP_WIDTH / map->scale, whole.x),
                       min_float(MAP_HEIGHT / map->scale, whole.y)};
    const Vec2 middle = vec2_lerp(view.min, view.max, 0.5f);
    const Vec2 corner = {clamp_float(middle.x - span.x / 2, 0, whole.x - span.x),
                         clamp_float(middle.y - span.y / 2, 0, whole.y - span.y)};
    map->shown = (Aabb){corner, vec2_add(corner, span)};
    return !small && !all_in_view;
}

// It stays centred on the view, since stopping at the level's edges would tell where they are.
static void frame_explored(Aabb view, Minimap *map) {
    map->scale = EXPLORED_TILE / TILE;
    const Vec2 middle = vec2_lerp(view.min, view.max, 0.5f);
    const Vec2 half = vec2_scale(vec2(MAP_WIDTH, MAP_HEIGHT), 0.5f / map->scale);
    map->shown = (Aabb){vec2_sub(middle, half), vec2_add(middle, half)};
}

float minimap_draw(const HudContext *context, float top) {
    const Level *level = context->world->level;
    const Lens lens = context->frame->lens;
    const Aabb view = {lens.origin, lens_from_pixel(lens, canvas_pixels(context->canvas))};
    Minimap map;
    if (!frame_whole(level, view, &map))
        return context->size.x - HUD_MARGIN;
    if (context->info->explored)
        frame_explored(view, &map);

    const Vec2 size = vec2_scale(vec2_sub(map.shown.max, map.shown.min), map.scale);
    map.area = hud_box(context->size.x - HUD_MARGIN - MAP_PADDING - size.x, top + MAP_PADDING,
                       size.x, size.y);
    HudContext faded = *context;
    faded.opacity *= lerp_float(OVER_THREAT_OPACITY, 1, hud_threat_clearance(context, map.area));
    const HudContext panel =
        hud_panel(&faded, aabb_grown(map.area, MAP_PADDING), color_alpha(HUD_DIM, 0.6f));
    map.context = &panel;

    const Level shown = secrecy_shown_level(places_secrecy(context->frame->places), level);
    if (context->info->explored)
        draw_explored_floor(&map, &shown);
    else
        draw_whole_floor(&map, &shown);
    Aabb window;
    if (map_box(&map, view, &window))
        draw_rect_outline(panel.canvas, window, 1, color_alpha(HUD_TEXT, 0.3f * panel.opacity));
    draw_obstacles(&map);
    draw_contents(&map);
    return map.area.min.x - MAP_PADDING - 6;
}
