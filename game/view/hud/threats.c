#include "view/hud/threats.h"

#include "base/math/angle.h"
#include "view/hud/screen_edge.h"
#include "view/places/places.h"

#define THREAT_RANGE (12 * TILE)    // past the edge; an attack is marked from any distance
#define THREAT_COLOR RGB(0xffd8c8u) // pale, so that an arrow is not taken for a small enemy
// Marks that would be nearer to each other than these shares of the screen's height are merged.
#define WARNING_SPACING 0.22f
#define CROWD_SPACING 0.45f
enum { SECTORS = 16, PACK = 3, HORDE = 10 };

// The enemies in one direction, which share a mark.
typedef struct {
    Vec2 sum; // of their places on screen
    int count;
    float nearness; // of the nearest, from 0 to 1
} Threat;

static Aabb screen_box(const HudContext *context) {
    return (Aabb){{0, 0}, context->size};
}

static float bearing(const HudContext *context, Vec2 at) {
    return angle_of(vec2_sub(at, vec2_scale(context->size, 0.5f)));
}

static Vec2 middle_of(const Threat *threat) {
    return vec2_scale(threat->sum, 1 / (float)threat->count);
}

static Vec2 edge_of(const HudContext *context, const Threat *threat) {
    return screen_edge_point(screen_box(context), middle_of(threat));
}

static void join(Threat *threat, Threat other) {
    *threat = (Threat){vec2_add(threat->sum, other.sum), threat->count + other.count,
                       max_float(threat->nearness, other.nearness)};
}

// Each counts as if it stood on the edge, so that the middle of several is near the edge too.
static void note(const HudContext *context, Threat *sectors, Vec2 at, float nearness) {
    join(&sectors[floor_int((bearing(context, at) + 360) / 360 * SECTORS) % SECTORS],
         (Threat){screen_edge_point(screen_box(context), at), 1, nearness});
}

static void merge_neighbours(const HudContext *context, Threat *sectors, float spacing) {
    for (int i = 0; i < SECTORS; i++)
        for (int j = i + 1; j < SECTORS && sectors[i].count > 0; j++)
            if (sectors[j].count > 0 &&
                vec2_distance(edge_of(context, &sectors[i]), edge_of(context, &sectors[j])) <
                    spacing * context->size.y) {
                join(&sectors[i], sectors[j]);
                sectors[j] = (Threat){0};
            }
}

static void draw_warning(const HudContext *context, const Threat *threat) {
    const Vec2 at = hud_claim(context, edge_of(context, threat), vec2(22, 22));
    const float degrees = bearing(context, middle_of(threat));
    const Vec2 out = angle_vector(degrees);
    const Color danger = context->frame->palette.danger;
    const Color color = color_mix(danger, WHITE, 0.4f * hud_blink(context, 3));
    draw_glow(context->canvas, vec2_add_scaled(at, out, 11), 46, color_alpha(danger, 0.55f));
    hud_arrow(context, vec2_add_scaled(at, out, 11), degrees, 0.95f, color);
    hud_symbol(context, "ui/warning", vec2_add_scaled(at, out, -10), 1, color);
}

// One arrow is a stray or two, two are a pack, and three a horde.
static void draw_crowd(const HudContext *context, const Threat *threat) {
    const int arrows = 1 + (threat->count >= PACK) + (threat->count >= HORDE);
    const float size = 0.6f + 0.3f * threat->nearness, pitch = 11 * size;
    const float length = pitch * (float)(arrows - 1), half = 11 + length / 2;
    const Vec2 at = hud_claim(context, edge_of(context, threat), vec2(half, half));
    const float degrees = bearing(context, middle_of(threat));
    for (int i = 0; i < arrows; i++)
        hud_arrow(context,
                  vec2_add_scaled(at, angle_vector(degrees), pitch * (float)i - length / 2),
                  degrees, size, color_alpha(THREAT_COLOR, 0.45f + 0.55f * threat->nearness));
}

static bool is_out_of_sight(const HudContext *context, Vec2 at) {
    return !aabb_overlap(screen_box(context), aabb_of_point(at)) ||
           panels_cover(context->panels, aabb_of_point(at));
}

static void note_enemies(const HudContext *context, Threat *warnings, Threat *crowds) {
    const World *world = context->world;
    const float range =
        THREAT_RANGE * context->frame->lens.scale / canvas_lens(context->canvas).scale;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive || enemy->hp <= 0 || enemy->asleep || enemy_def(world, enemy)->practice ||
            places_hide(context->frame->places, enemy->body.shape.center))
            continue;
        const Vec2 at =
            hud_from_world(context, body_position(&enemy->body, context->frame->between_ticks));
        const float beyond = vec2_distance(at, screen_edge_point(screen_box(context), at));
        const bool attacks = enemy->state == ENEMY_WINDUP || enemy->state == ENEMY_ATTACKING;
        if (attacks && is_out_of_sight(context, at) &&
            (beyond > 0 || !enemy_def(world, enemy)->boss))
            note(context, warnings, at, 1);
        else if (beyond > 0 && beyond < range)
            note(context, crowds, at, 1 - beyond / range);
    }
}

// The warning outlasts the shot, which also covers an attack that has no wind-up.
static void note_shots(const HudContext *context, Threat *warnings) {
    for (int i = 0; i < RECENT_SHOTS; i++) {
        const RecentShot *shot = &context->hud->shots[i];
        const Vec2 at = hud_from_world(context, shot->from);
        if (shot->ticks_left > 0 && !aabb_overlap(screen_box(context), aabb_of_point(at)) &&
            !places_hide(context->frame->places, shot->from))
            note(context, warnings, at, 1);
    }
}

static bool is_near_any(const HudContext *context, const Threat *threat, const Threat *sectors) {
    for (int i = 0; i < SECTORS; i++)
        if (sectors[i].count > 0 &&
            vec2_distance(edge_of(context, threat), edge_of(context, &sectors[i])) <
                WARNING_SPACING * context->size.y)
            return true;
    return false;
}

void threats_draw(const HudContext *context) {
    Threat warnings[SECTORS] = {0}, crowds[SECTORS] = {0};
    note_enemies(context, warnings, crowds);
    note_shots(context, warnings);
    merge_neighbours(context, warnings, WARNING_SPACING);
    merge_neighbours(context, crowds, CROWD_SPACING);
    for (int i = 0; i < SECTORS; i++)
        if (warnings[i].count > 0)
            draw_warning(context, &warnings[i]);
    for (int i = 0; i < SECTORS; i++)
        if (crowds[i].count > 0 && !is_near_any(context, &crowds[i], warnings))
            draw_crowd(context, &crowds[i]);
}
