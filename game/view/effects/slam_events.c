// Handlers for shoves, slams, stuns, crushes and falls.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"

#define FULL_SLAM 14.0f // the damage at which a slam looks its largest

void on_shove(EffectContext *context, const Event *event) {
    const Color color = fx_player_color(context, event);
    const Vec2 way = vec2_normalize(event->direction);
    fx_flash(context, event->position, 24, color, 7);
    fx_sparks(context, event->position, color, (Burst){7, way, 65, .speed = 7});
    fx_add(context, (Particle){.shape = FX_CHEVRON,
                               .position = event->position,
                               .velocity = vec2_scale(way, 3),
                               .drag = 0.2f,
                               .degrees = angle_of(way),
                               .size = {20, 30},
                               .grow = 1.8f,
                               .color = WHITE,
                               .end = color,
                               .life = 11});
    fx_shake(context, event->position, 0.25f, vec2_scale(way, 3));
}

// A glow spreads both ways from the point of impact, and stops where the wall ends.
static void light_the_wall(EffectContext *context, const WallEdge *edge, Vec2 at, float force,
                           float share) {
    const Vec2 along = vec2_perp(edge_normal(edge));
    const float step = 8, reach = lerp_float(2, 4.5f, force) * TILE;
    for (int side = -1; side <= 1; side += 2)
        for (int i = side < 0; (float)i * step < reach; i++) {
            const Vec2 on = vec2_add_scaled(at, along, (float)(side * i) * step);
            if (!outline_edge_near(context->outline, on, edge_normal(edge), 2))
                break;
            const float near = 1 - (float)i * step / reach;
            fx_add(context, (Particle){.shape = FX_GLOW,
                                       .position = on,
                                       .degrees = angle_of(along),
                                       .size = {34, 7 + 15 * near},
                                       .grow = 0.6f,
                                       .color = color_alpha(
                                           HOT, share * (0.45f + 0.55f * context->look->flashes)),
                                       .end = EMBER,
                                       .life = 9 + round_int(34 * near * near),
                                       .age = -max_int(i - 4, 0) / 2});
        }
}

// Adds a decal, and a glow of the same shape that fades.
static void add_glowing_decal(EffectContext *context, Decal decal) {
    particles_add_decal(&context->effects->particles, decal);
    fx_add(context, (Particle){.shape = decal.shape,
                               .position = decal.position,
                               .degrees = decal.degrees,
                               .size = decal.size,
                               .color = HOT,
                               .end = EMBER,
                               .life = 70,
                               .silhouette = true});
}

static void crack_the_wall(EffectContext *context, const WallEdge *edge, Vec2 at, float force) {
    const Vec2 normal = edge_normal(edge);
    const float depth = min_float(lerp_float(20, 30, force),
                                  edge_is_horizontal(edge) ? edge->size.y : edge->size.x);
    float half = lerp_float(18, 30, force);
    while (half > 4 &&
           !(outline_edge_near(context->outline, vec2_add_scaled(at, vec2_perp(normal), half),
                               normal, 2) &&
             outline_edge_near(context->outline, vec2_add_scaled(at, vec2_perp(normal), -half),
                               normal, 2)))
        half -= 4;
    const Decal dent = {FX_DENT,
                        DECAL_ON_WALL,
                        vec2_add_scaled(at, normal, -depth / 2),
                        vec2(depth, 2 * half),
                        angle_of(normal),
                        WHITE};
    const float spread = lerp_float(34, 54, force);
    const Decal cracks = {FX_CRACKS,
                          DECAL_ON_FLOOR,
                          vec2_add_scaled(at, normal, spread / 2),
                          vec2(spread, 1.5f * spread),
                          angle_of(normal),
                          WHITE};
    add_glowing_decal(context, dent);
    add_glowing_decal(context, cracks);
    fx_debris(context, vec2_add_scaled(at, normal, 4), FX_SHARD, 8,
              color_mix(context->theme->wall, context->theme->rim, 0.5f),
              (Burst){round_int(5 + 9 * force), normal, 78, .speed = 4 + 4 * force});
}

// A break has dozens of these, so each is only a click: the walls get the fireworks.
static void click(EffectContext *context, Vec2 at, Vec2 along, float force) {
    const float share = fx_claim_glare(context, at);
    fx_add(context, (Particle){.shape = FX_STAR,
                               .position = at,
                               .degrees = angle_of(along),
                               .size = {30 + 44 * force, 20},
                               .grow = 0.4f,
                               .color = fx_flashing(context, color_alpha(WHITE, share)),
                               .end = fx_flashing(context, color_alpha(AMBER, share)),
                               .life = 6});
    fx_sparks(context, at, AMBER, (Burst){2, along, 20, .speed = 4 + 5 * force});
    fx_sparks(context, at, AMBER, (Burst){2, vec2_negate(along), 20, .speed = 4 + 5 * force});
    fx_shake(context, at, 0.3f * force, vec2(0, 0));
    fx_hit_stop(context, at, force > 0.6f ? 2 : 0);
}

void on_slam(EffectContext *context, const Event *event) {
    const Vec2 normal = vec2_normalize(event->direction), along = vec2_perp(normal);
    float force = clamp_float(event->amount / FULL_SLAM, 0.15f, 1);
    if (event->kind == SLAM_IN_CROWD) {
        click(context, event->position, along, force);
        return;
    }
    force *= fx_room_in_chain(context);
    const WallEdge *edge = fx_wall_at(context, event->position, normal);
    Vec2 at = event->position;
    const float share = fx_claim_glare(context, at);
    const int sparks = round_int((4 + 10 * force) * lerp_float(0.35f, 1, share));
    if (edge) {
        at = edge_position(
            edge, clamp_float(edge_is_horizontal(edge) ? at.x : at.y, edge->from, edge->to), 0);
        light_the_wall(context, edge, at, force, share);
        crack_the_wall(context, edge, at, force);
    }
    fx_flash(context, at, 20 + 20 * force, HOT, 7);
    fx_add(context, (Particle){.shape = FX_STAR,
                               .position = at,
                               .degrees = angle_of(along),
                               .size = {120 + 150 * force, 44},
                               .grow = 0.5f,
                               .color = fx_flashing(context, color_alpha(HOT, share)),
                               .end = fx_flashing(context, color_alpha(AMBER, share)),
                               .life = 7});
    if (context->effects->chain < 3 && share > 0.5f)
        fx_shock(context, at, 40 + 44 * force, AMBER, 14);
    fx_light(context, at, (3.5f + 3 * force) * TILE, color_alpha(HOT, 0.7f * share), 20);
    fx_sparks(context, at, AMBER, (Burst){sparks, normal, 70, .speed = 9});
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 jet = vec2_add_scaled(vec2_scale(along, (float)side), normal, 0.2f);
        fx_sparks(context, at, AMBER, (Burst){sparks, jet, 12, .speed = 8 + 8 * force});
        fx_smoke(context, at, 15, color_alpha(context->theme->rim, 0.3f),
                 (Burst){4, jet, 14, .speed = 5});
    }
    fx_shake(context, at, 0.4f + 0.35f * force, vec2_scale(normal, -4 - 7 * force));
    fx_hit_stop(context, at, force > 0.6f ? 3 : 2);
}

void on_enemy_stunned(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 10, 34, 3, context->palette.accent, 16);
    fx_popup(context, POPUP_NOTE, event->position, context->palette.accent, "effect.stunned", 0);
}

void on_crush(EffectContext *context, const Event *event) {
    fx_smoke(context, event->position, 16, color_alpha(STEEL, 0.3f),
             (Burst){8, .speed = 3.4f, .scatter = 14});
    fx_sparks(context, event->position, AMBER, (Burst){9, .speed = 7, .scatter = 10});
    fx_shake(context, event->position, 0.28f, vec2(0, 0));
}

void on_fell(EffectContext *context, const Event *event) {
    const float radius = max_float(event->amount, 6);
    fx_ring(context, event->position, 2.2f * radius, 2, 3, STEEL, 24);
    fx_add(context, (Particle){.shape = FX_COG,
                               .layer = FX_LAYER_LOW,
                               .position = event->position,
                               .spin = 16,
                               .size.x = 2 * radius,
                               .grow = 0.05f,
                               .color = STEEL,
                               .end = SOOT,
                               .life = 32});
    fx_add(context, (Particle){.shape = FX_STAR,
                               .position = event->position,
                               .size.x = 2.4f * radius,
                               .grow = 0.2f,
                               .color = AMBER,
                               .life = 14,
                               .age = -30});
}
