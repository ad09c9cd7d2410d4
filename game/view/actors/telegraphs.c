#include "view/actors/telegraphs.h"

#include "base/math/angle.h"
#include "view/actors/enemies.h"
#include "view/actors/hazards.h"

#define WARD_COLOR RGB(0x7fb2ffu)
#define HEALTH_COLOR RGB(0xffb066u)
#define LONGEST_LANE (20 * TILE)
#define MIN_HEALTH_BAR_RADIUS 10.0f // radius; bars on a swarm would hide it
#define MIN_HEALTH_BAR_HP 12.0f     // and so would bars on all that one slam can kill
#define WIDEST_PACK (7 * TILE)

enum { MOST_RINGS = 16 };

static Shape drawn_shape(const Frame *frame, const Enemy *enemy) {
    return shape_at(enemy->body.shape, body_position(&enemy->body, frame->between_ticks));
}

static void draw_spawn_warning(const Frame *frame, const Enemy *enemy) {
    Canvas *canvas = frame->canvas;
    const Vec2 center = enemy->body.shape.center;
    const float t = countdown_progress(frame, enemy->spawning, SPAWN_TICKS);
    const float rest = (1 - t) * (1 - t), radius = enemy->body.shape.half.x + 4;
    const float size = radius * (1 + 1.2f * rest) / 22;
    const Color color = color_alpha(ARRIVAL_COLOR, min_float(0.3f + t * 3, 1));
    draw_glow(canvas, center, radius * 2, color_alpha(color, 0.2f * t));
    draw_arc(canvas, center, radius - 1, 1.4f, -90, 360 * t, color_alpha(color, 0.8f));
    draw_sprite(
        canvas, canvas_sprite(canvas, "ui/reticle"),
        (Pose){.center = center, .degrees = 90 * rest, .scale = {size, size}, .tint = color});
}

// A pack has one ring for all of it, since a reticle on each would be a blot.
static void draw_pack_warning(const Frame *frame, int first) {
    const World *world = frame->world;
    const int object = world->enemies.items[first].object;
    const Vec2 center = world_object(world, object)->shape.center;
    float radius = 0;
    int ticks = 0;
    for (int i = first; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->spawning > 0 && enemy->object == object) {
            const Shape *body = &enemy->body.shape;
            radius = max_float(radius, vec2_distance(body->center, center) + body->half.x);
            ticks = max_int(ticks, enemy->spawning);
        }
    }
    const float t = countdown_progress(frame, ticks, SPAWN_TICKS);
    const Color color = color_alpha(ARRIVAL_COLOR, 0.85f);
    const SpriteId arrow = canvas_sprite(frame->canvas, "ui/marker");
    draw_disc(frame->canvas, center, radius + 5, color_alpha(INK, 0.15f + 0.2f * t));
    for (int i = 0; i < 4; i++) {
        const float side = 90 * (float)i + 45, sweep = 24 + 66 * t;
        draw_arc(frame->canvas, center, radius + 5, 1.6f + t, side - sweep / 2, sweep, color);
        draw_sprite(frame->canvas, arrow,
                    (Pose){.center = vec2_add_scaled(center, angle_vector(side),
                                                     radius + 12 + 14 * (1 - t)),
                           .degrees = side + 180,
                           .scale = {0.6f, 0.6f},
                           .tint = color});
    }
}

static bool comes_in_pack(const World *world, const Enemy *enemy) {
    const LevelObject *object = world_object(world, enemy->object);
    return object->together && enemy_is_original(world, enemy) &&
           vec2_distance(object->shape.center, enemy->body.shape.center) < WIDEST_PACK;
}

// Chevrons light up one by one along the way that a rush will go.
static void draw_lane(const Frame *frame, const Enemy *enemy) {
    const float spacing = 20, t = countdown_progress(frame, enemy->timer, enemy->timer_total);
    const Shape shape = drawn_shape(frame, enemy);
    const Vec2 way = vec2_direction(shape.center, enemy->mark);
    const float length = min_float(vec2_distance(shape.center, enemy->mark), LONGEST_LANE);
    const Vec2 end = vec2_add_scaled(shape.center, way, shape.half.x + length);
    const Aabb lane = aabb_union(aabb_of_point(shape.center), aabb_of_point(end));
    if (!aabb_overlap(aabb_grown(lane, shape.half.y + TILE), canvas_visible(frame->canvas)))
        return;
    const SpriteId chevron = canvas_sprite(frame->canvas, "ui/chevron");
    for (int i = 1; (float)i * spacing <= length; i++) {
        const float along = (float)i * spacing / length;
        const Vec2 at = vec2_add_scaled(shape.center, way, shape.half.x + (float)i * spacing);
        if (!world_line_is_clear(frame->world, BLOCKS_WALKERS, shape.center, at))
            return;
        const float opacity = (along <= t ? 0.6f : 0.2f) * (1 - 0.6f * along);
        draw_sprite(frame->canvas, chevron,
                    (Pose){.center = at,
                           .degrees = angle_of(way),
                           .scale = {0.8f, shape.half.y / 15},
                           .tint = color_alpha(frame->palette.danger, opacity)});
    }
}

void telegraphs_draw_floor(const Frame *frame) {
    const World *world = frame->world;
    int ringed[MOST_RINGS], rings = 0;
    hazards_draw_floor(frame);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive)
            continue;

        if (enemy->telegraph == TELEGRAPH_RUSH)
            draw_lane(frame, enemy);
        if (enemy->spawning == 0 || !actor_is_visible(frame, &enemy->body.shape))
            continue;
        int ring = 0;
        while (ring < rings && ringed[ring] != enemy->object)
            ring++;
        if (!comes_in_pack(world, enemy) || ring == MOST_RINGS) {
            draw_spawn_warning(frame, enemy);
        } else if (ring == rings) {
            ringed[rings++] = enemy->object;
            draw_pack_warning(frame, i);
        }
    }
}

// A ring closes on whatever is about to attack.
static void draw_windup(const Frame *frame, const Enemy *enemy, const Shape *shape) {
    const float t = countdown_progress(frame, enemy->timer, enemy->timer_total);
    const float radius = shape->half.x + 3 + 14 * (1 - t);
    for (int i = 0; i < 4; i++)
        draw_arc(frame->canvas, shape->center, radius, 0.8f + 1.2f * t,
                 enemy->facing + 90 * (float)i + 45 - 40 * t, 80 * t,
                 color_alpha(frame->palette.danger, 0.25f + 0.65f * t));
}

static void draw_ward(const Frame *frame, const Enemy *enemy, const Shape *shape, float seconds) {
    Canvas *canvas = frame->canvas;
    const float size = (shape->half.x + 8) / 22;
    draw_sprite(canvas, canvas_sprite(canvas, "ui/bubble"),
                (Pose){.center = shape->center,
                       .degrees = seconds * 25,
                       .scale = {size, size},
                       .tint = color_alpha(WARD_COLOR, 0.85f + 0.15f * oscillate(seconds, 2))});
    const Enemy *warden = world_enemy(frame->world, enemy->warden);
    if (!warden)
        return;
    const Vec2 source = drawn_shape(frame, warden).center;
    const Vec2 way = vec2_direction(source, shape->center);
    const Vec2 from = vec2_add_scaled(source, way, warden->body.shape.half.x);
    const Vec2 to = vec2_add_scaled(shape->center, way, -shape->half.x - 6);
    draw_line(canvas, from, to, 4, color_alpha(WARD_COLOR, 0.14f));
    draw_line(canvas, from, to, 1, color_alpha(WARD_COLOR, 0.7f));
    draw_glow(canvas, vec2_lerp(from, to, fmodf(seconds * 1.3f, 1)), 6, WARD_COLOR);
}

static void draw_stun(const Frame *frame, const Shape *shape, float seconds) {
    const SpriteId spark = canvas_sprite(frame->canvas, "ui/spark");
    for (int i = 0; i < 3; i++) {
        const Vec2 orbit = angle_vector(seconds * 300 + 120 * (float)i);
        const float size = 0.8f + 0.2f * orbit.y;
        draw_sprite(frame->canvas, spark,
                    (Pose){.center = {shape->center.x + orbit.x * shape->half.x * 0.85f,
                                      shape->center.y - shape->half.y * 0.75f + orbit.y * 4},
                           .scale = {size, size},
                           .tint = WARNING_COLOR});
    }
}

static void draw_enemy_overlays(const Frame *frame, const Enemy *enemy, float seconds) {
    Shape shape = drawn_shape(frame, enemy);
    const bool boss = enemy_def(frame->world, enemy)->boss;
    if (enemy->burning > 0)
        actor_draw_fire(frame, &shape, seconds);
    if (enemy->stunned > 0)
        draw_stun(frame, &shape, seconds);
    if (boss) // rings go around all of its parts
        shape = shape_circle(shape.center, enemy_reach(enemy_def(frame->world, enemy)));
    if (enemy->warded > 0)
        draw_ward(frame, enemy, &shape, seconds);
    if (enemy->state == ENEMY_WINDUP)
        draw_windup(frame, enemy, &shape);
    if (!boss && shape.half.x >= MIN_HEALTH_BAR_RADIUS && enemy->max_hp >= MIN_HEALTH_BAR_HP)
        actor_draw_health(frame, &shape, enemy->hp / enemy->max_hp, HEALTH_COLOR);
}

void telegraphs_draw(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && !enemy_is_hulk(enemy) &&
            actor_is_visible(frame, &enemy->body.shape))
            draw_enemy_overlays(frame, enemy, actor_seconds(frame, i));
    }
    hazards_draw(frame);
}
