#include "view/hud/markers.h"

#include "base/math/angle.h"
#include "view/actors/art.h"
#include "view/hud/screen_edge.h"
#include "view/hud/stakes.h"
#include "view/places/places.h"
#include "view/places/way.h"

#define THREAT_RANGE (12 * TILE) // past the edge; an attack is marked from any distance
#define THREAT_INSET 11.0f
#define BADGE_INSET 34.0f
#define PANEL_DEPTH 98.0f // badges stay this far from the top and bottom, clear of the panels
#define THREAT_COLOR RGB(0xff9a3cu)
enum { SECTORS = 40 };

// The enemies in one sector share one arrow, which points at the most urgent of them.
typedef struct {
    Vec2 at;
    float urgency; // 0 for none, up to 1 by nearness; above 1 it is about to attack
} Threat;

// The nearest goal or key found so far. Only the nearest gets a marker.
typedef struct {
    bool found;
    Vec2 position;
    float distance;
    SpriteId symbol;
    Color color;
} NearestTarget;

static Aabb screen_box(const HudContext *context) {
    return (Aabb){{0, 0}, context->size};
}

static bool is_on_screen(const HudContext *context, Vec2 at) {
    return aabb_overlap(screen_box(context), aabb_of_point(at));
}

static float bearing(const HudContext *context, Vec2 at) {
    return angle_of(vec2_sub(at, vec2_scale(context->size, 0.5f)));
}

static void draw_arrow(const HudContext *context, Vec2 at, float degrees, float size, Color color) {
    draw_sprite(context->canvas, canvas_sprite(context->canvas, "ui/marker"),
                (Pose){.center = at, .degrees = degrees, .scale = {size, size}, .tint = color});
}

static void draw_threat(const HudContext *context, const Threat *threat) {
    const Vec2 at = screen_edge_point(aabb_grown(screen_box(context), -THREAT_INSET), threat->at);
    const float degrees = bearing(context, threat->at);
    if (threat->urgency <= 1) {
        draw_arrow(context, at, degrees, 0.6f + 0.35f * threat->urgency,
                   color_alpha(THREAT_COLOR, 0.45f + 0.55f * threat->urgency));
        return;
    }
    const Color danger = context->frame->palette.danger;
    const Color color = color_mix(danger, WHITE, 0.4f * hud_blink(context, 3));
    draw_glow(context->canvas, at, 46, color_alpha(danger, 0.55f));
    draw_arrow(context, at, degrees, 0.95f, color);
    hud_symbol(context, "ui/warning", vec2_add_scaled(at, angle_vector(degrees), -22), 1, color);
}

static void draw_threats(const HudContext *context) {
    const World *world = context->world;
    const float range =
        THREAT_RANGE * context->frame->lens.scale / canvas_lens(context->canvas).scale;
    const Aabb in_range = aabb_grown(screen_box(context), range);
    Threat threats[SECTORS] = {0};
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive || enemy->asleep || enemy_def(world, enemy)->practice ||
            places_hide(context->frame->places, enemy->body.shape.center))
            continue;
        const Vec2 at =
            hud_from_world(context, body_position(&enemy->body, context->frame->between_ticks));
        const bool attacks = enemy->state == ENEMY_WINDUP || enemy->state == ENEMY_ATTACKING;
        if (is_on_screen(context, at) || !(attacks || aabb_overlap(in_range, aabb_of_point(at))))
            continue;
        const float beyond = vec2_distance(at, screen_edge_point(screen_box(context), at));
        const float urgency = attacks ? 2 : 1 - beyond / range;
        Threat *threat =
            &threats[floor_int((bearing(context, at) + 360) / 360 * SECTORS) % SECTORS];
        if (urgency > threat->urgency)
            *threat = (Threat){at, urgency};
    }
    for (int i = 0; i < SECTORS; i++)
        if (threats[i].urgency > 0)
            draw_threat(context, &threats[i]);
}

static void draw_badge_at(const HudContext *context, Vec2 at, float degrees, SpriteId symbol,
                          Color color) {
    const Vec2 size = sprite_size(context->canvas, symbol);
    draw_disc(context->canvas, at, 14, color_alpha(HUD_BACK, 0.85f));
    draw_arc(context->canvas, at, 14, 1.6f, 0, 360, color);
    hud_icon(context, symbol, at, 21 / max_float(size.x, 1), color);
    draw_arrow(context, vec2_add_scaled(at, angle_vector(degrees), 21 + 3 * hud_blink(context, 1)),
               degrees, 0.62f, color);
}

static void draw_badge(const HudContext *context, Vec2 position, SpriteId symbol, Color color) {
    const Vec2 target = hud_from_world(context, position);
    if (is_on_screen(context, target))
        return;
    const Aabb track = {{BADGE_INSET, PANEL_DEPTH},
                        {context->size.x - BADGE_INSET, context->size.y - PANEL_DEPTH}};
    draw_badge_at(context, screen_edge_point(track, target), bearing(context, target), symbol,
                  color);
}

// A teleporter that is the way there keeps its badge on screen too, above or below it.
static void lead_to(const HudContext *context, const NearestTarget *target, float degrees) {
    const LevelObject *teleporter = way_first_teleporter(places_secrecy(context->frame->places),
                                                         context->world, target->position);
    const Shape *pad = teleporter ? &teleporter->shape : NULL;
    if (!pad || !is_on_screen(context, hud_from_world(context, pad->center))) {
        draw_badge(context, pad ? pad->center : target->position, target->symbol, target->color);
        return;
    }
    const Vec2 back = vec2_negate(angle_vector(degrees));
    const Vec2 rim = hud_from_world(context, vec2_add_scaled(pad->center, back, pad->half.y));
    draw_badge_at(context, vec2_add_scaled(rim, back, 34), degrees, target->symbol, target->color);
}

static void consider(const HudContext *context, NearestTarget *nearest, Vec2 position,
                     SpriteId symbol, Color color) {
    if (places_hide(context->frame->places, position))
        return;
    const float distance =
        vec2_distance(hud_from_world(context, position), vec2_scale(context->size, 0.5f));
    if (!nearest->found || distance < nearest->distance)
        *nearest = (NearestTarget){true, position, distance, symbol, color};
}

static void consider_targets(const HudContext *context, NearestTarget *nearest) {
    const World *world = context->world;
    const Goal goal = world->level->goal;
    const Color accent = context->frame->palette.accent;
    const SpriteId diamond = canvas_sprite(context->canvas, "ui/goal");
    const SpriteId skull = canvas_sprite(context->canvas, "ui/skull");
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive)
            continue;
        if (obstacle_is_required(world, obstacle) ||
            (goal == GOAL_DEFEND &&
             obstacle_traits(world, obstacle)->objective == OBJECTIVE_DEFEND))
            consider(context, nearest, obstacle->body.shape.center, diamond, accent);
    }
    // Under `clear` the nearest enemy is the goal, and is marked once none is left on screen.
    for (int i = 0; goal != GOAL_DEFEND && i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && enemy_is_required(world, enemy))
            consider(context, nearest, body_position(&enemy->body, context->frame->between_ticks),
                     skull, accent);
    }
}

static bool is_wanted(const World *world, const bool *wanted, int index) {
    const LevelObject *object = world_object(world, index);
    return (object->name != NO_NAME && wanted[object->name]) ||
           (object->wave != NO_NAME && wanted[object->wave]);
}

// What a trigger that wins the level is waiting for.
static void consider_wanted(const HudContext *context, NearestTarget *nearest) {
    const World *world = context->world;
    const Color accent = context->frame->palette.accent;
    const SpriteId diamond = canvas_sprite(context->canvas, "ui/goal");
    bool *wanted = stakes_wanted_names(world);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && is_wanted(world, wanted, enemy->object))
            consider(context, nearest, body_position(&enemy->body, context->frame->between_ticks),
                     canvas_sprite(context->canvas, "ui/skull"), accent);
    }
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive &&
            is_wanted(world, wanted, world->obstacles.items[i].object))
            consider(context, nearest, world->obstacles.items[i].body.shape.center, diamond,
                     accent);
    for (int i = 0; i < world->pickups.count; i++)
        if (world->pickups.items[i].alive &&
            is_wanted(world, wanted, world->pickups.items[i].object))
            consider(context, nearest, world->pickups.items[i].body.shape.center, diamond, accent);
    for (int i = 0; i < world->level->objects.count; i++)
        if (world_object(world, i)->class == OBJECT_AREA && is_wanted(world, wanted, i))
            consider(context, nearest, world_object(world, i)->shape.center, diamond, accent);
    free(wanted);
}

static void draw_goals(const HudContext *context) {
    const World *world = context->world;
    const Palette *palette = &context->frame->palette;
    NearestTarget goal = {0}, key = {0};
    for (int i = 0; world->progress.exit_open && i < world->level->objects.count; i++) {
        const LevelObject *object = &world->level->objects.items[i];
        if (object->class == OBJECT_EXIT)
            consider(context, &goal, object->shape.center,
                     canvas_sprite(context->canvas, "ui/exit"), palette->good);
    }
    if (!goal.found)
        consider_targets(context, &goal);
    if (world->level->goal == GOAL_SCRIPT)
        consider_wanted(context, &goal);
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (pickup->alive && pickup->kind == PICKUP_KEY &&
            !(world->progress.keys & 1 << pickup->detail))
            consider(context, &key, pickup->body.shape.center,
                     art_pickup(context->canvas, PICKUP_KEY, pickup->detail),
                     color_mix(palette->keys[pickup->detail], WHITE, 0.4f));
    }
    if (goal.found)
        lead_to(context, &goal, 90);
    if (key.found)
        lead_to(context, &key, -90);
}

void markers_draw(const HudContext *context) {
    draw_threats(context);
    draw_goals(context);
    for (int i = 0; i < context->world->setup.player_count; i++)
        draw_badge(context, context->world->players[i].body.shape.center,
                   art_for_player(context->canvas, "ui/mark_", i),
                   context->frame->palette.players[i]);
}
