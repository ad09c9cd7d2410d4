// Shoves, and the slams that they end in: the moment that the game is about.
#include "view/effects/cues.h"

#define FULL_SLAM 14.0f // the damage at which a slam looks its largest
#define WALL_REACH 10.0f

void cue_shove(Show *show, const Event *event) {
    const Color color = fx_player_color(show, event);
    const Vec2 way = vec2_normalize(event->direction);
    fx_flash(show, event->position, 24, color, 7);
    fx_sparks(show, event->position, color, (Burst){7, way, 65, .speed = 7});
    fx_add(show, (Particle){.shape = FX_CHEVRON,
                            .position = event->position,
                            .velocity = vec2_scale(way, 3),
                            .drag = 0.2f,
                            .degrees = angle_of(way),
                            .size = {20, 30},
                            .grow = 1.8f,
                            .color = WHITE,
                            .end = color,
                            .life = 11});
    fx_jolt(show, event->position, 0.25f, vec2_scale(way, 3));
}

// The wall lights up from the point of impact, and the light runs along it as far as it goes.
static void light_the_wall(Show *show, const Edge *edge, Vec2 at, float force) {
    const Vec2 along = vec2_perp(edge_normal(edge));
    const float step = 8, reach = lerp_float(2, 4.5f, force) * TILE;
    for (int side = -1; side <= 1; side += 2)
        for (int i = side < 0; (float)i * step < reach; i++) {
            const Vec2 on = vec2_add_scaled(at, along, (float)(side * i) * step);
            if (!outline_edge_near(show->outline, on, edge_normal(edge), 2))
                break;
            const float near = 1 - (float)i * step / reach;
            fx_add(show, (Particle){.shape = FX_GLOW,
                                    .position = on,
                                    .degrees = angle_of(along),
                                    .size = {34, 7 + 15 * near},
                                    .grow = 0.6f,
                                    .color = color_alpha(HOT, 0.45f + 0.55f * show->look->flashes),
                                    .end = EMBER,
                                    .life = 9 + round_int(34 * near * near),
                                    .age = -max_int(i - 4, 0) / 2});
        }
}

// Fresh cracks glow, and cool into the mark that stays.
static void add_hot_mark(Show *show, Mark mark) {
    particles_stain(&show->effects->particles, mark);
    fx_add(show, (Particle){.shape = mark.shape,
                            .position = mark.position,
                            .degrees = mark.degrees,
                            .size = mark.size,
                            .color = HOT,
                            .end = EMBER,
                            .life = 70,
                            .silhouette = true});
}

static void crack_the_wall(Show *show, const Edge *edge, Vec2 at, float force) {
    const Vec2 normal = edge_normal(edge);
    const float depth =
        min_float(lerp_float(20, 30, force), edge_is_level(edge) ? edge->size.y : edge->size.x);
    float half = lerp_float(18, 30, force);
    while (half > 4 &&
           !(outline_edge_near(show->outline, vec2_add_scaled(at, vec2_perp(normal), half), normal,
                               2) &&
             outline_edge_near(show->outline, vec2_add_scaled(at, vec2_perp(normal), -half), normal,
                               2)))
        half -= 4;
    const Mark dent = {
        FX_DENT,          MARK_WALL, vec2_add_scaled(at, normal, -depth / 2), vec2(depth, 2 * half),
        angle_of(normal), WHITE};
    const float spread = lerp_float(34, 54, force);
    const Mark cracks = {FX_CRACKS,
                         MARK_FLOOR,
                         vec2_add_scaled(at, normal, spread / 2),
                         vec2(spread, 1.5f * spread),
                         angle_of(normal),
                         WHITE};
    add_hot_mark(show, dent);
    add_hot_mark(show, cracks);
    fx_debris(show, vec2_add_scaled(at, normal, 4), FX_SHARD, 8,
              color_mix(show->theme->wall, show->theme->rim, 0.5f),
              (Burst){round_int(5 + 9 * force), normal, 78, .speed = 4 + 4 * force});
}

static const Edge *wall_at(const Show *show, Vec2 point, Vec2 normal) {
    return outline_edge_near(show->outline, point, normal, WALL_REACH);
}

void cue_slam(Show *show, const Event *event) {
    const float force = clamp_float(event->amount / FULL_SLAM, 0.15f, 1);
    const Vec2 normal = vec2_normalize(event->direction), along = vec2_perp(normal);
    const Edge *edge = wall_at(show, event->position, normal);
    Vec2 at = event->position;
    if (edge) {
        at = edge_position(edge,
                           clamp_float(edge_is_level(edge) ? at.x : at.y, edge->from, edge->to), 0);
        light_the_wall(show, edge, at, force);
        crack_the_wall(show, edge, at, force);
    }
    fx_flash(show, at, 20 + 20 * force, HOT, 7);
    fx_add(show, (Particle){.shape = FX_STAR,
                            .position = at,
                            .degrees = angle_of(along),
                            .size = {120 + 150 * force, 44},
                            .grow = 0.5f,
                            .color = fx_flashing(show, HOT),
                            .end = fx_flashing(show, AMBER),
                            .life = 7});
    fx_shock(show, at, 40 + 44 * force, AMBER, 14);
    fx_light(show, at, (3.5f + 3 * force) * TILE, color_alpha(HOT, 0.7f), 20);
    fx_sparks(show, at, AMBER, (Burst){round_int(4 + 10 * force), normal, 70, .speed = 9});
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 jet = vec2_add_scaled(vec2_scale(along, (float)side), normal, 0.2f);
        fx_sparks(show, at, AMBER,
                  (Burst){round_int(4 + 10 * force), jet, 12, .speed = 8 + 8 * force});
        fx_smoke(show, at, 15, color_alpha(show->theme->rim, 0.3f),
                 (Burst){4, jet, 14, .speed = 5});
    }
    fx_jolt(show, at, 0.4f + 0.35f * force, vec2_scale(normal, -4 - 7 * force));
    fx_hit_stop(show, at, force > 0.6f ? 3 : 2);
}

// One slam may kill several, and gets one fanfare: the last kill's, which has the full multiplier.
static bool is_followed_by_another(const Show *show, const Event *kill) {
    const Events *events = &show->world->events;
    for (const Event *event = kill + 1; event < events->items + events->count; event++)
        if (event->type == EVENT_SLAM_KILL &&
            vec2_distance(event->position, kill->position) < 3 * TILE)
            return true;
    return false;
}

// The slam that a kill follows on.
static bool was_against_a_wall(const Show *show, const Event *kill) {
    const Event *events = show->world->events.items;
    for (int i = (int)(kill - events); i >= 0; i--)
        if (events[i].type == EVENT_SLAM)
            return wall_at(show, events[i].position, vec2_normalize(events[i].direction)) != NULL;
    return false;
}

// Above the slam, or below it where that keeps the words off the ship.
static Vec2 callout_place(const Show *show, const Event *kill) {
    const Player *player = &show->world->players[clamp_int(kill->player, 0, MAX_PLAYERS - 1)];
    const bool ship_is_above = player->body.shape.center.y < kill->position.y - TILE / 2;
    return vec2(kill->position.x, kill->position.y + (ship_is_above ? 1.7f : -1.7f) * TILE);
}

void cue_slam_kill(Show *show, const Event *event) {
    if (is_followed_by_another(show, event))
        return;
    const Vec2 at = event->position;
    const Color color = fx_player_color(show, event);
    fx_shock(show, at, 4.4f * TILE, color, 20);
    fx_sparks(show, at, color, (Burst){16, .speed = 14, .scatter = 20});
    fx_popup(show, POPUP_CALLOUT, callout_place(show, event), show->palette.accent,
             was_against_a_wall(show, event) ? "effect.wall_slam" : "effect.slam",
             round_int(event->amount));
    fx_screen_flash(show, at, color_alpha(HOT, 0.06f));
    fx_jolt(show, at, 0.8f, vec2(0, 0));
    fx_hit_stop(show, at, 4);
}

void cue_stunned(Show *show, const Event *event) {
    fx_ring(show, event->position, 10, 34, 3, show->palette.accent, 16);
    fx_popup(show, POPUP_NOTE, event->position, show->palette.accent, "effect.stunned", 0);
}

void cue_crush(Show *show, const Event *event) {
    fx_smoke(show, event->position, 16, color_alpha(STEEL, 0.3f),
             (Burst){8, .speed = 3.4f, .scatter = 14});
    fx_sparks(show, event->position, AMBER, (Burst){9, .speed = 7, .scatter = 10});
    fx_jolt(show, event->position, 0.28f, vec2(0, 0));
}

void cue_fell(Show *show, const Event *event) {
    const float radius = max_float(event->amount, 6);
    fx_ring(show, event->position, 2.2f * radius, 2, 3, STEEL, 24);
    fx_add(show, (Particle){.shape = FX_COG,
                            .layer = LAYER_LOW,
                            .position = event->position,
                            .spin = 16,
                            .size.x = 2 * radius,
                            .grow = 0.05f,
                            .color = STEEL,
                            .end = SOOT,
                            .life = 32});
    fx_add(show, (Particle){.shape = FX_STAR,
                            .position = event->position,
                            .size.x = 2.4f * radius,
                            .grow = 0.2f,
                            .color = AMBER,
                            .life = 14,
                            .age = -30});
}
