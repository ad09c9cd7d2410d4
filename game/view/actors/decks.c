#include "view/actors/decks.h"

#include "level/ferry_lane.h"
#include "sim/fixtures/bridge.h"
#include "view/actors/art.h"
#include "view/actors/drawable.h"
#include "view/actors/nine_slice.h"
#include "view/draw_math.h"
#include "view/environment/outline.h"
#include "view/noise.h"

#define HOT_COLOR RGB(0xff9a3au)
#define LAMP_COLOR RGB(0xf0c850u)
#define RAIL_COLOR RGB(0x39435cu)
#define RAIL_SHARE 0.55f // of the deck's half width, from its middle to each rail
#define SLEEPER_SPACING (2 * TILE)
#define LAMP_SPACING TILE
#define SMALLEST_PLATE 6.0f // pixels, below which a bridge is one rect
#define PLATE_COLOR RGB(0x2b2f3au)

Aabb deck_hole(const World *world, const Obstacle *fixture) {
    return obstacle_traits(world, fixture)->ferries
               ? ferry_lane(world_object(world, fixture->object))
               : shape_bounds(&fixture->body.shape);
}

// How far down a plate is, from 0 in its place to 1 out of sight. `lot` staggers the plates.
static float sunk(const Obstacle *bridge, float lot) {
    if (bridge->active)
        return min_float((float)bridge->timer / DOOR_TICKS, 1) * (0.4f + 0.6f * lot);
    return min_float((1 - (float)bridge->timer / BRIDGE_FALL_TICKS) * (1 + 1.2f * lot), 1);
}

static void draw_plate(const Frame *frame, const Obstacle *bridge, SpriteId sprite, Aabb plate,
                       int x, int y) {
    Canvas *canvas = frame->canvas;
    const float lot = position_noise(x, y, 1), down = sunk(bridge, lot);
    const float strain = min_float((float)bridge->held / BRIDGE_WARNING_TICKS, 1);
    if (down == 0 && strain == 0) {
        draw_sprite_part(canvas, sprite, (Aabb){{0, 0}, {1, 1}}, plate, WHITE);
        return;
    }
    const Vec2 size = vec2_sub(plate.max, plate.min), own = sprite_size(canvas, sprite);
    const float scale = (1 - 0.1f * strain) * (1 - 0.85f * down);
    const float tremor = strain * sinf(2 * PI_FLOAT * (7 * frame->seconds + lot));
    const Color shade = color_mix(WHITE, RGB(0x303848u), down);
    Pose pose = {.center = vec2_add(vec2_lerp(plate.min, plate.max, 0.5f), vec2(0, 22 * down)),
                 .degrees = 3.5f * tremor + 260 * (position_noise(x, y, 2) - 0.5f) * down,
                 .scale = {scale * size.x / own.x, scale * size.y / own.y},
                 .tint = color_alpha(shade, 1 - down * down)};
    if (strain > 0)
        draw_rect(canvas, plate, color_alpha(HOT_COLOR, 0.35f + 0.45f * strain));
    if (down < 1)
        draw_sprite(canvas, sprite, pose);
    if (strain == 0)
        return;
    pose.degrees += 90 * (float)position_choice(x, y, 3, 4);
    pose.tint = color_alpha(HOT_COLOR, 0.35f + 0.55f * strain);
    draw_sprite(canvas, canvas_sprite(canvas, "obstacles/bridge_cracks"), pose);
}

static void draw_bridge(const Frame *frame, const Obstacle *bridge, SpriteId sprite) {
    const Aabb area = shape_bounds(&bridge->body.shape);
    if (!bridge->active && bridge->timer == 0)
        return;
    if (frame->lens.scale * TILE < SMALLEST_PLATE) {
        if (bridge->active)
            draw_rect(frame->canvas, area, bridge->held > 0 ? HOT_COLOR : PLATE_COLOR);
        return;
    }
    const CellRect cells =
        cell_rect_of(aabb_intersection(area, canvas_visible(frame->canvas)), TILE);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
            const Aabb plate =
                aabb_intersection(area, (Aabb){corner, vec2_add(corner, vec2(TILE, TILE))});
            if (plate.min.x < plate.max.x && plate.min.y < plate.max.y)
                draw_plate(frame, bridge, sprite, plate, x, y);
        }
}

// Two rails on sleepers, well below the deck. They stand still, and so show that it moves.
static void draw_track(Canvas *canvas, const LevelObject *ferry) {
    const Vec2 way = ferry_way(ferry), across = vec2_perp(way);
    const float half = shape_extent(&ferry->shape, way), length = ferry->travel + 2 * half;
    const Vec2 start = vec2_add_scaled(ferry->shape.center, way, -half);
    const Vec2 side = vec2_scale(across, RAIL_SHARE * shape_extent(&ferry->shape, across));
    for (int i = 0; ((float)i + 0.5f) * SLEEPER_SPACING < length; i++) {
        const Vec2 at = vec2_add_scaled(start, way, ((float)i + 0.5f) * SLEEPER_SPACING);
        draw_line(canvas, vec2_sub(at, side), vec2_add(at, side), 3, color_alpha(RAIL_COLOR, 0.4f));
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        const Vec2 from = vec2_add_scaled(start, side, (float)sign);
        const Vec2 to = vec2_add_scaled(from, way, length);
        draw_line(canvas, from, to, 9, INK);
        draw_line(canvas, from, to, 5, RAIL_COLOR);
    }
}

// A row of arrows along each side, which run while it moves.
static void draw_running_lights(Canvas *canvas, const Shape *deck, Vec2 way, float wave,
                                float opacity) {
    const Vec2 across = vec2_perp(way);
    const int lamps = floor_int(2 * shape_extent(deck, way) / LAMP_SPACING) - 1;
    const float aside = max_float(shape_extent(deck, across) - TILE / 2, 0);
    const SpriteId arrow = canvas_sprite(canvas, "obstacles/conveyor_arrow");
    for (int i = 0; i < lamps; i++) {
        const float along = ((float)i - (float)(lamps - 1) / 2) * LAMP_SPACING;
        const float glow = 0.6f + 0.4f * sinf(2 * PI_FLOAT * ((float)i / 5 - wave));
        for (int sign = -1; sign <= 1; sign += 2)
            draw_sprite(canvas, arrow,
                        (Pose){.center = vec2_add_scaled(vec2_add_scaled(deck->center, way, along),
                                                         across, (float)sign * aside),
                               .degrees = angle_of(way),
                               .scale = {0.7f, 0.7f},
                               .tint = color_alpha(LAMP_COLOR, opacity * glow)});
    }
}

static void draw_ferry(const Frame *frame, const Obstacle *ferry, SpriteId sprite) {
    const LevelObject *placed = world_object(frame->world, ferry->object);
    const Shape deck =
        shape_at(ferry->body.shape, body_position(&ferry->body, frame->between_ticks));
    const bool moves = !vec2_is_zero(ferry->body.velocity);
    draw_track(frame->canvas, placed);
    draw_nine_slice(frame->canvas, sprite, shape_bounds(&deck), WHITE);
    draw_running_lights(frame->canvas, &deck,
                        moves ? vec2_normalize(ferry->body.velocity) : ferry_way(placed),
                        moves ? 1.5f * frame->seconds : 0, moves ? 0.7f : 0.25f);
}

void decks_draw(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *deck = &world->obstacles.items[i];
        const FixtureTraits *traits = obstacle_traits(world, deck);
        if (!deck->alive || !(traits->falls || traits->ferries) ||
            !aabb_overlap(deck_hole(world, deck), canvas_visible(frame->canvas)))
            continue;
        const SpriteId sprite = art_obstacle(frame->canvas, obstacle_def(world, deck), KEY_YELLOW);
        if (traits->falls)
            draw_bridge(frame, deck, sprite);
        else
            draw_ferry(frame, deck, sprite);
    }
}

void deck_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                      Color tint) {
    const bool ferries = obstacle_def_traits(def)->ferries;
    const Aabb area = shape_bounds(&object->shape);
    draw_nine_slice(canvas, canvas_sprite(canvas, "obstacles/pit"),
                    ferries ? ferry_lane(object) : area, tint);
    if (ferries)
        draw_track(canvas, object);
    draw_nine_slice(canvas, art_obstacle(canvas, def, KEY_YELLOW), area,
                    color_alpha(tint, ferries || object->open ? 1 : 0.4f));
    if (ferries)
        draw_running_lights(canvas, &object->shape, ferry_way(object), 0,
                            0.7f * (float)tint.a / 255);
}
