#include "view/actors/abilities.h"

#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/weapons/well.h"
#include "view/actors/common.h"
#include "view/actors/hazards.h"

#define WELD_COLOR RGB(0xfff2b8u)
#define PULL_COLOR RGB(0xb48cffu)
#define CHAIN_PITCH 9.0f
#define ARC_PITCH 22.0f

static Vec2 drawn_at(const Frame *frame, const Enemy *enemy) {
    return body_position(&enemy->body, frame->between_ticks);
}

static bool line_is_visible(const Frame *frame, Vec2 from, Vec2 to) {
    return aabb_overlap(aabb_grown(aabb_union(aabb_of_point(from), aabb_of_point(to)), TILE),
                        canvas_visible(frame->canvas));
}

// It sags while it is slack.
static void draw_chain(const Frame *frame, const Enemy *enemy, const Enemy *anchor) {
    const Vec2 from = drawn_at(frame, anchor), to = drawn_at(frame, enemy);
    const float length = vec2_distance(from, to);
    const float sag = 0.15f * max_float(enemy_abilities(frame->world, anchor)->reach - length, 0);
    const int links = max_int(round_int(length / CHAIN_PITCH), 1);
    const SpriteId sprite = canvas_sprite(frame->canvas, "fx/chain_link");
    Vec2 last = from;
    for (int i = 1; i <= links && line_is_visible(frame, from, to); i++) {
        const float t = (float)i / (float)links;
        const Vec2 next = vec2_add(vec2_lerp(from, to, t), vec2(0, 4 * sag * t * (1 - t)));
        draw_sprite(frame->canvas, sprite,
                    (Pose){.center = vec2_lerp(last, next, 0.5f),
                           .degrees = angle_of(vec2_sub(next, last)),
                           .scale = {1, i % 2 ? 1 : 0.5f}});
        last = next;
    }
}

// Broken rings that close on the centre.
static void draw_inflow(const Frame *frame, Vec2 center, float radius, Color color) {
    enum { RINGS = 3, ARCS = 6 };
    draw_arc(frame->canvas, center, radius, 1.2f, 0, 360, color_alpha(color, 0.3f));
    for (int ring = 0; ring < RINGS; ring++) {
        const float t = fmodf(frame->seconds * 0.7f + (float)ring / RINGS, 1);
        for (int arc = 0; arc < ARCS; arc++)
            draw_arc(frame->canvas, center, radius * (1 - 0.9f * t), 1.2f + 2 * t,
                     360.0f / ARCS * (float)arc + 80 * t * t, 30,
                     color_alpha(color, 2.2f * t * (1 - t)));
    }
}

static void draw_blast_warning(const Frame *frame, const Enemy *enemy, float radius) {
    const float t = countdown_progress(frame, enemy->timer, enemy->timer_total);
    const Vec2 center = drawn_at(frame, enemy);
    draw_disc(frame->canvas, center, radius * t, color_alpha(frame->palette.danger, 0.16f));
    draw_arc(frame->canvas, center, radius, 1.5f + t, 0, 360,
             color_alpha(frame->palette.danger, 0.45f + 0.45f * t));
}

static void draw_wells(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *well = &world->projectiles.items[i];
        if (!well->alive || world->defs->weapons[well->weapon].type != SHOT_WELL ||
            !well_is_open(well))
            continue;
        const float fade = min_float((float)well->life / 15, 1);
        draw_inflow(frame, well->body.shape.center, well->body.shape.half.x,
                    color_alpha(frame->palette.players[well->owner], fade));
    }
}

void abilities_draw_floor(const Frame *frame) {
    const World *world = frame->world;
    draw_wells(frame);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy_is_present(enemy))
            continue;
        const Abilities *abilities = enemy_abilities(world, enemy);
        const Enemy *anchor = enemy->chained ? world_enemy(world, enemy->anchor) : NULL;
        if (anchor)
            draw_chain(frame, enemy, anchor);
        const Shape aura = shape_circle(drawn_at(frame, enemy), abilities->reach);
        if (abilities->pulls > 0 && aura_is_on(world, enemy) && actor_is_visible(frame, &aura))
            draw_inflow(frame, aura.center, abilities->reach, color_alpha(PULL_COLOR, 0.8f));
        if (abilities->blast_radius > 0 && enemy->state == ENEMY_WINDUP)
            draw_blast_warning(frame, enemy, abilities->blast_radius);
    }
}

// A line that crackles from side to side by up to `swing`.
static void draw_crackle(const Frame *frame, Vec2 from, Vec2 to, float swing, Color color) {
    const int pieces = max_int(round_int(vec2_distance(from, to) / ARC_PITCH), 2);
    const Vec2 side = vec2_perp(vec2_direction(from, to));
    const float beat = floorf(frame->seconds * 20);
    Vec2 last = from;
    for (int i = 1; i <= pieces; i++) {
        const float off = i < pieces ? swing * sinf(beat * 2.4f + (float)(i * i) * 1.7f) : 0;
        const Vec2 next = vec2_add_scaled(vec2_lerp(from, to, (float)i / (float)pieces), side, off);
        draw_line(frame->canvas, last, next, 1.5f, color);
        last = next;
    }
}

static void draw_link(const Frame *frame, const Enemy *enemy, const Enemy *far_end) {
    const Vec2 from = drawn_at(frame, enemy), to = drawn_at(frame, far_end);
    const int sweeper = link_sweeper(enemy, far_end);
    const Color color =
        sweeper == NO_PLAYER ? frame->palette.danger : frame->palette.players[sweeper];
    if (!line_is_visible(frame, from, to))
        return;
    if (sweeper == NO_PLAYER && enemy->link_warning > 0) {
        const float t = countdown_progress(frame, enemy->link_warning, LINK_WARNING_TICKS);
        draw_line(frame->canvas, from, to, 1.2f, color_alpha(color, 0.35f + 0.4f * t));
        draw_line(frame->canvas, from, vec2_lerp(from, to, t / 2), 2.6f, color_alpha(color, 0.8f));
        draw_line(frame->canvas, to, vec2_lerp(to, from, t / 2), 2.6f, color_alpha(color, 0.8f));
        return;
    }
    draw_line(frame->canvas, from, to, 4 * LINK_RADIUS, color_alpha(color, 0.18f));
    draw_line(frame->canvas, from, to, 1.6f * LINK_RADIUS, color_alpha(color, 0.9f));
    draw_crackle(frame, from, to, LINK_RADIUS, WHITE);
}

// The ring fills as the shell goes on.
static void draw_weld(const Frame *frame, const Enemy *enemy, const Enemy *welder) {
    const Vec2 at = drawn_at(frame, enemy);
    const float t = countdown_progress(frame, enemy->welding, WELD_TICKS);
    const float radius = enemy->body.shape.half.x + 3;
    const Vec2 tip = vec2_add_scaled(at, angle_vector(360 * t - 90), radius);
    const Vec2 torch = vec2_add_scaled(drawn_at(frame, welder), angle_vector(welder->facing),
                                       welder->body.shape.half.x);
    draw_crackle(frame, torch, tip, 3, color_alpha(WELD_COLOR, 0.7f));
    draw_arc(frame->canvas, at, radius, 3, -90, 360 * t, RGB(0xc4d4ecu));
    draw_glow(frame->canvas, tip, 10, WELD_COLOR);
}

static void draw_fitted(const Frame *frame, const Enemy *enemy, const char *sprite, float opacity) {
    const float size = enemy->body.shape.half.x / USUAL_ENEMY_RADIUS;
    draw_sprite(frame->canvas, canvas_sprite(frame->canvas, sprite),
                (Pose){.center = drawn_at(frame, enemy),
                       .scale = {size, size},
                       .tint = color_alpha(WHITE, opacity)});
}

static void draw_marks(const Frame *frame, const Enemy *enemy) {
    const Enemy *welder = enemy->welding > 0 ? world_enemy(frame->world, enemy->welder) : NULL;
    if (welder)
        draw_weld(frame, enemy, welder);
    if (enemy->chained)
        draw_fitted(frame, enemy, "fx/shackle", 1);
    if (enemy->chilled > 0)
        draw_fitted(frame, enemy, "fx/rime", min_float((float)enemy->chilled / 30, 1));
    if (enemy->drawn > 0)
        draw_arc(frame->canvas, drawn_at(frame, enemy), enemy->body.shape.half.x + 3, 1.5f,
                 angle_of(vec2_sub(enemy->body.shape.center, enemy->drawn_to)) - 60, 120,
                 color_alpha(frame->palette.players[0], 0.7f));
}

void abilities_draw(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const Enemy *far_end = link_far_end(world, enemy);
        if (far_end)
            draw_link(frame, enemy, far_end);
        if (enemy_is_present(enemy) && !enemy_is_hulk(enemy) &&
            (enemy->welding > 0 || enemy->chained || enemy->chilled > 0 || enemy->drawn > 0) &&
            actor_is_visible(frame, &enemy->body.shape))
            draw_marks(frame, enemy);
    }
}
