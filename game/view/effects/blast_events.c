// Handlers for kills, explosions, broken obstacles and bosses.
#include "view/effects/emitters.h"
#include "view/effects/handlers.h"
#include "view/fixture_style.h"

#define SMALL_RADIUS 10.0f    // smaller enemies die without a ring or shake
#define HIT_STOP_RADIUS 15.0f // enemies at least this large cause hit-stop

enum { BOSS_FIREBALLS = 6 }; // thrown outward when a boss dies

static bool is_boss(const EffectContext *context, int kind) {
    const Defs *defs = context->world->defs;
    return kind >= 0 && kind < defs->enemy_count && defs->enemies[kind].boss;
}

static void add_wreckage(EffectContext *context, Vec2 at, float radius, Vec2 drift) {
    const int count = round_int(radius / 4);
    const Burst burst = {count, drift, 110, .speed = 3 + radius / 7, .scatter = radius / 2};
    fx_debris(context, at, FX_PLATE, 5 + min_float(radius / 4, 9), RGB(0xb87a52u), burst);
    fx_debris(context, at, FX_SHARD, 6, STEEL, burst);
    fx_debris(context, at, FX_COG, 7, STEEL, (Burst){count / 3, .speed = burst.speed});
}

static void add_boss_death(EffectContext *context, Vec2 at, float radius) {
    fx_fireball(context, at, 1.8f * radius, vec2(0, 0));
    for (int i = 0; i < 3; i++)
        fx_shock(context, at, (7 + 4 * (float)i) * TILE, i == 1 ? WHITE : AMBER, 30 + 16 * i);
    fx_add(context, (Particle){.shape = FX_GLOW,
                               .position = at,
                               .size = {44 * TILE, 2 * TILE},
                               .grow = 0.5f,
                               .color = fx_flashing(context, WHITE),
                               .end = fx_flashing(context, AMBER),
                               .life = 40});
    for (int i = 0; i < BOSS_FIREBALLS; i++) {
        const Vec2 way =
            angle_vector(360 * (float)i / BOSS_FIREBALLS + fx_random(context, -20, 20));
        fx_fireball(context, vec2_add_scaled(at, way, radius), 1.4f * radius, vec2_scale(way, 11));
    }
    fx_sparks(context, at, HOT, (Burst){110, .speed = 26, .scatter = radius, .stagger = 16});
    add_wreckage(context, at, 1.6f * radius, vec2(0, 0));
    fx_scorch(context, at, 2.6f * radius);
    fx_light(context, at, 22 * TILE, HOT, 90);
    fx_screen_flash(context, at, color_alpha(AMBER, 0.12f));
    fx_shake(context, at, 1, vec2(0, 0));
    fx_hit_stop(context, at, 10);
}

void on_enemy_killed(EffectContext *context, const Event *event) {
    const Vec2 at = event->position, drift = vec2_limit(vec2_scale(event->direction, 0.35f), 2.5f);
    const float radius = clamp_float(event->amount, 4, 100);
    if (is_boss(context, event->kind)) {
        add_boss_death(context, at, max_float(radius, 40));
        return;
    }
    fx_fireball(context, at,
                (radius < SMALL_RADIUS ? 1.9f : 2.4f) * radius * fx_room_in_chain(context), drift);
    add_wreckage(context, at, radius, drift);
    fx_scorch(context, at, 2 * radius);
    if (radius < SMALL_RADIUS || context->effects->chain > 2)
        return;
    fx_ring(context, at, radius, 4 * radius, 2, color_alpha(AMBER, 0.8f), 12);
    fx_shake(context, at, min_float(radius / 36, 0.7f), vec2(0, 0));
    if (radius >= HIT_STOP_RADIUS)
        fx_hit_stop(context, at, radius >= 20 ? 4 : 2);
}

void on_explosion(EffectContext *context, const Event *event) {
    const float radius = clamp_float(event->amount, 8, 12 * TILE);
    fx_fireball(context, event->position, 0.8f * radius, vec2(0, 0));
    fx_shock(context, event->position, radius, AMBER, 16);
    fx_ring(context, event->position, radius / 2, 1.5f * radius, 2, color_alpha(HOT, 0.4f), 24);
    fx_debris(context, event->position, FX_SHARD, 6, STEEL, (Burst){7, .speed = radius / 10});
    fx_scorch(context, event->position, 0.7f * radius);
    fx_shake(context, event->position, min_float(radius / 130, 0.8f), vec2(0, 0));
}

static void shatter(EffectContext *context, Vec2 at, Vec2 half, Color color) {
    const int pieces = clamp_int(round_int((half.x + half.y) / 2), 10, 60);
    for (int i = 0; i < pieces; i++) {
        const float across = fx_random(context, -half.x, half.x);
        const Vec2 on = vec2_add(at, vec2(across, fx_random(context, -half.y, half.y)));
        fx_debris(context, on, FX_SHARD, 9, color, (Burst){1, .speed = 4.5f});
        if (i % 3 == 0)
            fx_flash(context, on, 12, color, 12);
    }
}

void on_obstacle_broken(EffectContext *context, const Event *event) {
    const Defs *defs = context->world->defs;
    const Vec2 at = event->position, half = event->direction;
    const ObstacleDef *def = &defs->obstacles[clamp_int(event->kind, 0, defs->obstacle_count - 1)];
    const float radius = clamp_float(max_float(half.x, half.y), 6, 2 * TILE);
    if (fixture_style(def)->glassy) {
        shatter(context, at, half, RGB(0xaee8ffu));
    } else if (obstacle_def_traits(def)->masonry || obstacle_def_traits(def)->follows_path) {
        on_masonry_broken(context, event);
    } else if (obstacle_def_traits(def)->objective != OBJECTIVE_NONE) {
        fx_fireball(context, at, 3.4f * radius, vec2(0, 0));
        fx_shock(context, at, 8 * radius, context->theme->lamp, 26);
        add_wreckage(context, at, 1.5f * radius, vec2(0, 0));
        fx_scorch(context, at, 2.6f * radius);
        fx_shake(context, at, 0.8f, vec2(0, 0));
        fx_hit_stop(context, at, 4);
    } else {
        const Color color = def->blast_radius > 0 ? RGB(0xc8502au) : RGB(0xb58c48u);
        fx_debris(context, at, FX_PLATE, 10, color, (Burst){9, .speed = 4.6f, .scatter = radius});
        fx_smoke(context, at, radius, color_alpha(RGB(0x9a8f80u), 0.4f),
                 (Burst){6, .speed = 2, .scatter = radius});
        fx_flash(context, at, 1.8f * radius, color_alpha(HOT, 0.6f), 6);
        fx_shake(context, at, 0.22f, vec2(0, 0));
    }
}

void on_boss_entrance(EffectContext *context, const Event *event) {
    fx_ring(context, event->position, 12 * TILE, TILE, 10, context->palette.accent, 50);
    fx_shock(context, event->position, 9 * TILE, context->theme->lamp, 44);
    fx_smoke(context, event->position, 44, color_alpha(STEEL, 0.3f),
             (Burst){18, .speed = 8, .scatter = 50, .stagger = 20});
    fx_light(context, event->position, 14 * TILE, EMBER, 100);
    fx_shake(context, event->position, 0.9f, vec2(0, 0));
}

void on_boss_phase(EffectContext *context, const Event *event) {
    fx_fireball(context, event->position, 70, vec2(0, 0));
    fx_shock(context, event->position, 11 * TILE, AMBER, 34);
    add_wreckage(context, event->position, 36, vec2(0, 0));
    fx_screen_flash(context, event->position, color_alpha(AMBER, 0.07f));
    fx_shake(context, event->position, 0.9f, vec2(0, 0));
    fx_hit_stop(context, event->position, 6);
}

void on_boss_dying(EffectContext *context, const Event *event) {
    fx_shock(context, event->position, 13 * TILE, WHITE, 36);
    fx_screen_flash(context, event->position, color_alpha(HOT, 0.1f));
    fx_shake(context, event->position, 1, vec2(0, 0));
    fx_hit_stop(context, event->position, 8);
}
