#include "view/actors/fixtures.h"

#include "base/math/angle.h"
#include "view/actors/decks.h"
#include "view/actors/fans.h"
#include "view/actors/gate_timer.h"
#include "view/actors/ice.h"
#include "view/actors/live_walls.h"
#include "view/actors/moving_walls.h"
#include "view/actors/nine_slice.h"
#include "view/actors/pits.h"
#include "view/actors/tile_symbols.h"
#include "view/draw_math.h"
#include "view/environment/masonry.h"
#include "view/fixture_style.h"

#define FIXTURE_HEIGHT 6.0f
#define RIM_WIDTH 3.0f // lies outside a pit or belt, so that neighbours cover it and join up
#define BELT_COLOR RGB(0x161a25u)
#define ARROW_COLOR RGB(0xe0b23au)
#define IDLE_COLOR RGB(0x6a7388u) // of the markings of a machine that is stopped
#define SLAT_PITCH 8.0f
#define DOOR_STUB 3.0f // how much of each leaf stays visible when open
enum { CRUSHER_WARNING_TICKS = 30 };

static bool lies_flat(const ObstacleDef *def) {
    const FixtureForm form = fixture_style(def)->form;
    return form == FORM_HOLE || form == FORM_BELT || form == FORM_DECK;
}

// Slats are placed in world space, so that they run on from one piece of belt to the next.
static void draw_belt(Canvas *canvas, Aabb area, float facing, float travelled, bool stopped) {
    const Aabb shown = aabb_intersection(area, canvas_visible(canvas));
    const Vec2 way = angle_vector(facing);
    const bool across = fabsf(way.x) >= fabsf(way.y);
    const float shift = fmodf(travelled * (across ? way.x : way.y), SLAT_PITCH);
    const int first = floor_int((across ? shown.min.x : shown.min.y) / SLAT_PITCH) - 1;
    const int last = floor_int((across ? shown.max.x : shown.max.y) / SLAT_PITCH) + 1;
    draw_rect(canvas, area, BELT_COLOR);
    for (int i = first; i <= last; i++) {
        const float at = (float)i * SLAT_PITCH + shift, end = at + SLAT_PITCH * 0.7f;
        const Aabb slat =
            aabb_intersection(area, across ? (Aabb){{at, area.min.y}, {end, area.max.y}}
                                           : (Aabb){{area.min.x, at}, {area.max.x, end}});
        if (slat.min.x < slat.max.x && slat.min.y < slat.max.y)
            draw_gradient(canvas, slat, RGB(0x394158u), RGB(0x232a3cu), !across);
    }
    draw_tile_symbols(
        canvas, "obstacles/conveyor_arrow", area,
        (Pose){.degrees = facing, .tint = stopped ? color_alpha(IDLE_COLOR, 0.7f) : ARROW_COLOR},
        travelled / (2 * TILE));
}

static Aabb crusher_lane(const LevelObject *object, float share) {
    const Aabb home = shape_bounds(&object->shape);
    return aabb_union(
        home, aabb_moved(home, vec2_scale(angle_vector(object->facing), object->travel * share)));
}

// Draws a crusher's lane, which lights up before a stroke, and its piston.
static void draw_crusher_floor(const Frame *frame, const Obstacle *crusher) {
    Canvas *canvas = frame->canvas;
    const LevelObject *object = world_object(frame->world, crusher->object);
    if (!aabb_overlap(crusher_lane(object, 1), canvas_visible(canvas)))
        return;
    const WallFilter walls = world_walls(frame->world, BLOCKS_SHOVED);
    const Vec2 way = angle_vector(object->facing), half = object->shape.half;
    Hit hit;
    const bool cut_short =
        walls_sweep(&walls, &object->shape, vec2_scale(way, object->travel), &hit) >= 0;
    const Aabb lane = crusher_lane(object, cut_short ? hit.t : 1);
    const bool coming =
        !crusher->stopped && crusher->active && crusher->timer < CRUSHER_WARNING_TICKS;
    const Color color = coming ? frame->palette.danger : crusher->stopped ? IDLE_COLOR : FIRE_COLOR;
    draw_rect(canvas, lane, color_alpha(INK, 0.35f));
    draw_rect_outline(canvas, lane, 1, color_alpha(color, coming ? 0.7f : 0.3f));
    draw_tile_symbols(
        canvas, "ui/chevron", lane,
        (Pose){.degrees = object->facing, .tint = color_alpha(color, coming ? 0.42f : 0.14f)},
        crusher->stopped ? 0 : frame->seconds * 2);

    const Vec2 root = vec2_sub(object->shape.center, vec2(way.x * half.x, way.y * half.y));
    const Vec2 head = body_position(&crusher->body, frame->between_ticks);
    const float width = min_float(min_float(half.x, half.y) * 0.8f, 14);
    draw_line(canvas, root, head, width + 2.4f, INK);
    draw_line(canvas, root, head, width, RGB(0x566078u));
    draw_line(canvas, root, head, width * 0.55f, RGB(0x8793adu));
    draw_line(canvas, root, head, width * 0.18f, RGB(0xdfe8f8u));
}

static void draw_rims(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const Aabb area = deck_hole(world, obstacle);
        if (!obstacle->alive ||
            !aabb_overlap(aabb_grown(area, TILE), canvas_visible(frame->canvas)))
            continue;
        const ObstacleDef *def = obstacle_def(world, obstacle);
        if (fixture_style(def)->form == FORM_DECK)
            draw_nine_slice(frame->canvas, canvas_sprite(frame->canvas, "obstacles/pit"),
                            aabb_grown(area, RIM_WIDTH), WHITE);
        else if (lies_flat(def))
            draw_nine_slice(frame->canvas, art_obstacle(frame->canvas, def, KEY_YELLOW),
                            aabb_grown(area, RIM_WIDTH), WHITE);
        if (fixture_style(def)->form == FORM_LEAVES)
            draw_nine_slice(frame->canvas, canvas_sprite(frame->canvas, "obstacles/gate_open"),
                            area, WHITE);
    }
}

void fixtures_draw_floor(const Frame *frame) {
    const World *world = frame->world;
    LIST(Aabb) pits = {0};
    ice_draw(frame);
    draw_rims(frame);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive)
            continue;
        const ObstacleDef *def = obstacle_def(world, obstacle);
        const LevelObject *object = world_object(world, obstacle->object);
        const Aabb area = shape_bounds(&obstacle->body.shape);
        if (obstacle_def_traits(def)->moving_wall)
            draw_crusher_floor(frame, obstacle);
        if (fixture_style(def)->form == FORM_DECK &&
            aabb_overlap(deck_hole(world, obstacle), canvas_visible(frame->canvas)))
            LIST_PUSH(&pits, deck_hole(world, obstacle));
        if (!actor_is_visible(frame, &obstacle->body.shape))
            continue;
        if (fixture_style(def)->form == FORM_BELT)
            draw_belt(frame->canvas, area, object->facing,
                      obstacle->stopped ? 0 : frame->seconds * TICKS_PER_SECOND * object->speed,
                      obstacle->stopped);
        else if (fixture_style(def)->form == FORM_HOLE)
            LIST_PUSH(&pits, area);
    }
    pits_draw(frame, pits.items, pits.count);
    // In high contrast the floor is as dark as a pit, so pits get a warning symbol.
    for (int i = 0; i < pits.count && frame->look->high_contrast; i++)
        draw_tile_symbols(frame->canvas, "ui/warning", pits.items[i],
                          (Pose){.tint = color_alpha(WARNING_COLOR, 0.4f)}, 0);
    free(pits.items);
    decks_draw(frame);
    fans_draw_floor(frame);
}

static void draw_slab(const Frame *frame, SpriteId sprite, Aabb area, float shadow, DrawPass pass) {
    if (pass == PASS_SHADOW)
        draw_rect(frame->canvas, aabb_moved(area, shadow_offset(FIXTURE_HEIGHT)),
                  color_alpha(SHADOW_COLOR, shadow));
    else if (pass == PASS_BODY)
        draw_nine_slice(frame->canvas, sprite, area, WHITE);
}

static void draw_lock(Canvas *canvas, KeyColor color, Vec2 center, Color tint) {
    draw_sprite(canvas, art_named(canvas, "obstacles/lock_", KEY_COLOR_NAMES[color]),
                (Pose){.center = center, .tint = tint});
}

// Draws a door as two leaves, which slide apart along the longer side.
static void draw_leaves(const Frame *frame, SpriteId sprite, const Shape *shape, float open,
                        DrawPass pass) {
    const bool wide = shape->half.x >= shape->half.y;
    const float half = wide ? shape->half.x : shape->half.y;
    const float gap = max_float(half - DOOR_STUB, 0) * open;
    Aabb first = shape_bounds(shape), second = first;
    if (wide) {
        first.max.x = shape->center.x - gap;
        second.min.x = shape->center.x + gap;
    } else {
        first.max.y = shape->center.y - gap;
        second.min.y = shape->center.y + gap;
    }
    // The stubs of an open door block nothing, so they lie on the floor and ships pass over them.
    if (open >= 1 && pass != PASS_SHADOW)
        return;
    draw_slab(frame, sprite, first, 1, open >= 1 ? PASS_BODY : pass);
    draw_slab(frame, sprite, second, 1, open >= 1 ? PASS_BODY : pass);
}

static void draw_door(const Frame *frame, const Obstacle *door, SpriteId sprite, DrawPass pass) {
    const Shape *shape = &door->body.shape;
    const KeyColor color = world_object(frame->world, door->object)->color;
    const float slide = min_float((float)door->timer / DOOR_TICKS, 1);
    const float open = door->active ? 1 - slide : slide;
    if (open > 0) {
        draw_leaves(frame, sprite, shape, open, pass);
        return;
    }
    draw_slab(frame, sprite, shape_bounds(shape), 1, pass);
    if (!obstacle_traits(frame->world, door)->takes_key)
        return;
    const bool has_key = frame->world->progress.keys & 1 << color;
    if (pass == PASS_BODY)
        draw_lock(frame->canvas, color, shape->center, WHITE);
    if (pass == PASS_LIGHT)
        draw_glow(frame->canvas, shape->center, TILE,
                  color_alpha(frame->palette.keys[color],
                              has_key ? 0.5f + 0.2f * oscillate(frame->seconds, 1.5f) : 0.2f));
}

void fixture_draw(const Frame *frame, const Obstacle *obstacle, DrawPass pass) {
    const ObstacleDef *def = obstacle_def(frame->world, obstacle);
    const FixtureForm form = fixture_style(def)->form;
    if (form == FORM_DECK)
        gate_timer_draw(frame, obstacle, pass);
    if (form == FORM_WIND && pass == PASS_LIGHT)
        fan_draw_wind(frame, obstacle);
    if (lies_flat(def) || form == FORM_ICE || form == FORM_WIND ||
        (form == FORM_SLIDING && obstacle->wall >= 0) || masonry_takes_theme(frame->canvas, def))
        return;
    const SpriteId sprite =
        art_obstacle(frame->canvas, def, world_object(frame->world, obstacle->object)->color);
    if (form == FORM_LEAVES) {
        draw_door(frame, obstacle, sprite, pass);
        gate_timer_draw(frame, obstacle, pass);
        return;
    }
    const Shape shape =
        shape_at(obstacle->body.shape, body_position(&obstacle->body, frame->between_ticks));
    const Aabb area = shape_bounds(&shape);
    draw_slab(frame, sprite, area, fixture_style(def)->see_through ? 0.3f : 1, pass);
    const bool live = obstacle_def_traits(def)->doubles_slams;
    if (live && pass == PASS_LIGHT && !obstacle->stopped)
        live_wall_draw_charge(frame, obstacle);
    if (pass != PASS_BODY)
        return;
    if (obstacle->stopped && !live)
        draw_rect(frame->canvas, area, color_alpha(INK, 0.3f));
    if (obstacle->hp < obstacle->max_hp) {
        const bool failing = obstacle->hp < obstacle->max_hp / 2;
        draw_tile_symbols(frame->canvas,
                          failing ? "obstacles/glass_shatter" : "obstacles/glass_cracks", area,
                          (Pose){.degrees = 37, .tint = WHITE}, 0);
    }
    if (obstacle->flash > 0 && !live)
        draw_rect(frame->canvas, area, color_alpha(actor_flash(frame, obstacle->flash), 0.6f));
}

void fixture_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                         Color tint) {
    const Aabb area = shape_bounds(&object->shape);
    if (obstacle_def_traits(def)->moving_wall && object->travel > 0)
        draw_rect_outline(canvas, crusher_lane(object, 1), 1, color_alpha(FIRE_COLOR, 0.5f));
    if (fixture_style(def)->form == FORM_WIND) {
        fan_draw_object(canvas, def, object, tint);
        return;
    }
    if (fixture_style(def)->form == FORM_DECK)
        deck_draw_object(canvas, def, object, tint);
    else
        draw_nine_slice(canvas, art_obstacle(canvas, def, object->color), area, tint);
    if (fixture_style(def)->form == FORM_ICE)
        ice_draw_sheet(
            canvas, def,
            aabb_grown(area, -min_float(RIM_WIDTH,
                                        min_float(object->shape.half.x, object->shape.half.y) / 2)),
            tint);
    if (fixture_style(def)->form == FORM_SLIDING)
        moving_wall_draw_hub(
            canvas, &object->shape, 0,
            color_alpha(object->stopped ? IDLE_COLOR : FIRE_COLOR, (float)tint.a / 255), tint);
    if (obstacle_def_traits(def)->doubles_slams && !object->stopped)
        draw_nine_slice(canvas, canvas_sprite(canvas, "obstacles/live_wall_glow"), area, tint);
    if (obstacle_def_traits(def)->takes_key)
        draw_lock(canvas, object->color, object->shape.center, tint);
    if (fixture_style(def)->form == FORM_BELT)
        draw_belt(canvas, aabb_grown(area, -min_float(RIM_WIDTH, (area.max.y - area.min.y) / 4)),
                  object->facing, 0, object->stopped);
    if (obstacle_def_traits(def)->opens && object->time > 0)
        gate_timer_draw_object(canvas, def, object, tint);
}
