#include "view/actors/telegraphs.h"

#include "base/math/angle.h"
#include "view/actors/enemies.h"

#define WARD_COLOR RGB(0x7fb2ffu)
#define HEALTH_COLOR RGB(0xffb066u)
#define LONGEST_LANE (20 * TILE)
#define SHELL_APEX (3.2f * TILE)
#define MIN_HEALTH_BAR_RADIUS 10.0f // radius; bars on a swarm would hide it

static float progress_of(const Frame *frame, int left, int total) {
    return clamp_float(1 - ((float)left - frame->between_ticks) / (float)max_int(total, 1), 0, 1);
}

static Shape drawn_shape(const Frame *frame, const Enemy *enemy) {
    return shape_at(enemy->body.shape, body_position(&enemy->body, frame->between_ticks));
}

static void draw_spawn_warning(const Frame *frame, const Enemy *enemy) {
    Canvas *canvas = frame->canvas;
    const Vec2 center = enemy->body.shape.center;
    const float t = progress_of(frame, enemy->spawning, SPAWN_TICKS);
    const float rest = (1 - t) * (1 - t), radius = enemy->body.shape.half.x + 4;
    const float size = radius * (1 + 1.2f * rest) / 22;
    const Color color = color_alpha(frame->palette.danger, min_float(0.3f + t * 3, 1));
    draw_glow(canvas, center, radius * 2, color_alpha(color, 0.4f * t));
    draw_arc(canvas, center, radius - 1, 1.4f, -90, 360 * t, color_alpha(color, 0.8f));
    draw_sprite(
        canvas, canvas_sprite(canvas, "ui/reticle"),
        (Pose){.center = center, .degrees = 90 * rest, .scale = {size, size}, .tint = color});
}

// Chevrons light up one by one along the way that a rush will go.
static void draw_lane(const Frame *frame, const Enemy *enemy) {
    const float spacing = 20, t = progress_of(frame, enemy->timer, enemy->timer_total);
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

static void draw_blast_warning(const Frame *frame, const Hazard *hazard) {
    Canvas *canvas = frame->canvas;
    const Color danger = frame->palette.danger;
    const float t = progress_of(frame, hazard->warning, hazard->warning_total);
    draw_disc(canvas, hazard->to, hazard->radius, color_alpha(danger, 0.09f));
    draw_disc(canvas, hazard->to, hazard->radius * t, color_alpha(danger, 0.1f + 0.14f * t));
    draw_arc(canvas, hazard->to, hazard->radius * t, 1, 0, 360, color_alpha(danger, 0.6f));
    draw_sprite(canvas, canvas_sprite(canvas, "ui/crosshair"),
                (Pose){.center = hazard->to, .degrees = 45, .tint = color_alpha(danger, 0.8f)});
}

void telegraphs_draw_floor(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->hazards.count; i++)
        if (world->hazards.items[i].alive && world->hazards.items[i].type == HAZARD_BLAST)
            draw_blast_warning(frame, &world->hazards.items[i]);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive)
            continue;

        if (enemy->spawning > 0 && actor_is_visible(frame, &enemy->body.shape))
            draw_spawn_warning(frame, enemy);
        else if (enemy->telegraph == TELEGRAPH_RUSH)
            draw_lane(frame, enemy);
    }
}

static void draw_shell(const Frame *frame, const Hazard *hazard) {
    Canvas *canvas = frame->canvas;
    const float t = progress_of(frame, hazard->warning, hazard->warning_total);
    for (int i = 0; i < 8; i++)
        draw_arc(canvas, hazard->to, hazard->radius, 1.8f, 45 * (float)i + 60 * t, 24 + 21 * t,
                 frame->palette.danger);
    if (vec2_distance(hazard->from, hazard->to) < 1)
        return;
    const float rise = 4 * t * (1 - t), size = 0.8f + 0.6f * rise;
    const Vec2 ground = vec2_lerp(hazard->from, hazard->to, t);
    Vec2 way = vec2_sub(hazard->to, hazard->from);
    way.y -= SHELL_APEX * 4 * (1 - 2 * t);
    draw_disc(canvas, ground, 4, SHADOW_COLOR);
    draw_sprite(canvas, canvas_sprite(canvas, "enemies/mortar_shell"),
                (Pose){.center = {ground.x, ground.y - SHELL_APEX * rise},
                       .degrees = angle_of(way),
                       .scale = {size, size}});
}

static void draw_beam(const Frame *frame, const Hazard *hazard) {
    Canvas *canvas = frame->canvas;
    const Color danger = frame->palette.danger;
    const float width = 2 * hazard->radius;
    if (hazard->warning > 0) {
        const float t = progress_of(frame, hazard->warning, hazard->warning_total);
        draw_line(canvas, hazard->from, hazard->to, width, color_alpha(danger, 0.06f + 0.16f * t));
        draw_line(canvas, hazard->from, hazard->to, 0.8f + 0.8f * t,
                  color_alpha(color_mix(danger, WHITE, 0.7f * t * t * t), 0.55f + 0.45f * t));
        draw_glow(canvas, hazard->to, 5 + 6 * t, danger);
        return;
    }
    const float throb = 1 + 0.15f * frame->look->flashes * oscillate(frame->seconds, 14);
    draw_line(canvas, hazard->from, hazard->to, width + 9 * throb, color_alpha(danger, 0.22f));
    draw_line(canvas, hazard->from, hazard->to, width, danger);
    draw_line(canvas, hazard->from, hazard->to, width * 0.45f * throb, WHITE);
    draw_glow(canvas, hazard->from, width + 12, WHITE);
    draw_glow(canvas, hazard->to, width + 16 * throb, color_mix(danger, WHITE, 0.5f));
}

// A ring closes on whatever is about to attack.
static void draw_windup(const Frame *frame, const Enemy *enemy, const Shape *shape) {
    const float t = progress_of(frame, enemy->timer, enemy->timer_total);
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
    if (!boss && shape.half.x >= MIN_HEALTH_BAR_RADIUS && enemy->max_hp > 0)
        actor_draw_health(frame, &shape, enemy->hp / enemy->max_hp, HEALTH_COLOR);
}

void telegraphs_draw(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && actor_is_visible(frame, &enemy->body.shape))
            draw_enemy_overlays(frame, enemy, actor_seconds(frame, i));
    }
    for (int i = 0; i < world->hazards.count; i++) {
        const Hazard *hazard = &world->hazards.items[i];
        if (hazard->alive && hazard->type == HAZARD_BLAST)
            draw_shell(frame, hazard);
        else if (hazard->alive)
            draw_beam(frame, hazard);
    }
}
