// Things that blow up or fall apart.
#include "view/effects/cues.h"

#define SMALL_FRY 10.0f // enemies below this radius only pop
#define BIG_GAME 15.0f  // those from this one on stop time

enum { BOSS_PETALS = 6 }; // fireballs that a boss throws out as it bursts

static bool is_boss(const Show *show, int kind) {
    const Defs *defs = show->world->defs;
    return kind >= 0 && kind < defs->enemy_count && defs->enemies[kind].boss;
}

static void add_wreckage(Show *show, Vec2 at, float radius, Vec2 drift) {
    const int count = round_int(radius / 4);
    const Burst burst = {count, drift, 110, .speed = 3 + radius / 7, .scatter = radius / 2};
    fx_debris(show, at, FX_PLATE, 5 + min_float(radius / 4, 9), RGB(0xb87a52u), burst);
    fx_debris(show, at, FX_SHARD, 6, STEEL, burst);
    fx_debris(show, at, FX_COG, 7, STEEL, (Burst){count / 3, .speed = burst.speed});
}

static void add_boss_death(Show *show, Vec2 at, float radius) {
    fx_fireball(show, at, 2.4f * radius, vec2(0, 0));
    for (int i = 0; i < 3; i++)
        fx_shock(show, at, (7 + 4 * (float)i) * TILE, i == 1 ? WHITE : AMBER, 30 + 16 * i);
    fx_add(show, (Particle){.shape = FX_GLOW,
                            .position = at,
                            .size = {44 * TILE, 2 * TILE},
                            .grow = 0.5f,
                            .color = fx_flashing(show, WHITE),
                            .end = fx_flashing(show, AMBER),
                            .life = 40});
    for (int i = 0; i < BOSS_PETALS; i++) {
        const Vec2 way = angle_vector(360 * (float)i / BOSS_PETALS + fx_random(show, -20, 20));
        fx_fireball(show, vec2_add_scaled(at, way, radius), 1.4f * radius, vec2_scale(way, 11));
    }
    fx_sparks(show, at, HOT, (Burst){110, .speed = 26, .scatter = radius, .stagger = 16});
    add_wreckage(show, at, 1.6f * radius, vec2(0, 0));
    fx_scorch(show, at, 2.6f * radius);
    fx_light(show, at, 22 * TILE, HOT, 90);
    fx_screen_flash(show, at, color_alpha(WHITE, 0.75f));
    fx_jolt(show, at, 1, vec2(0, 0));
    fx_hit_stop(show, at, 10);
}

void cue_killed(Show *show, const Event *event) {
    const Vec2 at = event->position, drift = vec2_limit(vec2_scale(event->direction, 0.35f), 2.5f);
    const float radius = clamp_float(event->amount, 4, 100);
    if (is_boss(show, event->kind)) {
        add_boss_death(show, at, max_float(radius, 40));
        return;
    }
    fx_fireball(show, at, (radius < SMALL_FRY ? 1.9f : 2.4f) * radius, drift);
    add_wreckage(show, at, radius, drift);
    fx_scorch(show, at, 2 * radius);
    if (radius < SMALL_FRY)
        return;
    fx_ring(show, at, radius, 4 * radius, 2, color_alpha(AMBER, 0.8f), 12);
    fx_jolt(show, at, min_float(radius / 36, 0.7f), vec2(0, 0));
    if (radius >= BIG_GAME)
        fx_hit_stop(show, at, radius >= 20 ? 4 : 2);
}

void cue_explosion(Show *show, const Event *event) {
    const float radius = clamp_float(event->amount, 8, 12 * TILE);
    fx_fireball(show, event->position, 0.8f * radius, vec2(0, 0));
    fx_shock(show, event->position, radius, AMBER, 16);
    fx_ring(show, event->position, radius / 2, 1.5f * radius, 2, color_alpha(HOT, 0.4f), 24);
    fx_debris(show, event->position, FX_SHARD, 6, STEEL, (Burst){7, .speed = radius / 10});
    fx_scorch(show, event->position, 0.7f * radius);
    fx_jolt(show, event->position, min_float(radius / 130, 0.8f), vec2(0, 0));
}

static void shatter(Show *show, Vec2 at, Vec2 half, Color color) {
    const int pieces = clamp_int(round_int((half.x + half.y) / 2), 10, 60);
    for (int i = 0; i < pieces; i++) {
        const float across = fx_random(show, -half.x, half.x);
        const Vec2 on = vec2_add(at, vec2(across, fx_random(show, -half.y, half.y)));
        fx_debris(show, on, FX_SHARD, 9, color, (Burst){1, .speed = 4.5f});
        if (i % 3 == 0)
            fx_flash(show, on, 12, color, 12);
    }
}

void cue_broken(Show *show, const Event *event) {
    const Defs *defs = show->world->defs;
    const Vec2 at = event->position, half = event->direction;
    const ObstacleDef *def = &defs->obstacles[clamp_int(event->kind, 0, defs->obstacle_count - 1)];
    const float radius = clamp_float(max_float(half.x, half.y), 6, 2 * TILE);
    if (def->role == ROLE_GLASS || def->role == ROLE_MIRROR) {
        shatter(show, at, half, RGB(0xaee8ffu));
    } else if (def->role == ROLE_CORE || def->role == ROLE_TARGET) {
        fx_fireball(show, at, 3.4f * radius, vec2(0, 0));
        fx_shock(show, at, 8 * radius, show->theme->lamp, 26);
        add_wreckage(show, at, 1.5f * radius, vec2(0, 0));
        fx_scorch(show, at, 2.6f * radius);
        fx_jolt(show, at, 0.8f, vec2(0, 0));
        fx_hit_stop(show, at, 4);
    } else {
        const Color color = def->blast_radius > 0 ? RGB(0xc8502au) : RGB(0xb58c48u);
        fx_debris(show, at, FX_PLATE, 10, color, (Burst){9, .speed = 4.6f, .scatter = radius});
        fx_smoke(show, at, radius, color_alpha(RGB(0x9a8f80u), 0.4f),
                 (Burst){6, .speed = 2, .scatter = radius});
        fx_flash(show, at, 1.8f * radius, color_alpha(HOT, 0.6f), 6);
        fx_jolt(show, at, 0.22f, vec2(0, 0));
    }
}

void cue_boss_entrance(Show *show, const Event *event) {
    fx_ring(show, event->position, 12 * TILE, TILE, 10, show->palette.accent, 50);
    fx_shock(show, event->position, 9 * TILE, show->theme->lamp, 44);
    fx_smoke(show, event->position, 44, color_alpha(STEEL, 0.3f),
             (Burst){18, .speed = 8, .scatter = 50, .stagger = 20});
    fx_light(show, event->position, 14 * TILE, EMBER, 100);
    fx_jolt(show, event->position, 0.9f, vec2(0, 0));
}

void cue_boss_phase(Show *show, const Event *event) {
    fx_fireball(show, event->position, 70, vec2(0, 0));
    fx_shock(show, event->position, 11 * TILE, AMBER, 34);
    add_wreckage(show, event->position, 36, vec2(0, 0));
    fx_screen_flash(show, event->position, color_alpha(HOT, 0.25f));
    fx_jolt(show, event->position, 0.9f, vec2(0, 0));
    fx_hit_stop(show, event->position, 6);
}

void cue_boss_dying(Show *show, const Event *event) {
    fx_shock(show, event->position, 13 * TILE, WHITE, 36);
    fx_flash(show, event->position, 5 * TILE, HOT, 20);
    fx_screen_flash(show, event->position, color_alpha(WHITE, 0.4f));
    fx_jolt(show, event->position, 1, vec2(0, 0));
    fx_hit_stop(show, event->position, 8);
}
